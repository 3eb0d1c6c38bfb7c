// Package runner runs reapply's scenarios from Go: as a program would, or as subtests.
package runner

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/cucumber/godog"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scenario"
	"github.com/reapply/reapply/internal/suite"
)

// Options are the flags of `reapply run` and `reapply record`, with the same defaults and
// environment variables. The zero value replays the folder "features".
type Options struct {
	// Paths are feature files or folders. A file may end in :LINE.
	Paths             []string
	Tags, Name, Shard string

	// Record writes cassettes. Without Emulate or an Endpoint it records live, and does not ask first.
	Record, Emulate bool
	Endpoint        string
	// Force lets a recording that is not live replace one that is.
	Force bool

	Terraform string
	Mirrors   []string
	// Providers are SOURCE=VERSION, SOURCE=latest or SOURCE=PATH.
	Providers []string
	Schemas   string

	Offline, SkipUnavailable, Plain, Keep, Verbose bool

	Jobs    int
	Timeout time.Duration
	// Formats are NAME or NAME:FILE, and Out is where those without a file go. Test ignores both.
	Formats []string
	Out     io.Writer

	// Steps adds steps of your own, which count as checks. It is called once for each run of a scenario.
	Steps func(*godog.ScenarioContext)
}

func (o Options) internal() suite.Options {
	return suite.Options{
		Paths: o.Paths, Tags: o.Tags, Name: o.Name, Shard: o.Shard,
		Mode: scenario.ModeOf(o.Record, o.Emulate), Endpoint: o.Endpoint, Force: o.Force, Confirm: func(string) bool { return true },
		Terraform: o.Terraform, Mirrors: o.Mirrors, Providers: o.Providers, Schemas: o.Schemas,
		Offline: o.Offline, SkipUnavailable: o.SkipUnavailable, Plain: o.Plain, Keep: o.Keep, Verbose: o.Verbose,
		Jobs: o.Jobs, Timeout: o.Timeout, Formats: o.Formats, Out: o.Out, Steps: o.Steps,
	}
}

// A Summary counts scenarios. Known bugs count as passed; fixed and diverged scenarios as failed.
type Summary struct{ Passed, Failed, Skipped int }

// Run lints the features, runs their scenarios and writes the reports. A scenario that fails is no error;
// a run that cannot be set up, runs no scenario or is cancelled is one.
func Run(ctx context.Context, o Options) (Summary, error) {
	summary, err := suite.Execute(ctx, o.internal())
	return Summary{summary.Passed, summary.Failed, summary.Skipped}, err
}

// Test runs each scenario as a subtest of t, named after its cassette.
func Test(t *testing.T, o Options) {
	t.Helper()
	scenarios, err := suite.Prepare(o.internal())
	if err != nil {
		t.Fatal(err)
	}
	s, err := suite.Open(t.Context(), o.internal())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var running sync.WaitGroup
	slots := make(chan struct{}, s.Jobs())
	for _, f := range scenarios {
		slots <- struct{}{}
		running.Go(func() {
			defer func() { <-slots }()
			t.Run(f.Key(), func(t *testing.T) {
				result := s.Run(t.Context(), f)
				text := strings.TrimSpace(report.Describe(result, o.Verbose))
				switch {
				case result.Verdict.Fails():
					t.Error("\n" + text)
				case result.Verdict == report.Skipped:
					t.Skip(result.Message)
				default:
					t.Log(text)
				}
			})
		})
	}
	running.Wait()
}

var errNoScenario = errors.New("this context is not that of a reapply step")

// State returns the state of the scenario whose step was given ctx.
func State(ctx context.Context) (*tfjson.State, error) {
	if w := scenario.From(ctx); w != nil {
		return w.State()
	}
	return nil, errNoScenario
}

// Plan returns the plan of the last action in the scenario whose step was given ctx. Numbers are json.Number.
func Plan(ctx context.Context) (*tfjson.Plan, error) {
	if w := scenario.From(ctx); w != nil {
		return w.LastPlan()
	}
	return nil, errNoScenario
}

// Mismatch is the error of a check that found something else than it expected.
// Only such a failure can be a known bug, whose text is looked for in found alone.
func Mismatch(expected, found string) error {
	return &scenario.Finding{Expected: "expected " + expected + ", but found", Found: []string{found}}
}
