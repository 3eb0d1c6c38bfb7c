package report

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// verdicts lists every verdict, in the order in which a reader needs them.
var verdicts = []Verdict{Failed, Diverged, Fixed, KnownBug, Passed, Skipped}

// printable returns a copy of r that every format can carry. A verdict that is none of ours
// becomes a failure, since it would otherwise count as nothing.
func printable(r Result) Result {
	if !slices.Contains(verdicts, r.Verdict) {
		r.Verdict, r.Message = Failed, fmt.Sprintf("expected a verdict, found %q\n%s", r.Verdict, r.Message)
	}
	r.File = filepath.ToSlash(r.File)
	for _, s := range []*string{&r.Feature, &r.Name, &r.File, &r.Bug, &r.Rerun, &r.Source, &r.Cassette, &r.Terraform} {
		*s = oneLine(*s)
	}
	r.Message, r.Explanation = lines(r.Message), lines(r.Explanation)
	r.Tags, r.Providers, r.Notes = mapped(r.Tags, oneLine), mapped(r.Providers, oneLine), mapped(r.Notes, lines)
	r.Steps = mapped(r.Steps, func(s Step) Step {
		s.Keyword, s.Text, s.Commands = oneLine(s.Keyword), oneLine(s.Text), mapped(s.Commands, lines)
		s.Calls = mapped(s.Calls, func(c Call) Call {
			c.Summary, c.Request, c.Response = oneLine(c.Summary), lines(c.Request), lines(c.Response)
			return c
		})
		return s
	})
	return r
}

func mapped[T, U any](items []T, f func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

// oneLine spells out, as Go would, whatever could move a cursor, reorder text or make XML invalid.
func oneLine(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		invalid := r == utf8.RuneError && size == 1 || r == 0xFFFE || r == 0xFFFF
		if invalid || r != '\t' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			b.WriteString(strings.Trim(strconv.QuoteToASCII(text[:size]), `"`))
		} else {
			b.WriteString(text[:size])
		}
		text = text[size:]
	}
	return b.String()
}

// lines is oneLine for text that keeps its line breaks.
func lines(text string) string {
	text = strings.Trim(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	return strings.Join(mapped(strings.Split(text, "\n"), oneLine), "\n")
}

// GitHub's runner obeys a line that starts with "::" after white space, or has "##[" anywhere.
// Its comparisons may pass over invisible characters, so these do too.
var (
	commandAtStart = regexp.MustCompile(`(?m)^([\t\pZ\pC\pM]*):([\p{Cf}\pM]*:)`)
	commandInside  = regexp.MustCompile(`(#[\p{Cf}\pM]*#[\p{Cf}\pM]*)\[`)
)

// defuse respells the colon or bracket that would make a line a workflow command.
func defuse(text, colon, bracket string) string {
	text = commandAtStart.ReplaceAllString(text, "${1}"+colon+"${2}")
	return commandInside.ReplaceAllString(text, "${1}"+bracket)
}

func defusePlain(text string) string  { return defuse(text, `\:`, `\[`) }
func defuseMarkup(text string) string { return defuse(text, "&#58;", "&#91;") }

func indent(prefix, text string) string {
	return strings.Join(mapped(strings.Split(text, "\n"), func(line string) string {
		if line == "" {
			return ""
		}
		return prefix + line
	}), "\n")
}

// joined joins the parts that are not empty.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), separator)
}

// clip cuts text to about limit bytes, and marks the cut.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func brief(d time.Duration) string {
	switch {
	case d < 100*time.Millisecond:
		return fmt.Sprintf("%dms", d.Milliseconds())
	case d < time.Minute:
		return fmt.Sprintf("%.1fs", d.Seconds())
	}
	return d.Round(time.Second).String()
}
