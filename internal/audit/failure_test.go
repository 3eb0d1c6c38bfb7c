package audit

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/finding"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scenario"
	"github.com/reapply/reapply/internal/tfvalue"
)

// updateTrial returns a trial of a type with one attribute, which it updates and then checks.
func updateTrial(name string) *trial {
	attributes := objectOf(map[string]*tfjson.SchemaAttribute{"size": {Optional: true}})
	return &trial{
		target: &target{name: name, attributes: attributes},
		probe:  probeOf("update"),
		before: model{"Size": "1"},
		after:  model{"Size": "2"},
		checks: []string{"a check of " + name},
	}
}

func TestAScriptKnowsWhatItsLinesAreFor(t *testing.T) {
	a, b := updateTrial("x_a"), updateTrial("x_b")
	s := screeningFeature(provider.Package{Version: "1.0.0"}, []*trial{a, b})
	var owner *trial
	var applies []int
	for i, line := range strings.Split(s.String(), "\n") {
		switch {
		case strings.Contains(line, "x_a"):
			owner = a
		case strings.Contains(line, "x_b"):
			owner = b
		case strings.Contains(line, " I "):
			owner = nil
		}
		if s.owners[i+1] != owner {
			t.Errorf("line %d has the wrong owner: %s", i+1, line)
		}
		if strings.HasSuffix(line, "I apply") {
			applies = append(applies, i+1)
		}
	}
	if diff := cmp.Diff(applies, s.applies); diff != "" || len(applies) != 2 {
		t.Errorf("the lines that apply (-want +got):\n%s", diff)
	}
}

func TestSymptoms(t *testing.T) {
	const create, update, ownLine, otherLine = 10, 20, 5, 7
	tr := updateTrial("x_a")
	s := &script{owners: map[int]*trial{ownLine: tr, otherLine: updateTrial("x_b")}, applies: []int{create, update}}
	size := tfvalue.Difference{At: jsonval.Pointer{"size"}, Path: "size", Before: "1", After: "2"}
	replaced := finding.Fate{Address: "x_a.this", Actions: tfjson.Actions{"delete", "create"}}
	forces, change := finding.Forces{Address: "x_a.this", Difference: size}, finding.Change{Address: "x_a.this", Difference: size}
	failed := func(line int, detail string) []finding.Fact {
		return []finding.Fact{finding.Diagnostic{Summary: "Failed", Detail: detail, Place: finding.Place{Line: line}}}
	}
	const refusal = "calling: NotUpdatableException: createOnlyProperties [/properties/A, /properties/B] cannot be updated"

	for _, c := range []struct {
		name         string
		found        []finding.Fact
		line         int
		wrote, alone bool
		want         string // what each symptom shows as, and its obstacle
	}{
		{name: "a change hides what it forces", found: []finding.Fact{replaced, change, forces}, want: "x_a.this size:|"},
		{name: "a forced replacement", found: []finding.Fact{replaced, forces}, want: "x_a.this size forces replacement|"},
		{name: "a fate alone", found: []finding.Fact{replaced}, want: "x_a.this would be replaced|"},
		{name: "another type's change", found: []finding.Fact{finding.Change{Address: "x_b.this", Difference: size}}},
		{name: "another type's error", found: failed(otherLine, refusal), line: update, wrote: true},
		{
			name: "a refused update", found: failed(ownLine, refusal), line: update, wrote: true,
			want: "NotUpdatableException: createOnlyProperties [/properties/A|",
		},
		{
			name: "an error in the create before the update", found: failed(ownLine, "no"), line: create, wrote: true,
			want: "Failed no|the resource to update could not be created",
		},
		{
			name: "an error before anything is sent", found: failed(ownLine, "no"), line: update,
			want: "Failed no|the generated configuration was refused",
		},
		{
			name: "a crash before anything is sent", line: update, alone: true, want: "panic|",
			found: []finding.Fact{finding.Diagnostic{Summary: "panic", Crash: true}},
		},
		{
			name: "a property that was not sent", alone: true, want: "/Size: null|",
			found: []finding.Fact{finding.Value{Value: tfvalue.Value{Name: "/Size", Hint: "there is none"}}},
		},
		{name: "no finding", alone: true, want: "|the scenario could not be run"},
	} {
		t.Run(c.name, func(t *testing.T) {
			outcome := scenario.Unplayed(scenario.Script{Scenario: &feature.Scenario{}}, report.Failed, "")
			outcome.FailedLine = c.line
			outcome.Steps = []report.Step{{Line: c.line, Calls: []report.Call{{Write: c.wrote}}}}
			if c.found != nil {
				outcome.Finding = &finding.Finding{Found: c.found}
			}
			var got []string
			for _, symptom := range (failure{Outcome: outcome, script: s, alone: c.alone}).symptoms(tr) {
				got = append(got, symptom.shows+"|"+symptom.obstacle)
			}
			if diff := cmp.Diff(c.want, strings.Join(got, "\n")); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}
