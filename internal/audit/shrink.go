package audit

import (
	"context"
	"slices"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/report"
)

// shrink returns a trial with few parts whose finding has been run, as it will be written, to
// the verdict "known bug". It returns nil if not even the whole trial shows the symptom.
func (e examiner) shrink(ctx context.Context, whole *trial, s symptom) (*trial, error) {
	if err := write(e.folder.schemaFile(whole.name), whole.schema.Text); err != nil {
		return nil, err
	}
	// firstToShow returns the trial of the first choice of parts that shows the symptom, or nil.
	firstToShow := func(choices ...[]jsonval.Pointer) (*trial, error) {
		for _, parts := range choices {
			tr, ok := whole.probe.trial(whole.target, parts)
			if !ok {
				continue
			}
			outcome, err := e.run(ctx, findingFeature(e.pkg, tr, s.shows), tr)
			if err != nil || outcome.Verdict == report.KnownBug {
				return tr, err
			}
		}
		return nil, nil
	}

	blamed := slices.DeleteFunc(slices.Clone(whole.parts), func(p jsonval.Pointer) bool { return !s.blames(p) })
	smallest, err := firstToShow(blamed)
	parts := blamed
	if smallest == nil {
		if len(blamed) == len(whole.parts) {
			return nil, nil
		}
		parts = whole.parts
	}
	for err == nil && len(parts) > 1 {
		var smaller *trial
		half := len(parts) / 2
		smaller, err = firstToShow(parts[:half], parts[half:])
		if smaller == nil {
			break
		}
		smallest, parts = smaller, smaller.parts
	}
	if smallest == nil {
		return firstToShow(whole.parts)
	}
	return smallest, err
}
