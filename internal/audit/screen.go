package audit

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scenario"
	"github.com/reapply/reapply/internal/suite"
)

// An examiner puts probes to types, one scenario at a time.
type examiner struct {
	*auditor
	player *suite.Player
}

// examine puts every probe to a batch of types, and leaves the answers in their outcomes.
func (e examiner) examine(ctx context.Context, batch []*target) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, t := range batch {
		if err := t.prepare(e.schemas); err != nil {
			t.outcome.NotAudited = err.Error()
		}
	}
	for _, p := range probes {
		var trials []*trial
		for _, t := range batch {
			if tr := t.trialOf(p); tr != nil {
				trials = append(trials, tr)
			}
		}
		e.reporter.Progress(batch[0].name, p.kind)
		if err := e.screen(ctx, trials...); err != nil {
			return err
		}
	}
	return nil
}

// trialOf returns nil if there is nothing to run. It leaves out the properties that are known to drift.
func (t *target) trialOf(p *probe) *trial {
	if t.outcome.NotAudited != "" {
		return nil
	}
	all, arises := p.parts(t)
	if !arises {
		return nil
	}
	parts := slices.DeleteFunc(slices.Clone(all), t.drifts)
	tr, ok := p.trial(t, parts)
	switch {
	case ok:
		return tr
	case len(parts) == 0 && len(all) > 0:
		tr.answer(undecided, "an earlier finding is about the same properties")
	default:
		tr.answer(undecided, "found no valid values to try it with")
	}
	return nil
}

// drifts reports whether an earlier finding is about the attribute that a property lies in.
func (t *target) drifts(p jsonval.Pointer) bool {
	return slices.ContainsFunc(t.symptoms, func(s symptom) bool { return s.attribute == t.attributes.child(p[0]).name })
}

func (tr *trial) answer(s status, detail string) {
	if s == undecided && tr.probe == probes[0] {
		tr.outcome.NotAudited = detail
		return
	}
	tr.outcome.Answers = append(tr.outcome.Answers, answer{tr.probe.kind, s, detail})
}

// screen answers trials by running them in one scenario, since Terraform costs far more for each
// command than for each resource. A trial passes only in a scenario that passes: after a failure,
// those that it names are followed up alone and the rest run again.
func (e examiner) screen(ctx context.Context, trials ...*trial) error {
	if len(trials) == 0 {
		return nil
	}
	script := screeningFeature(e.pkg, trials)
	outcome, err := e.run(ctx, script.String(), trials...)
	if err != nil {
		return err
	}
	if outcome.Verdict == report.Passed {
		for _, tr := range trials {
			tr.answer(clean, "")
		}
		return nil
	}
	rest, err := e.followUpAll(ctx, failure{Outcome: outcome, script: script, alone: len(trials) == 1}, trials)
	if err != nil {
		return err
	}
	if len(rest) < len(trials) {
		return e.screen(ctx, rest...)
	}
	// The failure names none of them, so each half runs alone.
	half := len(trials) / 2
	if err := e.screen(ctx, trials[:half]...); err != nil {
		return err
	}
	return e.screen(ctx, trials[half:]...)
}

// followUpAll answers the trials that a failure names, and returns the rest.
func (e examiner) followUpAll(ctx context.Context, f failure, trials []*trial) (rest []*trial, err error) {
	for _, tr := range trials {
		symptoms := f.symptoms(tr)
		switch {
		case symptoms != nil:
			err = e.followUp(ctx, tr, symptoms, f.alone)
		case f.suspects(tr):
			err = e.screen(ctx, tr)
		default:
			rest = append(rest, tr)
		}
		if err != nil {
			return nil, err
		}
	}
	return rest, nil
}

// followUp answers a trial that has failed.
func (e examiner) followUp(ctx context.Context, tr *trial, symptoms []symptom, alone bool) error {
	isNew := func(s symptom) bool { return !slices.ContainsFunc(tr.symptoms, s.repeats) }
	i := slices.IndexFunc(symptoms, isNew)
	if i < 0 {
		tr.answer(undecided, "an earlier finding shows here too: "+symptoms[0].seen)
		return nil
	}
	s := symptoms[i]
	if s.obstacle != "" {
		return e.goRound(ctx, tr, s)
	}
	smallest, err := e.shrink(ctx, tr, s)
	switch {
	case err != nil:
		return err
	case smallest != nil:
		tr.answer(found, s.seen)
		tr.features[tr.probe.kind] = findingFeature(e.pkg, smallest, s.shows)
		tr.symptoms = append(tr.symptoms, symptoms...)
	case !alone:
		return e.screen(ctx, tr)
	default:
		tr.answer(undecided, "it failed, and then did not fail in the same way: "+s.seen)
	}
	return nil
}

// goRound tries a trial without the parts that an obstacle names: what cannot be configured need not hold up the others.
func (e examiner) goRound(ctx context.Context, tr *trial, s symptom) error {
	others := slices.DeleteFunc(slices.Clone(tr.parts), s.blames)
	less, ok := tr.probe.trial(tr.target, others)
	if ok && len(others) < len(tr.parts) {
		return e.screen(ctx, less)
	}
	tr.answer(undecided, s.obstacle+": "+s.seen)
	return nil
}

// run runs the one scenario of a feature, as if it stood where the first trial's finding would.
func (e examiner) run(ctx context.Context, text string, trials ...*trial) (scenario.Outcome, error) {
	first := trials[0]
	scenarios, err := feature.Parse(e.folder.findingFile(first.name, first.probe.kind), text)
	if err != nil {
		return scenario.Outcome{}, fmt.Errorf("the scenario written for %s: %w", first.name, err)
	}
	outcome := e.player.Try(ctx, scenarios[0])
	for _, tr := range trials {
		tr.outcome.Duration += outcome.Duration / time.Duration(len(trials))
	}
	return outcome, ctx.Err()
}
