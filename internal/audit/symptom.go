package audit

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
)

// The most characters of a planned change, and of an error, that a report gives.
const longestChange, longestError = 120, 300

// A symptom is one way in which a trial failed.
type symptom struct {
	seen      string   // what was found, on one line
	shows     string   // the part of that which a known-bug step looks for
	attribute string   // the top-level attribute that drifts, if a plan names one
	suspects  []string // names among which the top-level properties at fault may be
	obstacle  string   // if set, why the failure says nothing about the provider
}

// repeats reports whether other is what s would look like in another probe.
// Two errors are the same if they agree up to the first pointer in them.
func (s symptom) repeats(other symptom) bool {
	if s.attribute != "" {
		return s.attribute == other.attribute
	}
	mine, _, _ := strings.Cut(s.shows, "/")
	theirs, _, _ := strings.Cut(other.shows, "/")
	return mine == theirs
}

// blames reports whether the symptom names the property. It is only a hint of what to try first.
func (s symptom) blames(p jsonval.Pointer) bool {
	return slices.ContainsFunc(s.suspects, func(name string) bool { return squash(name) == squash(p[0]) })
}

// These read the words of Terraform, providers and Cloud Control.
var (
	// heart is the part of an error that tells it from others, and holds no request id.
	heart = regexp.MustCompile(`(?m)\w+Exception: .*|StatusMessage: .*?(?:\. |$)|produced an unexpected new value: [^:\n]*`)
	// firstProperty ends with the first of a list of properties, which is the one that a finding keeps.
	firstProperty = regexp.MustCompile(`^.*?\[/properties/[^\],]+`)
	// providersFault matches what is a bug even if it comes before anything is sent.
	providersFault = regexp.MustCompile(`(?i)provider produced|plugin did not respond|` +
		`(error|bug) (in|with) the (terraform )?provider`)
	word = regexp.MustCompile(`\w+`)
)

// errorSymptom returns the symptom of an error that Terraform gave.
func errorSymptom(text string) symptom {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
	beginning := strings.Join(lines[:min(2, len(lines))], " ")
	seen := oneLine(cmp.Or(heart.FindString(text), beginning), longestError)
	shows := plain(cmp.Or(firstProperty.FindString(seen), seen))
	return symptom{seen: seen, shows: shows, suspects: word.FindAllString(shows, -1)}
}

func oneLine(text string, most int) string {
	line := []rune(strings.Join(strings.Fields(text), " "))
	if len(line) > most {
		return string(line[:most]) + "…"
	}
	return string(line)
}

// plain cuts text before anything that a step would not take literally, or that oneLine added.
func plain(text string) string {
	if i := strings.IndexAny(text, `\$…`); i > 0 {
		text = text[:i]
	}
	return strings.TrimSpace(text)
}
