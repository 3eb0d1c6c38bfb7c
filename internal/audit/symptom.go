package audit

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/report"
)

// The most characters of a planned change, and of an error, that a report gives.
const longestChange, longestError = 120, 300

// A symptom is one way in which a trial failed.
type symptom struct {
	seen      string // what was found, on one line
	shows     string // the part of that which a known-bug step looks for
	attribute string // the top-level attribute that drifts, if a plan names one
	evidence  string // the text in which to look for the properties at fault
	obstacle  string // if set, why the failure says nothing about the provider
}

// repeats reports whether other is what s would look like in another probe.
func (s symptom) repeats(other symptom) bool {
	if s.attribute != "" {
		return s.attribute == other.attribute
	}
	mine, _, _ := strings.Cut(s.shows, "/")
	theirs, _, _ := strings.Cut(other.shows, "/")
	return mine == theirs
}

var word = regexp.MustCompile(`\w+`)

// blames reports whether the symptom names the property. It is only a hint of what to try first.
func (s symptom) blames(p jsonval.Pointer) bool {
	if s.attribute != "" {
		return squash(s.attribute) == squash(p[0])
	}
	return slices.ContainsFunc(word.FindAllString(s.evidence, -1), func(w string) bool { return squash(w) == squash(p[0]) })
}

// A failure is a scenario of trials that did not pass.
type failure struct {
	report.Result
	lines []string // of its feature
	alone bool     // it had one trial, which is therefore to blame for everything
}

var (
	diagnosticPlace = regexp.MustCompile(`^\S.*\.feature:(\d+): `)
	blockStart      = regexp.MustCompile(`^\s*(?:resource|variable) "([^"]+)"`)
	plannedChange   = regexp.MustCompile(`^\S+ (\w+)\S*?(?:: | forces replacement$)`)
	// heart is the part of an error that tells it from others, and holds no request id.
	heart = regexp.MustCompile(`(?m)\w+Exception: .*|StatusMessage: .*?(?:\. |$)|produced an unexpected new value: [^:\n]*`)
	// firstProperty ends with the first of a list of properties, which is the one that a finding keeps.
	firstProperty = regexp.MustCompile(`^.*?\[/properties/[^\],]+`)
)

// symptoms returns what the failure says about one of its trials, most telling first.
func (f failure) symptoms(tr *trial) []symptom {
	headline, body, _ := strings.Cut(f.Message, "\n")
	var changes, others []symptom
	for _, item := range items(body, "  ") {
		place := diagnosticPlace.FindStringSubmatch(item)
		switch {
		case place != nil:
			if line, _ := strconv.Atoi(place[1]); f.alone || f.typeAt(line) == tr.name {
				others = append(others, f.diagnostic(item[len(place[0]):]))
			}
		case strings.HasPrefix(item, tr.address()+" "):
			s := symptom{seen: oneLine(item[len(tr.address()):], longestChange), shows: plain(item), evidence: f.explanation(tr)}
			if m := plannedChange.FindStringSubmatch(item); m != nil {
				s.shows, s.attribute = plain(m[0]), m[1]
				changes = append(changes, s)
			} else if strings.Contains(item, " would be ") {
				others = append(others, s)
			}
		case f.alone && !strings.HasPrefix(item, "the plan "):
			others = append(others, f.diagnostic(item))
		}
	}
	// An attribute may force a replacement only because another has made it unknown.
	if values := slices.DeleteFunc(slices.Clone(changes), func(s symptom) bool { return !strings.HasSuffix(s.shows, ":") }); len(values) > 0 {
		return values
	}
	if len(changes) > 0 {
		return changes
	}
	if f.alone && (others == nil || f.Verdict != report.Failed) {
		return []symptom{{seen: oneLine(headline+" "+body, longestError), obstacle: "the scenario could not be run"}}
	}
	return others
}

// suspects reports whether a trial is named, though with no symptom: a scenario ends at its first failed check.
func (f failure) suspects(tr *trial) bool {
	failed := slices.IndexFunc(f.Steps, func(s report.Step) bool { return s.Line == f.FailedLine })
	return failed >= 0 && strings.Contains(f.Steps[failed].Text, quote(tr.address())) || strings.Contains(f.explanation(tr), "\n")
}

func (f failure) explanation(tr *trial) string {
	for _, item := range items(f.Explanation, "") {
		if strings.HasPrefix(item, tr.address()+" ") {
			return item
		}
	}
	return ""
}

// typeAt returns the type whose configuration holds a line of the feature.
func (f failure) typeAt(line int) string {
	for _, text := range slices.Backward(f.lines[:min(line, len(f.lines))]) {
		if m := blockStart.FindStringSubmatch(text); m != nil {
			return m[1]
		}
	}
	return ""
}

func (f failure) diagnostic(text string) symptom {
	lines := strings.SplitN(text, "\n", 3)
	s := symptom{seen: oneLine(cmp.Or(heart.FindString(text), strings.Join(lines[:min(2, len(lines))], " ")), longestError)}
	s.shows = plain(cmp.Or(firstProperty.FindString(s.seen), s.seen))
	s.evidence = s.shows
	isApply := func(step report.Step) bool { return step.Text == "I apply" }
	failed := slices.IndexFunc(f.Steps, func(step report.Step) bool { return step.Line == f.FailedLine })
	switch {
	case failed < 0 || !isApply(f.Steps[failed]):
	case slices.ContainsFunc(f.Steps[failed+1:], isApply):
		s.obstacle = "the resource to update could not be created"
	case !slices.ContainsFunc(f.Steps[failed].Calls, func(c report.Call) bool { return c.Write }) && !providersFault.MatchString(text):
		s.obstacle = "the generated configuration was refused"
	}
	return s
}

// providersFault matches what is a bug even if it comes before anything is sent.
var providersFault = regexp.MustCompile(`(?i)provider produced|provider crashed|plugin did not respond|(error|bug) (in|with) the (terraform )?provider`)

// items splits text into its lines with the given indent, each with the deeper ones that follow it.
func items(text, indent string) (found []string) {
	for line := range strings.SplitSeq(text, "\n") {
		rest, ok := strings.CutPrefix(line, indent)
		switch {
		case !ok || rest == "":
		case rest[0] == ' ' && found != nil:
			found[len(found)-1] += "\n" + strings.TrimSpace(rest)
		default:
			found = append(found, rest)
		}
	}
	return found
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
