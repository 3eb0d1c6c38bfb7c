package feature

import (
	"strings"
	"testing"
)

// checkFault checks that the text has one fault, which begins with want, or none if want is "".
func checkFault(t *testing.T, text, want string) {
	t.Helper()
	_, err := Parse("a.feature", text)
	switch {
	case err == nil && want == "":
	case err == nil, want == "", !strings.HasPrefix(err.Error(), "a.feature:"+want), strings.Contains(err.Error(), "\n"):
		t.Errorf("%s\ngot %v\nwant %q", text, err, want)
	}
}

func TestAnOutlineNeedsExamples(t *testing.T) {
	for text, want := range map[string]string{
		"Feature: F\nScenario Outline: S\nGiven a":                         "2: this Scenario Outline has no Examples",
		"Feature: F\nRule: R\nScenario Template: S\nGiven <a>\n| a |":      "3: this Scenario Template has no Examples",
		"# language: fr\nFonctionnalité: F\nPlan du scénario: S\nSoit a":   "3: this Plan du scénario has no Examples",
		"# language: fr\nFonctionnalité: F\nScénario: S\nSoit <a>":         "",
		"Feature: F\nScenario Outline: S\nGiven <a>\nScenarios:\n|a|\n|1|": "",
	} {
		checkFault(t, text, want)
	}
}
