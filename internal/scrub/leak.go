package scrub

import (
	"encoding/base64"
	"encoding/hex"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/crypto/ssh"
)

var keyLine = regexp.MustCompile(`^[A-Za-z0-9+/=]{40,}$`)

// Leaks says what kinds of secret are still in text. It shares no way of decoding with Text, and is cruder:
// it also finds a secret in hexadecimal, or at any offset of base64, where Text cannot replace it.
func (s *Scrubber) Leaks(text string) []string {
	s.lock()
	defer s.mu.Unlock()
	if len(s.secrets) == 0 {
		return nil
	}
	all := strings.Join(unescapings(text), "\n")
	isInText := func(form string) bool { return strings.Contains(all, form) }
	var kinds []string
	for value, secret := range s.secrets {
		if len(value) < shortest || strings.Contains(secret.placeholder, value) {
			continue
		}
		if slices.ContainsFunc(disguises(value), isInText) || hasPrivateLine(value, isInText) {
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
		next := html.UnescapeString(finder(findEscape).replaceAll(text, unescape))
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
	if sequence == `\"` || sequence == `\\` { // Most are.
		return sequence[1:]
	}
	if text, err := strconv.Unquote(`"` + sequence + `"`); err == nil {
		return text
	}
	return sequence[1:]
}

func disguises(value string) []string {
	forms := []string{value, strings.ReplaceAll(value, " ", "+"), hex.EncodeToString([]byte(value))}
	return append(forms, inBase64(value)...)
}

// hasPrivateLine looks for each line of a key, which may have been indented or given other line ends.
func hasPrivateLine(key string, isInText func(string) bool) bool {
	for line := range strings.Lines(key) {
		line = strings.TrimSpace(line)
		if keyLine.MatchString(line) && isInText(line) && !isPublicHalf(line, key) {
			return true
		}
	}
	return false
}

// isPublicHalf reports whether a line of a private key holds nothing but what its public key or certificate does.
func isPublicHalf(line, key string) bool {
	signer, err := ssh.ParsePrivateKey([]byte(key))
	if err != nil {
		return false
	}
	const margin = 8 // A line may begin or end with the framing around a number.
	hasLine := func(public string) bool { return strings.Contains(public, line[margin:len(line)-margin]) }
	return slices.ContainsFunc(inBase64(string(signer.PublicKey().Marshal())), hasLine)
}

// inBase64 returns what base64 text has in it if it encodes a value at any offset.
func inBase64(value string) []string {
	var forms []string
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
