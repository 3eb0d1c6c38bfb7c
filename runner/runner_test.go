package runner_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/cucumber/godog"

	"github.com/reapply/reapply/internal/testbed/testkit"
	"github.com/reapply/reapply/runner"
)

func options(t *testing.T) runner.Options {
	return runner.Options{Paths: []string{"testdata"}, Emulate: true, Terraform: testkit.Terraform(t), Steps: ownSteps}
}

func TestOwnStepsAsSubtests(t *testing.T) {
	o := options(t)
	o.Tags = "@passes"
	runner.Test(t, o)
}

func TestOwnStepsThatFail(t *testing.T) {
	var out strings.Builder
	o := options(t)
	o.Tags, o.Out = "~@passes", &out
	summary, err := runner.Run(t.Context(), o)
	if err != nil || summary != (runner.Summary{Failed: 2}) {
		t.Errorf("got %+v, %v", summary, err)
	}
	for _, want := range []string{"expected 3 resources, but found", "nil pointer"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the report lacks %q:\n%s", want, &out)
		}
	}
}

// Godog counts a skipped step as a pass, and a hook's error can get lost.
func TestNoWayOutOfAStepIsAPass(t *testing.T) {
	for name, own := range map[string]func(*godog.ScenarioContext){
		"skip": func(sc *godog.ScenarioContext) {
			sc.Step(`^the state holds|^nothing is`, func() error { return godog.ErrSkip })
		},
		"pending": func(sc *godog.ScenarioContext) {
			sc.Step(`^the state holds|^nothing is`, func() error { return godog.ErrPending })
		},
		"hook": func(sc *godog.ScenarioContext) {
			ownSteps(sc)
			sc.After(func(ctx context.Context, _ *godog.Scenario, _ error) (context.Context, error) {
				return ctx, errors.New("no")
			})
		},
	} {
		o := options(t)
		o.Name, o.Steps, o.Out = "They see", own, &strings.Builder{}
		if summary, err := runner.Run(t.Context(), o); err != nil || summary != (runner.Summary{Failed: 1}) {
			t.Errorf("%s: got %+v, %v", name, summary, err)
		}
	}
}

func TestOwnStepsAreLinted(t *testing.T) {
	o := options(t)
	o.Steps = nil
	if _, err := runner.Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), "own.feature:12: undefined step") {
		t.Errorf("got %v", err)
	}
}
