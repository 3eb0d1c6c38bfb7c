package runner_test

import (
	"context"
	"fmt"
	"log"
	"strconv"

	"github.com/cucumber/godog"

	"github.com/reapply/reapply/runner"
)

// ownChecks are two steps: one about the state, and one about the last action's plan.
var ownChecks = []runner.Check{
	{
		Pattern: `the state holds (\d+) resources`,
		Run: func(ctx context.Context, step runner.Step) error {
			want, err := strconv.Atoi(step.Args[0])
			if err != nil {
				return err
			}
			return stateHolds(ctx, want)
		},
	},
	{
		Pattern: `nothing is replaced`,
		Run:     func(ctx context.Context, _ runner.Step) error { return nothingIsReplaced(ctx) },
	},
}

// ownSteps are the same two steps, written for godog.
func ownSteps(sc *godog.ScenarioContext) {
	sc.Step(`^the state holds (\d+) resources$`, stateHolds)
	sc.Step(`^nothing is replaced$`, nothingIsReplaced)
}

func stateHolds(ctx context.Context, want int) error {
	state, err := runner.State(ctx)
	if err != nil {
		return err
	}
	if got := len(state.Values.RootModule.Resources); got != want {
		return runner.Mismatch(fmt.Sprint(want, " resources"), fmt.Sprint(got, " resources"))
	}
	return nil
}

func nothingIsReplaced(ctx context.Context) error {
	plan, err := runner.Plan(ctx)
	if err != nil {
		return err
	}
	for _, rc := range plan.ResourceChanges {
		if rc.Change.Actions.Replace() {
			return runner.Mismatch("no replacement", rc.Address+" is replaced")
		}
	}
	return nil
}

// In a test, runner.Test(t, options) makes a subtest of each scenario instead.
func ExampleRun() {
	summary, err := runner.Run(context.Background(), runner.Options{Paths: []string{"features"}, Checks: ownChecks})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Failed, "failed")
}

// Steps is for godog's typed arguments and hooks.
func ExampleOptions_steps() {
	summary, err := runner.Run(context.Background(), runner.Options{Steps: ownSteps})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Failed, "failed")
}
