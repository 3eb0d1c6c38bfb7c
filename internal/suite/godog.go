package suite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/cucumber/godog"
	"github.com/cucumber/godog/colors"

	"github.com/reapply/reapply/internal/phrase"
	"github.com/reapply/reapply/internal/scenario"
	_ "github.com/reapply/reapply/steps" // registers the built-in steps
)

// vocabularyWith returns the built-in steps and a user's own. Godog tells the patterns of those only by printing them.
func vocabularyWith(own func(*godog.ScenarioContext)) phrase.Vocabulary {
	var vocabulary phrase.Vocabulary
	if own == nil {
		return vocabulary
	}
	var listing strings.Builder
	godog.TestSuite{
		ScenarioInitializer: own,
		Options:             &godog.Options{Format: "progress", ShowStepDefinitions: true, Output: colors.Uncolored(&listing)},
	}.Run()
	for line := range strings.Lines(listing.String()) {
		if end := strings.LastIndex(line, " # "); end >= 0 {
			if pattern, err := regexp.Compile(strings.TrimRight(line[:end], " ")); err == nil {
				vocabulary.Own = append(vocabulary.Own, pattern)
			}
		}
	}
	return vocabulary
}

// drive has godog run a scenario's steps on its world. Godog's own verdict is not used: it counts a skip as a pass.
//
// Each scenario is a godog suite of its own, because godog cannot select one row of an Outline or run
// a scenario twice. So it gets an outline of the steps, which a hook fills in.
func drive(w *scenario.World, script scenario.Script, own func(*godog.ScenarioContext)) {
	if w.Failed() {
		return
	}
	begun, depth := 0, 0 // a user's step may run further steps
	initialize := func(sc *godog.ScenarioContext) {
		sc.Before(func(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
			pickle.Name = script.Name
			for i, step := range script.Steps {
				pickle.Steps[i].Text, pickle.Steps[i].Type, pickle.Steps[i].Argument = step.Text, step.Type, step.Argument
			}
			return ctx, nil
		})
		var current *godog.Step
		sc.StepContext().Before(func(ctx context.Context, step *godog.Step) (context.Context, error) {
			if current, depth = step, depth+1; depth == 1 && !w.Failed() {
				w.Begin()
				begun++
			}
			return ctx, nil
		})
		for _, d := range phrase.BuiltIn() {
			sc.Step(d.Pattern, func() error {
				step := w.Step()
				step.Text, step.Argument = current.Text, current.Argument
				args, _ := d.Match(step, w.Variable)
				return d.Run(w, args)
			})
		}
		if own != nil {
			own(sc)
		}
		sc.StepContext().After(func(ctx context.Context, _ *godog.Step, status godog.StepResultStatus, err error) (context.Context, error) {
			if depth--; depth > 0 || w.Failed() {
				return ctx, nil
			}
			if err == nil && status != godog.StepPassed {
				err = errors.New("the step did not run")
			}
			if w.End(err); w.Failed() && err == nil {
				return ctx, errors.New("the scenario has ended")
			}
			return ctx, nil
		})
	}
	outline := "Feature: reapply\nScenario: reapply\n" + strings.Repeat("* step\n", len(script.Steps))
	status := godog.TestSuite{ScenarioInitializer: initialize, Options: &godog.Options{
		Format: "progress", Output: io.Discard, Strict: true, DefaultContext: w.Context(),
		FeatureContents: []godog.Feature{{Name: script.File, Contents: []byte(outline)}},
	}}.Run()
	if !w.Failed() && (status != 0 || begun != len(script.Steps)) {
		w.Abort(fmt.Errorf("a godog hook failed the scenario, after %d of its %d steps", begun, len(script.Steps)))
	}
}
