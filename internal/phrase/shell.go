package phrase

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/reapply/reapply/internal/scenario"
)

// shellToken matches a variable, or what decides whether the next one is in quotes: an escape, a quote or a comment.
var shellToken = regexp.MustCompile(scenario.Reference.String() + `|\\.|["']|(?m:(?:^|[ \t])#.*$)`)

// DocScript returns a doc string that is a shell script, and the environment variables that it needs.
// A variable's value travels in the environment, so the shell never reads it as code.
func (a Args) DocScript() (script string, env map[string]string) {
	env = map[string]string{}
	var b strings.Builder
	var quote string // the one that is open
	rest := a.Doc
	for {
		at := shellToken.FindStringIndex(rest)
		if at == nil {
			return b.String() + rest, env
		}
		b.WriteString(rest[:at[0]])
		token := rest[at[0]:at[1]]
		if isLiteral(token, quote) {
			token = token[:1]
		}
		rest = rest[at[0]+len(token):]
		switch {
		case token[0] == '$':
			name := fmt.Sprint("REAPPLY_VALUE_", len(env))
			env[name] = a.expand(token, asIs)
			// The open quote is closed before the variable, and opened again after it.
			token = quote + `"${` + name + `}"` + quote
		case token == quote:
			quote = ""
		case quote == "" && (token == `"` || token == `'`):
			quote = token
		}
		b.WriteString(token)
	}
}

// isLiteral reports whether a token only looks like a comment or an escape, because it stands in these quotes.
func isLiteral(token, quote string) bool {
	switch token[0] {
	case '$', '"', '\'':
		return false
	case '\\':
		return quote == `'`
	}
	return quote != ""
}
