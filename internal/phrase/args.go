package phrase

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/scenario"
)

// Args are one step's arguments, with ${var.NAME} filled in. Lint has passed them before a handler sees them.
type Args struct {
	// Doc is the doc string, as written.
	Doc string

	step     string
	raw      map[string]string
	variable func(name string) any
}

// Has reports whether an optional argument was given.
func (a Args) Has(name string) bool {
	_, ok := a.raw[group(name)]
	return ok
}

// Says reports whether the step has these optional words, outside its quoted arguments.
func (a Args) Says(words string) bool {
	return strings.Contains(strings.Join(strings.Fields(quoted.ReplaceAllString(a.step, `""`)), " "), words)
}

// Text returns an argument, or "" for an optional one that was left out.
func (a Args) Text(name string) string {
	return a.expand(strings.ReplaceAll(a.raw[group(name)], `\"`, `"`), asIs)
}

func asIs(text string) string { return text }

// expand fills in each variable as text, which escape makes fit its surroundings.
func (a Args) expand(text string, escape func(string) string) string {
	return scenario.Reference.ReplaceAllStringFunc(text, func(reference string) string {
		value := a.variable(scenario.References(reference)[0])
		if text, ok := value.(string); ok {
			return escape(text)
		}
		return escape(jsonval.Text(value))
	})
}

// N returns the number.
func (a Args) N() int {
	n, _ := strconv.Atoi(a.raw["N"])
	return n
}

// Pointer returns the POINTER.
func (a Args) Pointer() jsonval.Pointer {
	pointer, _ := jsonval.ParsePointer(a.Text("POINTER"))
	return pointer
}

// Regexp returns the REGEXP, in which a variable matches its own value.
func (a Args) Regexp() (*regexp.Regexp, error) {
	return regexp.Compile(a.expand(a.raw["REGEXP"], regexp.QuoteMeta))
}

// JSON returns the JSON value.
func (a Args) JSON() any {
	v, _ := jsonval.Parse(a.expandJSON(a.raw["JSON"]))
	return v
}

// DocJSON returns the text of a doc string that holds JSON.
func (a Args) DocJSON() string { return a.expandJSON(a.Doc) }

var (
	quoted           = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	stringOrVariable = regexp.MustCompile(quoted.String() + `|` + scenario.Reference.String())
)

// expandJSON makes a variable part of the string that it stands in, and elsewhere a value of its own type.
func (a Args) expandJSON(text string) string {
	return stringOrVariable.ReplaceAllStringFunc(text, func(token string) string {
		if token[0] != '"' {
			return jsonval.Text(a.variable(scenario.References(token)[0]))
		}
		return a.expand(token, func(text string) string {
			literal := jsonval.Text(text)
			return literal[1 : len(literal)-1]
		})
	})
}

var shellToken = regexp.MustCompile(scenario.Reference.String() + `|\\.|["']|(?m:(?:^|[ \t])#.*$)`)

// DocScript returns a doc string that is a shell script, and the environment variables that it needs.
// A variable's value travels in the environment, so the shell never reads it as code.
func (a Args) DocScript() (script string, env map[string]string) {
	env = map[string]string{}
	var quote string
	var b strings.Builder
	for rest := a.Doc; ; {
		at := shellToken.FindStringIndex(rest)
		if at == nil {
			return b.String() + rest, env
		}
		token := rest[at[0]:at[1]]
		switch isQuote := token == `"` || token == `'`; {
		case token[0] == '$':
			name := fmt.Sprint("REAPPLY_VALUE_", len(env))
			env[name] = a.expand(token, asIs)
			b.WriteString(rest[:at[0]] + quote + `"${` + name + `}"` + quote)
			rest = rest[at[1]:]
			continue
		case isQuote && quote == "":
			quote = token
		case isQuote && quote == token:
			quote = ""
		case quote == `'` && !isQuote, quote == `"` && !isQuote && token[0] != '\\':
			at[1] = at[0] + 1 // in quotes this is no escape, or no comment
		}
		b.WriteString(rest[:at[1]])
		rest = rest[at[1]:]
	}
}
