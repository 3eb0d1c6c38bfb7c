package suite

import (
	"context"
	"fmt"
	"strings"

	"github.com/reapply/reapply/internal/cloud"
	"github.com/reapply/reapply/internal/finding"
	"github.com/reapply/reapply/internal/scenario"
)

// prove replays a draft with no credentials, and fails the recording unless that comes to the same verdict.
// Where order could matter, it does so again in another order, so that no cassette is kept by luck.
func (p *Player) prove(ctx context.Context, script scenario.Script, draft string, recorded *scenario.Outcome) {
	options := p.optionsFor(script)
	options.Cloud = cloud.Replay()
	options.Cassette = draft
	options.Keep = false
	proof := p.perform(ctx, script, options)
	if proof.Verdict != recorded.Verdict {
		refuse(ctx, recorded, proof, adviceOnReplay(recorded))
		return
	}
	// A secret that is worked out from a placeholder differs from the recording's, yet is the same in every replay.
	var again scenario.Outcome
	recorded.Recording.Pin(proof.Sent, again.Sent)
	if !recorded.Recording.Secrets.AreExact() {
		again = p.perform(ctx, script, options)
		if again.Verdict != recorded.Verdict {
			refuse(ctx, recorded, again, adviceOnLuck)
			return
		}
		recorded.Recording.Pin(proof.Sent, again.Sent)
	}
	if err := recorded.Recording.Save(draft); err != nil {
		recorded.Fail(err)
		return
	}
	options.Cloud = cloud.ContraryReplay()
	for range recorded.Recording.FurtherProofs() {
		if proof := p.perform(ctx, script, options); proof.Verdict != recorded.Verdict {
			refuse(ctx, recorded, proof, adviceOnLuck)
			return
		}
	}
}

// refuse fails a recording whose replay has come to another verdict.
func refuse(ctx context.Context, recorded *scenario.Outcome, proof scenario.Outcome, advice string) {
	recorded.BadSetup = proof.BadSetup
	if ctx.Err() != nil {
		recorded.Fail(context.Cause(ctx))
		return
	}
	// The replay knows only its own secrets, and may quote one of the recording's.
	cause := recorded.Redact(strings.Join(append([]string{proof.Cause}, proof.Notes...), "\n"))
	const format = "the recording does not replay: its verdict was %q, and its replay's %q\n%s\n%s"
	recorded.Fail(fmt.Errorf(format, recorded.Verdict, proof.Verdict, cause, advice))
}

const (
	adviceOnOrder = "Put the resources that send the requests above in one order, with depends_on."
	otherWays     = "In a module that is not yours, do that in a copy, and name the copy with `the module \"SOURCE\" is in \"PATH\"`. " +
		"`reapply run --emulate --endpoint moto` needs no cassette."
	adviceOnLuck = "It did replay once, so the cause is the order in which Terraform happens to work. " + adviceOnOrder + "\n" + otherWays
)

// adviceOnReplay says what may have kept a recording from replaying even once, and what to do about it.
func adviceOnReplay(recorded *scenario.Outcome) string {
	var advice []string
	if len(recorded.Literals) > 0 {
		advice = append(advice, "The scenario spells out "+strings.Join(recorded.Literals, ", and ")+", which a cassette cannot hold. "+
			"Make it a variable: an environment variable that is recorded as something else.")
	}
	if len(recorded.Unsteady) > 0 {
		advice = append(advice, "The configuration has values that may be new in each run, and that a cassette cannot pin:",
			recorded.Redact(finding.Indent(strings.Join(recorded.Unsteady, "\n"))),
			"If one leads to the difference above, put a variable or a random_* resource in its place.")
	}
	if len(advice) == 0 {
		advice = append(advice, "If a value differs above, give it a fixed one, or use a unique name.")
	}
	if recorded.Recording.FurtherProofs() > 0 {
		advice = append(advice, "If no value differs, the cause is the order in which Terraform happens to work. "+adviceOnOrder)
	}
	return strings.Join(append(advice, otherWays), "\n")
}
