package scrub

import (
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"html"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
)

// shortest is the length from which a secret is replaced inside longer text. A shorter one would
// match by chance, so it is replaced only where it is a whole value.
const shortest = 6

// The parts of a text that may hold a value in another form.
var (
	jsonString = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"`)
	base64Run  = regexp.MustCompile(`[A-Za-z0-9+/]{8,}={0,2}`)
	formValue  = regexp.MustCompile(`=[^&=\s"]+`)
	xmlText    = regexp.MustCompile(`>[^<>]+</`)
)

// A swap replaces strings with others, through any depth of JSON, form, XML and base64 encoding.
// Text around them keeps every byte.
type swap struct {
	whole map[string]string
	plain *strings.Replacer
}

func newSwap(pairs map[string]string) *swap {
	forms := map[string]string{}
	for from, to := range pairs {
		if len(from) < shortest {
			continue
		}
		// These cover a value quoted in prose, where there is no structure to decode.
		for _, encode := range []func(string) string{quoteTwice, quoteOnce, url.QueryEscape, url.PathEscape, html.EscapeString} {
			forms[encode(from)] = encode(to)
		}
		forms[from] = to
	}
	var list []string
	for _, from := range slices.SortedFunc(maps.Keys(forms), longestFirst) {
		list = append(list, from, forms[from])
	}
	return &swap{pairs, strings.NewReplacer(list...)}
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
	if to, ok := s.whole[text]; ok {
		return to
	}
	if depth == deepest {
		return s.plain.Replace(text)
	}
	// through replaces in a decoded piece, and encodes it again only if that changed it.
	through := func(piece, decoded string, err error, encode func(string) string) string {
		if err == nil {
			if swapped := s.within(decoded, depth+1); swapped != decoded {
				return encode(swapped)
			}
		}
		return piece
	}
	switch start := strings.TrimSpace(text); {
	case strings.HasPrefix(start, "<"):
		text = xmlText.ReplaceAllStringFunc(text, func(piece string) string {
			return through(piece, html.UnescapeString(piece[1:len(piece)-2]), nil, func(t string) string { return ">" + escapeXML(t) + "</" })
		})
	case strings.Contains(text, `"`):
		text = jsonString.ReplaceAllStringFunc(text, func(piece string) string {
			var decoded string
			err := json.Unmarshal([]byte(piece), &decoded)
			return through(piece, decoded, err, func(t string) string { return jsonval.Text(t) })
		})
	case !strings.ContainsAny(start, " \n"):
		text = formValue.ReplaceAllStringFunc(text, func(piece string) string {
			decoded, err := url.QueryUnescape(piece[1:])
			return through(piece, decoded, err, func(t string) string { return "=" + url.QueryEscape(t) })
		})
	}
	return base64Run.ReplaceAllStringFunc(s.plain.Replace(text), func(piece string) string {
		decoded, err := base64.StdEncoding.DecodeString(piece)
		return through(piece, string(decoded), err, func(t string) string { return base64.StdEncoding.EncodeToString([]byte(t)) })
	})
}

func escapeXML(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder never fails
	return b.String()
}
