package audit

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// A baseline is the outcomes of an earlier audit, by type. It is nil if the user named none.
type baseline map[string]outcome

// readBaseline reads the audit in a folder.
func readBaseline(dir string) (baseline, error) {
	outcomes := filepath.Dir(folder(dir).outcomeFile("any"))
	entries, _ := os.ReadDir(outcomes) // If that fails, the folder has none.
	b := baseline{}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".json" {
			continue
		}
		path := filepath.Join(outcomes, entry.Name())
		o, err := readOutcome(path)
		if err != nil {
			return nil, fmt.Errorf("--baseline: %w", err)
		}
		if o.Method != method {
			return nil, fmt.Errorf("--baseline: %s comes from a reapply that has other probes: audit that release again with this one", path)
		}
		b[o.Type] = o
	}
	if len(b) == 0 {
		return nil, fmt.Errorf("--baseline: expected the --out folder of an earlier audit, found no outcomes in %s", outcomes)
	}
	return b, nil
}

// A comparison is what has become of one type's findings since the baseline.
type comparison struct {
	fresh, known, gone []bug
	// lost are the probes that had an answer, and now are undecided or cannot be put.
	lost []answer
}

// compare sorts a type's findings. With no baseline, all are fresh.
func (b baseline) compare(now outcome, kinds []string) comparison {
	var c comparison
	before := b[now.Type]
	for _, f := range now.Findings {
		if before.knows(f) {
			c.known = append(c.known, f)
		} else {
			c.fresh = append(c.fresh, f)
		}
	}
	for _, a := range before.Answers {
		if a.Status != undecided && slices.Contains(kinds, a.Kind) && now.doubtOf(a.Kind) != "" {
			c.lost = append(c.lost, answer{Kind: a.Kind, Status: undecided, Detail: now.doubtOf(a.Kind)})
		}
	}
	for _, f := range before.Findings {
		if slices.Contains(kinds, f.Kind) && now.doubtOf(f.Kind) == "" && !slices.ContainsFunc(now.Findings, f.isLike) {
			c.gone = append(c.gone, f)
		}
	}
	return c
}

func (f bug) isLike(other bug) bool { return f.Kind == other.Kind && f.Cause == other.Cause }

// knows reports whether the outcome has a finding like f, and f has not spread to an attribute that passed.
// A breaking change is known only if the outcome has it for every attribute.
func (o outcome) knows(f bug) bool {
	i := slices.IndexFunc(o.Findings, f.isLike)
	if i < 0 {
		return false
	}
	hasSpread := func(attribute string) bool {
		passed := f.Kind == breakingKind || slices.Contains(o.answerTo(f.Kind).Passed, attribute)
		return passed && !slices.Contains(o.Findings[i].Attributes, attribute)
	}
	return !slices.ContainsFunc(f.Attributes, hasSpread)
}

// doubtOf says why a probe has no answer although it applies, or is "".
func (o outcome) doubtOf(kind string) string {
	if o.NotAudited != "" && kind != breakingKind {
		return "not audited: " + o.NotAudited
	}
	return o.answerTo(kind).Detail
}
