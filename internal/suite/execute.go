package suite

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/suggest"
)

// Execute lints, runs and reports. Scenarios that fail are in the summary; the error is for a run that
// could not be set up, was interrupted, or ran nothing.
func Execute(ctx context.Context, o Options) (report.Summary, error) {
	scenarios, err := Prepare(o)
	if err != nil {
		return report.Summary{}, err
	}
	s, err := Open(ctx, o)
	if err != nil {
		return report.Summary{}, err
	}
	defer s.Close()
	reporter, err := report.Open(report.Options{Formats: o.Formats, Out: o.withDefaults().Out, Verbose: o.Verbose})
	if err != nil {
		return report.Summary{}, err
	}
	s.Progress, s.Waiting = reporter.Progress, reporter.Waiting
	reporter.Start(len(scenarios))
	var group errgroup.Group
	group.SetLimit(s.Jobs())
	results := make([]report.Result, len(scenarios))
	for i, f := range scenarios {
		group.Go(func() error {
			results[i] = s.Run(ctx, f)
			reporter.Add(results[i])
			return nil
		})
	}
	_ = group.Wait()
	summary, err := reporter.Close()
	switch {
	case err != nil:
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case s.badSetup.Load():
		err = ErrSetUp
	case summary.Passed+summary.Failed == 0:
		err = errors.New("no scenario ran: all were skipped")
	case summary.Failed == 0 && o.Shard == "":
		err = s.unusedOverride(results)
	}
	return summary, err
}

// unusedOverride catches a misspelt --provider, with which a run would pass without trying the build that it names.
func (s *Suite) unusedOverride(results []report.Result) error {
	used := map[string]bool{}
	for _, result := range results {
		for _, provider := range result.Providers {
			source, _, _ := strings.Cut(provider, " ")
			used[source] = true
		}
	}
	for source := range s.Overrides {
		if !used[source.String()] {
			return fmt.Errorf("--provider: no scenario used %s; %s", source, suggest.Among(source.String(), slices.Sorted(maps.Keys(used))))
		}
	}
	return nil
}

// ErrSetUp is the error of a run whose report says what was lacking.
var ErrSetUp = errors.New("a scenario lacks something that it needs")
