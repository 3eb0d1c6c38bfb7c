package audit

import (
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/finding"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scenario"
)

// A failure is a scenario of trials that did not pass.
type failure struct {
	scenario.Outcome
	script *script
	alone  bool // it had one trial, which is therefore to blame for everything
}

// symptoms returns the most telling things that the failure says about one of its trials.
// For a trial that ran alone, there is always one.
func (f failure) symptoms(tr *trial) []symptom {
	var changes, forces, others []symptom
	for _, fact := range f.found() {
		if !f.concerns(tr, fact) {
			continue
		}
		switch fact := fact.(type) {
		case finding.Change:
			changes = append(changes, f.attributeSymptom(tr, fact, fact.Subject(), fact.At[0]))
		case finding.Forces:
			forces = append(forces, f.attributeSymptom(tr, fact, fact.String(), fact.At[0]))
		case finding.Fate:
			others = append(others, f.fateSymptom(tr, fact))
		case finding.Diagnostic:
			s := errorSymptom(f.Redact(fact.String()))
			s.obstacle = f.obstacle(fact)
			others = append(others, s)
		case finding.Value:
			others = append(others, f.valueSymptom(fact))
		}
	}
	// An attribute may force a replacement only because another has made it unknown, so changes come first.
	for _, symptoms := range [][]symptom{changes, forces, others} {
		if len(symptoms) > 0 {
			return symptoms
		}
	}
	if f.alone {
		return []symptom{{seen: oneLine(f.Message, longestError), obstacle: "the scenario could not be run"}}
	}
	return nil
}

// found returns the facts of the finding, and none if the scenario ended for another reason.
func (f failure) found() []finding.Fact {
	if f.Finding == nil {
		return nil
	}
	return f.Finding.Found
}

// concerns reports whether a fact is about a trial's resource.
func (f failure) concerns(tr *trial, fact finding.Fact) bool {
	switch fact := fact.(type) {
	case finding.Change:
		return fact.Address == tr.address() && len(fact.At) > 0
	case finding.Forces:
		return fact.Address == tr.address() && len(fact.At) > 0
	case finding.Fate:
		return fact.Address == tr.address()
	case finding.Diagnostic:
		return f.alone || f.script.owners[fact.Place.Line] == tr
	}
	return f.alone
}

// attributeSymptom is for a fact about one attribute in a plan.
func (f failure) attributeSymptom(tr *trial, fact finding.Fact, shows, attribute string) symptom {
	return symptom{seen: f.seen(tr, fact), shows: plain(shows), attribute: attribute, suspects: []string{attribute}}
}

// fateSymptom is for a resource that would change although the plan names no attribute.
func (f failure) fateSymptom(tr *trial, fate finding.Fate) symptom {
	s := symptom{seen: f.seen(tr, fate), shows: plain(fate.String())}
	if attributes := f.driftOf(tr).Attributes; attributes != nil {
		for _, cause := range attributes.Causes {
			s.suspects = append(s.suspects, cause.At...)
		}
	}
	return s
}

// valueSymptom is for a property that was not sent as configured.
func (f failure) valueSymptom(value finding.Value) symptom {
	seen := oneLine(f.Redact(value.String()), longestError)
	return symptom{seen: seen, shows: plain(seen), suspects: word.FindAllString(value.Name, -1)}
}

// seen words a fact about a trial's resource for the table, which names the type already.
func (f failure) seen(tr *trial, fact finding.Fact) string {
	return oneLine(strings.TrimPrefix(f.Redact(fact.String()), tr.address()), longestChange)
}

// obstacle says why an error tells nothing about the provider, or is "" if it does.
func (f failure) obstacle(d finding.Diagnostic) string {
	applies := f.script.applies
	switch {
	case !slices.Contains(applies, f.FailedLine):
		return ""
	case f.FailedLine != applies[len(applies)-1]:
		return "the resource to update could not be created"
	case !f.failedStepWrote() && !d.Crash && !providersFault.MatchString(d.String()):
		return "the generated configuration was refused"
	}
	return ""
}

func (f failure) failedStepWrote() bool {
	for _, step := range f.Steps {
		if step.Line == f.FailedLine {
			return slices.ContainsFunc(step.Calls, func(c report.Call) bool { return c.Write })
		}
	}
	return false
}

// suspects reports whether the failure points at a trial, though with no symptom: a scenario ends at its first failed check.
func (f failure) suspects(tr *trial) bool {
	drift := f.driftOf(tr)
	return f.script.owners[f.FailedLine] == tr || drift.Reason != "" || drift.Attributes != nil
}

// driftOf returns why the plan would change a trial's resource, or the zero Drift.
func (f failure) driftOf(tr *trial) finding.Drift {
	if f.Finding == nil {
		return finding.Drift{}
	}
	for _, drift := range f.Finding.Explanation.Drifts {
		if drift.Fate.Address == tr.address() {
			return drift
		}
	}
	return finding.Drift{}
}
