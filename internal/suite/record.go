package suite

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scenario"
)

// record runs a scenario and replaces its cassette, but only with a recording that has replayed to the same verdict.
func (s *Suite) record(ctx context.Context, worker *scenario.Worker, script scenario.Script) report.Result {
	recorded := s.play(ctx, &s.Settings, worker, script, "")
	result := recorded.Result
	if recorded.Recording == nil || result.Verdict == report.Skipped {
		return result
	}
	fail := func(err error) report.Result {
		result.Verdict, result.Message, result.Explanation, result.FailedLine = report.Failed, err.Error(), "", 0
		return result
	}
	draft, err := s.saveDraft(recorded.Recording)
	if err != nil && result.Verdict.Fails() { // its message may name what is left in the cloud
		result.Notes = append(result.Notes, "the traffic could not be saved: "+err.Error())
		return result
	} else if err != nil {
		return fail(err)
	}
	if !result.Verdict.Fails() {
		if err = s.prove(ctx, worker, script, recorded, draft); err != nil {
			result = fail(err)
		}
	}
	if result.Verdict.Fails() && len(recorded.Recording.Segments) > 0 {
		result.Notes = append(result.Notes, "no cassette was written; the scrubbed traffic is in "+draft)
		return result
	}
	os.Remove(draft)
	if result.Verdict.Fails() {
		return result
	}

	path := script.Cassette()
	note := "wrote " + path
	if old, err := cassette.Load(path); err == nil {
		note += "; " + recorded.Redact(cassette.Changes(old, recorded.Recording))
	}
	if err := recorded.Recording.Save(path); err != nil {
		return fail(err)
	}
	result.Cassette, result.Notes = path, append(result.Notes, note)
	return result
}

// saveDraft puts a recording in the cache.
func (s *Suite) saveDraft(c *cassette.Cassette) (string, error) {
	dir := filepath.Join(s.Cache, "drafts")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	f, err := os.CreateTemp(dir, c.Recorded+"-*.yaml")
	if err != nil {
		return "", err
	}
	f.Close()
	return f.Name(), c.Save(f.Name())
}

// prove replays a draft with no credentials.
func (s *Suite) prove(ctx context.Context, worker *scenario.Worker, script scenario.Script, recorded scenario.Outcome, draft string) error {
	settings := s.Settings
	settings.Mode, settings.Keep = scenario.Replay, false
	proof := s.play(ctx, &settings, worker, script, draft)
	if proof.Verdict == recorded.Verdict {
		return nil
	}
	// The replay knows only its own secrets, and may quote one of the recording's.
	cause, _ := strings.CutSuffix(recorded.Redact(proof.Message), "\n"+scenario.RecordAgain)
	advice := "Something in the requests differs from run to run, such as a timestamp or a generated name: give it a fixed value, or use a unique name."
	if len(recorded.Literals) > 0 {
		advice = fmt.Sprintf("The scenario spells out %s, which a cassette cannot hold. Make it a variable: a generated secret, "+
			"a sensitive variable, or an environment variable that is recorded as something else.", strings.Join(recorded.Literals, ", and "))
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return fmt.Errorf("the recording does not replay: its verdict was %q, and its replay's %q\n%s\n%s", recorded.Verdict, proof.Verdict, cause, advice)
}
