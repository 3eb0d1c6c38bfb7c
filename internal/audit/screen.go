package audit

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/report"
)

// examine puts every probe to a batch of types, and leaves the answers in their outcomes.
func (a *auditor) examine(ctx context.Context, batch []*target) error {
	for _, t := range batch {
		if err := t.prepare(a.schemas); err != nil {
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
		a.reporter.Progress(batch[0].name, p.kind)
		if err := a.screen(ctx, trials); err != nil {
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
	parts := slices.DeleteFunc(slices.Clone(all), func(part jsonval.Pointer) bool {
		return slices.ContainsFunc(t.symptoms, func(s symptom) bool { return s.attribute == t.attributes.child(part[0]).name })
	})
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
func (a *auditor) screen(ctx context.Context, trials []*trial) error {
	if len(trials) == 0 {
		return nil
	}
	text := screeningFeature(a.pkg, trials)
	result, err := a.run(ctx, trials, text)
	if err != nil {
		return err
	}
	if result.Verdict == report.Passed {
		for _, tr := range trials {
			tr.answer(clean, "")
		}
		return nil
	}
	f := failure{result, strings.Split(text, "\n"), len(trials) == 1}
	var rest []*trial
	for _, tr := range trials {
		switch symptoms := f.symptoms(tr); {
		case symptoms != nil:
			err = a.followUp(ctx, tr, symptoms, f.alone)
		case f.suspects(tr):
			err = a.screen(ctx, []*trial{tr})
		default:
			rest = append(rest, tr)
		}
		if err != nil {
			return err
		}
	}
	if len(rest) == len(trials) {
		if err := a.screen(ctx, rest[:len(rest)/2]); err != nil {
			return err
		}
		rest = rest[len(rest)/2:]
	}
	return a.screen(ctx, rest)
}

// followUp answers a trial that has failed.
func (a *auditor) followUp(ctx context.Context, tr *trial, symptoms []symptom, alone bool) error {
	i := slices.IndexFunc(symptoms, func(s symptom) bool { return !slices.ContainsFunc(tr.symptoms, s.repeats) })
	if i < 0 {
		tr.answer(undecided, "an earlier finding shows here too: "+symptoms[0].seen)
		return nil
	}
	s := symptoms[i]
	if s.obstacle != "" {
		// What cannot be configured need not keep the other parts from being tried.
		others := slices.DeleteFunc(slices.Clone(tr.parts), s.blames)
		if less, ok := tr.probe.trial(tr.target, others); ok && len(others) < len(tr.parts) {
			return a.screen(ctx, []*trial{less})
		}
		tr.answer(undecided, s.obstacle+": "+s.seen)
		return nil
	}
	smallest, err := a.shrink(ctx, tr, s)
	switch {
	case err != nil:
		return err
	case smallest != nil:
		tr.answer(found, s.seen)
		tr.features[tr.probe.kind] = findingFeature(a.pkg, smallest, s.shows)
		tr.symptoms = append(tr.symptoms, symptoms...)
	case !alone:
		return a.screen(ctx, []*trial{tr})
	default:
		tr.answer(undecided, "it failed, and then did not fail in the same way: "+s.seen)
	}
	return nil
}

// shrink returns a trial with few parts whose finding has been run, as it will be written, to
// the verdict "known bug". It returns nil if not even the whole trial shows the symptom.
func (a *auditor) shrink(ctx context.Context, whole *trial, s symptom) (smallest *trial, err error) {
	if err := write(a.folder.schemaFile(whole.name), whole.schema.Text); err != nil {
		return nil, err
	}
	shows := func(parts []jsonval.Pointer) bool {
		tr, ok := whole.probe.trial(whole.target, parts)
		if !ok || err != nil {
			return false
		}
		var result report.Result
		if result, err = a.run(ctx, []*trial{tr}, findingFeature(a.pkg, tr, s.shows)); result.Verdict == report.KnownBug {
			smallest = tr
		}
		return smallest == tr
	}
	blamed := slices.DeleteFunc(slices.Clone(whole.parts), func(p jsonval.Pointer) bool { return !s.blames(p) })
	parts := blamed
	if !shows(blamed) {
		if parts = whole.parts; len(blamed) == len(parts) {
			return nil, err
		}
	}
	for len(parts) > 1 && (shows(parts[:len(parts)/2]) || shows(parts[len(parts)/2:])) {
		parts = smallest.parts
	}
	if smallest == nil {
		shows(parts)
	}
	return smallest, err
}

// run runs the one scenario of a feature, as if it stood where the first trial's finding would.
func (a *auditor) run(ctx context.Context, trials []*trial, text string) (report.Result, error) {
	scenarios, err := feature.Parse(a.folder.findingFile(trials[0].name, trials[0].probe.kind), text)
	if err != nil {
		return report.Result{}, fmt.Errorf("the scenario written for %s: %w", trials[0].name, err)
	}
	result := a.suite.Run(ctx, scenarios[0])
	for _, tr := range trials {
		tr.outcome.Duration += result.Duration / time.Duration(len(trials))
	}
	return result, ctx.Err()
}
