package scrub

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"regexp"

	"strings"

	"github.com/reapply/reapply/internal/memo"
)

// A series is a set of placeholders for found secrets. They are numbered as they are found, and again
// for a cassette. The two series must not clash, since a replay meets both.
type series struct{ word, digits, hex string }

var (
	inMemory   = series{"Hidden", "71717", "5ec2e7"}
	inCassette = series{"Redacted", "72727", "dec0de"}
)

var (
	digits     = regexp.MustCompile(`^\d+$`)
	hexDigits  = regexp.MustCompile(`^[0-9a-f]{16,}$`)
	uuid       = regexp.MustCompile(`(?i)^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)
	pemBlock   = regexp.MustCompile(`^(-----BEGIN [A-Z ]+-----)[^-]+(-----END [A-Z ]+-----\s*)$`)
	webAddress = regexp.MustCompile(`^https?://`)

	needsEscaping = regexp.MustCompile(`[^\w.~-]`)

	// core matches the part by which most placeholders can be found in any encoding but base64.
	core = regexp.MustCompile(`(?:[Hh]idden|[Rr]edacted|Variable)\d{4,}[Ss]ecret`)
	// whole matches the placeholders that standIn makes.
	whole = regexp.MustCompile(`^(-----BEGIN [A-Z ]+-----\n|https://redacted\.invalid/)?(` + core.String() +
		`\W?|7[12]7[12]7\d{4}|(00000000-0000-4000-8000-)?(5ec2e7|dec0de)\d+)0*=*(\n-----END [A-Z ]+-----\s*)?$`)
)

// isPartOfStandIns reports whether replacing a value would garble every placeholder.
func isPartOfStandIns(value string) bool {
	parts := "Hidden000 hidden000 Redacted000 redacted000 Variable000 Secret secret"
	return strings.Contains(parts, value)
}

// longestStandIn bounds a placeholder that keeps its value's length.
const longestStandIn = 512

// standIn returns the nth placeholder of a series in the form of a value, so that whatever parses the
// value can parse its placeholder. A form tells nothing but the length of a key, and of a generated
// secret one of its special characters.
func standIn(value string, of secret, s series, n int) string {
	word := fmt.Sprintf("%s%04dSecret", s.word, n)
	if of.origin == marked && value == strings.ToLower(value) {
		word = strings.ToLower(word) // It may be a name that must be in lower case.
	}
	if m := pemBlock.FindStringSubmatch(value); m != nil {
		return m[1] + "\n" + padded(word, 20) + "\n" + m[2]
	}
	_, base64Err := base64.StdEncoding.DecodeString(value)
	switch {
	case digits.MatchString(value):
		return fmt.Sprintf("%s%04d", s.digits, n)
	case uuid.MatchString(value):
		return fmt.Sprintf("00000000-0000-4000-8000-%s%06d", s.hex, n)
	case hexDigits.MatchString(value):
		return padded(fmt.Sprintf("%s%06d", s.hex, n), min(len(value), longestStandIn))
	case webAddress.MatchString(value):
		return "https://redacted.invalid/" + word
	case of.isGenerated && (base64Err != nil || !strings.HasSuffix(value, "=")):
		// A replay works with this in the secret's place, and must show whether the configuration escapes it.
		return padded(word+needsEscaping.FindString(value), min(len(value), longestStandIn))
	case base64Err == nil && !strings.ContainsAny(value, "\r\n"):
		padding := strings.Count(value, "=")
		length := 20
		if padding > 0 || len(value) >= 32 { // It may be a key, whose length matters.
			length = min(max(len(value), 24), longestStandIn)
		}
		return padded(word, length-padding) + strings.Repeat("=", padding)
	}
	return word
}

func padded(text string, length int) string {
	return text + strings.Repeat("0", max(0, length-len(text)))
}

var anyPlaceholder = regexp.MustCompile(core.String() + `|\b(7[12]7[12]7\d{4}|9000000\d{5}|(5ec2e7|dec0de)\d{6,})\b`)

// HasPlaceholder reports whether a text holds that of a secret, in any encoding.
func HasPlaceholder(text string) bool { return anyPlaceholder.MatchString(Unfold(text)) }

func isStandIn(value string) bool { return whole.MatchString(value) }

// markOf returns the part of a placeholder that no escaping alters.
var markOf = memo.Of(func(placeholder string) string { return cmp.Or(core.FindString(placeholder), placeholder) })

// Unfold returns text without its escapes, followed by all that it holds in base64, at any depth.
func Unfold(text string) string { return unfoldFrom(text, 0) }

func unfoldFrom(text string, depth int) string {
	layers := unescapings(text)
	text = layers[len(layers)-1]
	var b strings.Builder
	b.WriteString(text)
	for run := range base64Text.piece.all(text) {
		if decoded, err := decodeRun(run); err == nil && depth < deepest {
			b.WriteString("\n" + unfoldFrom(decoded, depth+1))
		}
	}
	return b.String()
}
