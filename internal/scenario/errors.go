package scenario

import (
	"fmt"
	"strings"
)

// A Finding is the failure of an action or check that had something to judge. Only a Finding can be a known bug.
type Finding struct {
	// Expected says, in the step's terms, what should have been.
	Expected string
	// Found is what Terraform reported or the check saw. A known bug's text is looked for here alone.
	Found []string
	// Shown, if set, is Found as the report gives it.
	Shown string
	// Explanation is the likely cause.
	Explanation string
}

func (f *Finding) Error() string {
	shown := f.Shown
	if shown == "" {
		shown = strings.Join(f.Found, "\n")
	}
	if shown == "" {
		return f.Expected
	}
	return f.Expected + ":\n" + indent(shown)
}

func indent(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n  ") }

// contains reports whether text stands in any of found, with white space folded.
func contains(found []string, text string) bool {
	fold := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	return strings.Contains(fold(strings.Join(found, "\n")), fold(text))
}

// A skip ends a scenario that cannot run here.
type skip struct{ reason string }

func (s skip) Error() string { return s.reason }

func skipf(format string, args ...any) error { return skip{fmt.Sprintf(format, args...)} }

// A divergence ends a scenario that its cassette does not fit.
type divergence struct{ reason string }

// RecordAgain is the last line of every divergence.
const RecordAgain = "Record the scenario again, or try the change with --emulate."

func (d divergence) Error() string { return d.reason + "\n" + RecordAgain }

// A setupError is a fault of the machine or the command line, not of the provider under test.
type setupError struct{ error }
