package steps_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/cucumber/godog"

	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/phrase"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scenario"
	"github.com/reapply/reapply/internal/suite"
	"github.com/reapply/reapply/internal/testbed/testkit"
	"github.com/reapply/reapply/internal/textfile"
)

// The features in testdata test the language in itself. A scenario passes unless a comment under one of
// its steps says how it ends there:
//
//	# failed: part of the message
//
// So that one apply can serve many checks, a check that must fail can also run inside a test's own step:
//
//	Then this fails with 'part of the message': attribute "a.b.c" is 1
func TestPhrases(t *testing.T) {
	options := suite.Options{
		Paths: []string{"testdata"}, Mode: scenario.Emulate, Offline: true, Steps: addFailsStep,
		Terraform: testkit.Terraform(t), Mirrors: []string{testkit.ToyMirror(t)}, Schemas: testkit.ToySchemas(t),
	}
	scenarios, err := suite.Select(options)
	if err != nil {
		t.Fatal(err)
	}
	s, err := suite.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	for _, f := range scenarios {
		t.Run(f.Key(), func(t *testing.T) {
			t.Parallel()
			verdict, line, message := expectation(t, f)
			r := s.Run(t.Context(), f)
			if r.Verdict != verdict || r.FailedLine != 0 && r.FailedLine != line || !strings.Contains(r.Message+r.Explanation, message) {
				t.Errorf("want %s at line %d with %q, got:\n%s", verdict, line, message, report.Describe(r, false))
			}
		})
	}
}

var failsStep = regexp.MustCompile(`^this fails with '(.*?)': (.*)$`)

func addFailsStep(sc *godog.ScenarioContext) {
	sc.Step(failsStep, func(ctx context.Context, message, text string) error {
		w := scenario.From(ctx)
		d, args := match(text, w.Variable)
		if d == nil {
			return fmt.Errorf("undefined step: %s", text)
		}
		err := d.Run(w, args)
		if err == nil {
			return errors.New("the check passed")
		}
		// An error may quote the step under way, which holds the message.
		said := strings.ReplaceAll(err.Error(), w.Step().Text, text)
		if !strings.Contains(strings.Join(strings.Fields(said), " "), message) {
			return fmt.Errorf("the check gave: %s", said)
		}
		return nil
	})
}

func match(text string, variable func(string) any) (*phrase.Definition, phrase.Args) {
	for _, d := range phrase.BuiltIn() {
		if args, ok := d.Match(feature.Step{Text: text}, variable); ok {
			return d, args
		}
	}
	return nil, phrase.Args{}
}

func expectation(t *testing.T, f *feature.Scenario) (verdict report.Verdict, line int, message string) {
	text, err := textfile.Read(f.File, feature.MaxSize)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(text, "\n")
	for _, step := range f.Steps {
		if comment, ok := strings.CutPrefix(strings.TrimSpace(lines[step.Line]), "# "); ok {
			verdict, message, _ := strings.Cut(comment, ": ")
			return report.Verdict(verdict), step.Line, message
		}
	}
	return report.Passed, 0, ""
}

func TestEveryPhraseIsTested(t *testing.T) {
	passes, fails := map[*phrase.Definition]bool{}, map[*phrase.Definition]bool{}
	files, _ := filepath.Glob("testdata/*.feature")
	for _, file := range files {
		scenarios, err := feature.Read(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range scenarios {
			_, end, _ := expectation(t, f)
			for _, step := range f.Steps {
				if end != 0 && step.Line > end {
					break
				}
				inner := failsStep.ReplaceAllString(step.Text, "$2")
				wrapped := inner != step.Text
				d, _ := match(inner, nil)
				fails[d] = fails[d] || wrapped || step.Line == end
				passes[d] = passes[d] || !wrapped && step.Line != end
			}
		}
	}
	for _, d := range phrase.BuiltIn() {
		if !passes[d] {
			t.Errorf("never passes: %s", d.Phrase)
		}
		if (d.Kind == scenario.Check || d.Kind == scenario.FailsWith) && !fails[d] {
			t.Errorf("never fails: %s", d.Phrase)
		}
	}
}
