// Package phrase turns the phrases of the step table into patterns, and step text into arguments.
package phrase

import (
	"regexp"
	"strings"
	"sync"

	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/scenario"
)

// A Definition is one row of the step table.
//
// In its Phrase, "NAME" is a quoted argument, JSON the rest of the line, N a number, (a|b) a choice
// and [a] optional. A phrase that ends in a colon takes a doc string.
type Definition struct {
	Phrase string
	Kind   scenario.Kind
	Help   string
	Run    func(*scenario.World, Args) error
	// Lint, if set, finds more faults than the names of the arguments imply.
	Lint func(Args) error

	Pattern *regexp.Regexp
}

var registered []*Definition

// Register adds rows to the built-in steps. Package steps calls it as it is imported.
func Register(rows []Definition) {
	for _, d := range rows {
		registered = append(registered, &d)
	}
}

// BuiltIn returns the registered steps, with their patterns.
var BuiltIn = sync.OnceValue(func() []*Definition {
	for _, d := range registered {
		d.compile()
	}
	return registered
})

var part = regexp.MustCompile(`"[A-Z.]+"|the JSON|\([^)]*\)|[\[\]]| |[^ "(\[\]]+`)

// compile sets the definition's Pattern.
func (d *Definition) compile() {
	pattern := part.ReplaceAllStringFunc(d.Phrase, func(p string) string {
		switch {
		case p[0] == '"':
			return `"(?P<` + group(strings.Trim(p, `"`)) + `>(?:[^"\\]|\\.)*)"`
		case p == "JSON":
			// Loose, so that lint can say what is wrong with the value, yet no match for `is not set` or `is [1] in any order`.
			return `(?P<JSON>true|false|null|[-0-9"'\[{$“‘](?:.*?[^a-z])?)`
		case p == "N":
			return `(?P<N>\d{1,9})`
		case p[0] == '(':
			return `(?P<CHOICE>` + strings.ReplaceAll(p[1:], " ", `\s+`)
		case p == "[":
			return `(?:`
		case p == "]":
			return `)?`
		case p == " ":
			return `\s+`
		}
		return regexp.QuoteMeta(p)
	})
	d.Pattern = regexp.MustCompile(`^` + pattern + `$`)
}

func group(name string) string { return strings.ReplaceAll(name, ".", "_") }

func (d *Definition) takesDoc() bool { return strings.HasSuffix(d.Phrase, ":") }

// Match returns the arguments of a step that has this phrase. Variable gives the values for ${var.NAME}.
func (d *Definition) Match(step feature.Step, variable func(name string) any) (Args, bool) {
	m := d.Pattern.FindStringSubmatchIndex(step.Text)
	if m == nil {
		return Args{}, false
	}
	a := Args{raw: map[string]string{}, variable: variable, step: step.Text}
	a.Doc, _ = step.Doc()
	for i, name := range d.Pattern.SubexpNames() {
		if name != "" && m[2*i] >= 0 {
			a.raw[name] = step.Text[m[2*i]:m[2*i+1]]
		}
	}
	return a, true
}
