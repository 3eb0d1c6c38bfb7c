package runner_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cucumber/godog"

	"github.com/reapply/reapply/runner"
)

// ownSteps adds two steps: one about the state, and one about the last action's plan.
func ownSteps(sc *godog.ScenarioContext) {
	sc.Step(`^the state holds (\d+) resources$`, func(ctx context.Context, want int) error {
		state, err := runner.State(ctx)
		if err != nil {
			return err
		}
		if got := len(state.Values.RootModule.Resources); got != want {
			return runner.Mismatch(fmt.Sprint(want, " resources"), fmt.Sprint(got, " resources"))
		}
		return nil
	})
	sc.Step(`^nothing is replaced$`, func(ctx context.Context) error {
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
	})
}

// In a test, runner.Test(t, options) makes a subtest of each scenario instead.
func ExampleRun() {
	summary, err := runner.Run(context.Background(), runner.Options{Paths: []string{"features"}, Steps: ownSteps})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Failed, "failed")
}
