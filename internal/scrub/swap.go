package scrub

import (
	"cmp"
	"html"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
)

// shortest is the length from which a secret is replaced inside longer text. A shorter one would
// match by chance, so it is replaced only where it is a whole value.
const shortest = 6

// A swap replaces strings with others, through any depth of JSON, form, XML, base64 and gzip encoding.
// Text around them keeps every byte.
type swap struct {
	whole map[string]string
	plain *strings.Replacer
	// hasShortNumber says that a number which plain leaves alone is to become another.
	hasShortNumber bool
	// echoes replace whole values, ahead of the rest.
	echoes map[string]string
	// anyForm says to take any text with no space in it for a form, as was done for cassettes of format 1.
	anyForm bool
}

func newSwap(pairs map[string]string) *swap {
	forms := map[string]string{}
	hasShortNumber := false
	// Where one value is another in escaped form, the longer comes last and wins.
	for _, from := range slices.Backward(slices.SortedFunc(maps.Keys(pairs), longestFirst)) {
		to := pairs[from]
		if len(from) < shortest {
			hasShortNumber = hasShortNumber || digits.MatchString(from+to)
			continue
		}
		// These cover a value quoted in prose, where there is no structure to decode.
		for _, encode := range []func(string) string{quoteTwice, quoteOnce, url.QueryEscape, url.PathEscape, escapeAsIAM, html.EscapeString} {
			forms[encode(from)] = encode(to)
		}
		forms[from] = to
	}
	var list []string
	for _, from := range slices.SortedFunc(maps.Keys(forms), longestFirst) {
		list = append(list, from, forms[from])
	}
	return &swap{whole: pairs, plain: strings.NewReplacer(list...), hasShortNumber: hasShortNumber}
}

func longestFirst(a, b string) int {
	if len(a) != len(b) {
		return len(b) - len(a)
	}
	return strings.Compare(a, b)
}

func quoteOnce(text string) string {
	quoted := jsonval.Text(text)
	return quoted[1 : len(quoted)-1]
}

// escapeAsIAM escapes text as some servers do in a policy document, where a slash stays.
func escapeAsIAM(text string) string {
	return strings.NewReplacer("%2F", "/", "+", "%20").Replace(url.QueryEscape(text))
}

func quoteTwice(text string) string { return quoteOnce(quoteOnce(text)) }

func (s *swap) apply(text string) string {
	if len(s.whole) == 0 {
		return text
	}
	return s.within(text, 0)
}

// deepest bounds how many encodings deep a swap looks. Leaks looks further.
const deepest = 8

func (s *swap) within(text string, depth int) string {
	if to := cmp.Or(s.echoes[text], s.whole[text]); to != "" {
		return to
	}
	if depth == deepest {
		return s.replace(text)
	}
	switch trimmed := strings.TrimSpace(text); {
	case strings.HasPrefix(trimmed, "<"):
		text = s.through(xmlText, text, depth)
	case strings.Contains(text, `"`):
		text = s.through(jsonString, s.numbers(text), depth)
	case strings.Contains(text, "=") && !strings.ContainsAny(trimmed, " \n") && (s.anyForm || isForm(text, depth)):
		text = s.through(formValue, text, depth)
	}
	text = s.replace(text)
	for _, e := range []encoding{terraformGzip, plainGzip, base64Text} {
		text = s.through(e, text, depth)
	}
	return text
}

// replace swaps what stands in text as it is.
func (s *swap) replace(text string) string {
	if len(text) < shortest {
		return text
	}
	return s.plain.Replace(text)
}

// isForm reports whether text with no space in it is a form or a URL. Inside other text, a=b alone is not.
func isForm(text string, depth int) bool {
	isQuery := depth == 0 && !strings.Contains(text, ";")
	isURL := webAddress.MatchString(text) && strings.Contains(text, "?")
	return isQuery || isURL || isFormLike(text)
}

// numbers swaps the whole numbers in JSON.
func (s *swap) numbers(text string) string {
	if !s.hasShortNumber {
		return text
	}
	return jsonNumber.ReplaceAllStringFunc(text, func(token string) string {
		if to := s.whole[token]; digits.MatchString(token) && digits.MatchString(to) {
			return to
		}
		return token
	})
}

// through swaps inside each piece of text that is in an encoding. A piece is encoded again only if that changed it.
func (s *swap) through(e encoding, text string, depth int) string {
	return e.piece.replaceAll(text, func(piece string) string {
		decoded, err := e.decode(piece)
		if err != nil {
			return piece
		}
		if swapped := s.within(decoded, depth+1); swapped != decoded {
			return e.encode(swapped)
		}
		return piece
	})
}
