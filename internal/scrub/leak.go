package scrub

import (
	"encoding/base64"
	"encoding/hex"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	escapeSequence = regexp.MustCompile(`\\u[0-9a-fA-F]{4}|\\.|%[0-9a-fA-F]{2}`)
	keyLine        = regexp.MustCompile(`^[A-Za-z0-9+/=]{40,}$`)
)

// Leaks says what kinds of secret are still in text. It shares no code with Text, and is cruder:
// it also finds a secret in hexadecimal, or at any offset of base64, where Text cannot replace it.
func (s *Scrubber) Leaks(text string) []string {
	s.lock()
	defer s.mu.Unlock()
	if len(s.secrets) == 0 {
		return nil
	}
	all := strings.Join(unescapings(text), "\n")
	var kinds []string
	for value, secret := range s.secrets {
		if len(value) < shortest || strings.Contains(secret.placeholder, value) {
			continue
		}
		if slices.ContainsFunc(disguises(value), func(form string) bool { return strings.Contains(all, form) }) {
			kinds = append(kinds, secret.what)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// unescapings returns text, and then the same with one more layer of escapes undone each time.
func unescapings(text string) []string {
	layers := []string{text}
	for range 2 * deepest {
		next := html.UnescapeString(escapeSequence.ReplaceAllStringFunc(text, unescape))
		if next == text {
			break
		}
		text = next
		layers = append(layers, text)
	}
	return layers
}

func unescape(sequence string) string {
	if sequence[0] == '%' {
		b, _ := hex.DecodeString(sequence[1:])
		return string(b)
	}
	if text, err := strconv.Unquote(`"` + sequence + `"`); err == nil {
		return text
	}
	return sequence[1:]
}

func disguises(value string) []string {
	forms := []string{value, strings.ReplaceAll(value, " ", "+"), hex.EncodeToString([]byte(value))}
	// A key of many lines may be indented, or have other line ends.
	for line := range strings.Lines(value) {
		if line = strings.TrimSpace(line); line != value && keyLine.MatchString(line) {
			forms = append(forms, line)
		}
	}
	for offset := range 3 {
		// The characters that depend on no neighbour.
		core := []byte(value[offset:])
		core = core[:len(core)/3*3]
		if len(core) >= shortest {
			forms = append(forms, base64.StdEncoding.EncodeToString(core), base64.URLEncoding.EncodeToString(core))
		}
	}
	return forms
}
