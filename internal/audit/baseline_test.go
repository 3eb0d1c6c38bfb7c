package audit

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestWhatIsNewSinceTheBaseline(t *testing.T) {
	sorts := func(attributes ...string) bug { return bug{Kind: "reapply", Cause: "sorts", Attributes: attributes} }
	with := func(findings ...bug) outcome {
		return outcome{Type: "x_a", Findings: findings, Answers: []answer{{Kind: "reapply", Status: found, Passed: []string{"passed"}}}}
	}
	hidden := outcome{Type: "x_a", Answers: []answer{{Kind: "reapply", Status: undecided, Detail: "refused"}}}
	breaks := func(attributes ...string) bug { return bug{Kind: breakingKind, Cause: removed, Attributes: attributes} }

	for _, c := range []struct {
		name        string
		before, now outcome
		want        string
	}{
		{"the same", with(sorts("a")), with(sorts("a")), "0 new, 1 known, 0 gone, 0 lost"},
		{"a new type", outcome{Type: "x_other"}, with(sorts("a")), "1 new, 0 known, 0 gone, 0 lost"},
		{"fixed", with(sorts("a")), with(), "0 new, 0 known, 1 gone, 0 lost"},
		{"another cause", with(sorts("a")), with(bug{Kind: "reapply", Cause: "drops"}), "1 new, 0 known, 1 gone, 0 lost"},
		{"spread to what passed", with(sorts("a")), with(sorts("a", "passed")), "1 new, 0 known, 0 gone, 0 lost"},
		{"spread to what was not tried", with(sorts("a")), with(sorts("a", "untried")), "0 new, 1 known, 0 gone, 0 lost"},
		{"undecided is not gone", with(sorts("a")), hidden, "0 new, 0 known, 0 gone, 1 lost"},
		{"not audited is not gone", with(sorts("a")), outcome{Type: "x_a", NotAudited: "why"}, "0 new, 0 known, 0 gone, 1 lost"},
		{"a further breaking change", with(breaks("a")), with(breaks("a", "b")), "1 new, 0 known, 0 gone, 0 lost"},
		{"a kind that is not looked for", with(bug{Kind: "upgrade"}), with(), "0 new, 0 known, 0 gone, 0 lost"},
	} {
		r := baseline{c.before.Type: c.before}.compare(c.now, []string{"reapply", breakingKind})
		got := fmt.Sprintf("%d new, %d known, %d gone, %d lost", len(r.fresh), len(r.known), len(r.gone), len(r.lost))
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestABaselineThatCannotBeComparedIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                  "found no outcomes",
		"{":                 "x_a.json is not the outcome of an audit",
		`{"type": "x_a"}`:   "comes from a reapply that has other probes",
		`{"method": "two"}`: "x_a.json is not the outcome of an audit",
	} {
		f := folder(t.TempDir())
		if err := write(f.outcomeFile("x_a"), text); err != nil {
			t.Fatal(err)
		}
		if text == "" {
			os.Remove(f.outcomeFile("x_a"))
		}
		if _, err := readBaseline(string(f)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("for %q got %v, want %q", text, err, want)
		}
	}
}
