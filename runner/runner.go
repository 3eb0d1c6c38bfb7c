// Package runner runs reapply's scenarios from Go: as a program would, or as subtests.
package runner

import (
	"context"
	"strings"
	"testing"

	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scenario"
	"github.com/reapply/reapply/internal/suite"
)

// A Summary counts scenarios. Known bugs count as passed; fixed and diverged scenarios as failed.
type Summary struct{ Passed, Failed, Skipped int }

// Run lints the features, runs their scenarios and writes the reports. A scenario that fails is no error;
// a run that cannot be set up, runs no scenario or is cancelled is one.
func Run(ctx context.Context, o Options) (Summary, error) {
	summary, err := suite.Execute(ctx, o.internal())
	return Summary{summary.Passed, summary.Failed, summary.Skipped}, err
}

// Test runs each scenario as a subtest of t, named after its cassette. Whatever would be an error of Run fails t,
// such as every scenario being skipped. If `go test -run` leaves some out, only those that run are judged.
func Test(t *testing.T, o Options) {
	t.Helper()
	s, scenarios, err := suite.Load(t.Context(), o.internal())
	if err != nil {
		t.Fatal(err)
	}
	err = s.Each(t.Context(), nil, scenarios, func(f *feature.Scenario, play func() scenario.Outcome) {
		t.Run(f.Key(), func(t *testing.T) { conclude(t, play().Result, o.Verbose) })
	})
	if err != nil {
		t.Error(err)
	}
}

// conclude ends a subtest as its scenario ended.
func conclude(t *testing.T, result report.Result, verbose bool) {
	text := strings.TrimSpace(report.Describe(result, verbose))
	switch {
	case result.Verdict.Fails():
		t.Error("\n" + text)
	case result.Verdict == report.Skipped:
		t.Skip(result.Message)
	default:
		t.Log(text)
	}
}
