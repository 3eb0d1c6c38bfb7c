package scrub

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/reapply/reapply/internal/memo"
)

var finders = map[string]finder{
	`"(?:[^"\\\n]|\\.)*"`:                   findJSONString,
	`=[^&=\s"]+`:                            findFormValue,
	`>[^<>]+</`:                             findXMLText,
	`[A-Za-z0-9+/]{8,}={0,2}`:               findBase64,
	`H4sI[A-Za-z0-9+/]{16,}={0,2}`:          findGzip,
	`\\u[0-9a-fA-F]{4}|\\.|%[0-9a-fA-F]{2}`: findEscape,
}

var compiled = memo.Of(regexp.MustCompile)

// disagreement returns an expression whose finder takes other pieces of a text than it does, or "".
func disagreement(text string) string {
	for expression, find := range finders {
		bracket := func(piece string) string { return "[" + piece + "]" }
		findsTheSame := slices.Equal(slices.Collect(find.all(text)), compiled(expression).FindAllString(text, -1))
		if !findsTheSame || find.replaceAll(text, bracket) != compiled(expression).ReplaceAllStringFunc(text, bracket) {
			return expression
		}
	}
	return ""
}

func TestFindersAgreeWithTheirExpressions(t *testing.T) {
	tokens := []string{`"`, `\`, "\n", " ", "\f", "\v", "=", "&", ">", "<", "</", "%", "u", "0a", "Zz+/", "abcdef12", "H4sI", "é", "\xff"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		var text strings.Builder
		for range random.IntN(14) {
			text.WriteString(tokens[random.IntN(len(tokens))])
		}
		if expression := disagreement(text.String()); expression != "" {
			t.Fatalf("the finder for %s takes other pieces of %q", expression, &text)
		}
	}
}

func FuzzFinders(f *testing.F) {
	f.Add(`{"a": "b\"\u00e9"} <a>b</a> a=b%20c H4sIAAAAAAAAAAAAAAAAAA==`)
	f.Fuzz(func(t *testing.T, text string) {
		if expression := disagreement(text); expression != "" {
			t.Errorf("the finder for %s takes other pieces", expression)
		}
	})
}

func TestEveryMatchOfAPatternHasAClue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, p := range append(slices.Clip(assignments), shapes) {
			text := rapid.StringMatching(p.expression.String()).Draw(t, "text")
			if p.matches(text) == nil {
				t.Fatalf("%q has none of the clues %q", text, p.clues)
			}
		}
	})
}
