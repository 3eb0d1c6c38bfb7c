package feature

import (
	"fmt"
	"slices"

	messages "github.com/cucumber/messages/go/v34"
)

// checkHasExamples refuses an Outline with no Examples, which Gherkin would run once with nothing filled in.
func (ix *index) checkHasExamples(s *messages.Scenario) error {
	if len(s.Examples) > 0 || slices.Contains(ix.dialect.ScenarioKeywords(), s.Keyword) {
		return nil
	}
	const format = "%s:%d: this %s has no Examples, so nothing would be filled in: add them, or make it a plain scenario"
	return fmt.Errorf(format, ix.path, s.Location.Line, s.Keyword)
}
