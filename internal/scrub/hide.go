package scrub

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reapply/reapply/internal/jsonval"
)

// Hide marks a secret that was found in traffic or the environment. What says what it is, for errors.
func (s *Scrubber) Hide(value, what string) { s.hideParts(value, what, found) }

// Generated is Hide for a secret whose placeholder is to be as long, since a replay will use that in its place.
func (s *Scrubber) Generated(value, what string) { s.hideParts(value, what, generated) }

func (s *Scrubber) hideParts(value, what string, from origin) {
	s.lock()
	defer s.mu.Unlock()
	for _, part := range partsOf(value, from) {
		s.hide(part, what)
	}
}

// Marked takes a value that Terraform calls sensitive. Terraform marks much that is no secret, such as
// a bucket's name in an SSM parameter, so isOpen says which values it also shows unmarked.
// A value that is built around a secret keeps any text that the scenario spells out, if the secret came first.
func (s *Scrubber) Marked(value, what string, isOpen func(string) bool) {
	s.lock()
	defer s.mu.Unlock()
	for _, part := range partsOf(value, marked) {
		if part.origin == marked && isOpen(part.value) {
			s.reveal(part.value)
		}
		s.hide(part, what)
	}
}

// Reveal takes back each value that is hidden only because it is marked, if published text spells it out
// and isOrdinary agrees.
func (s *Scrubber) Reveal(isOrdinary func(value string) bool) {
	s.lock()
	defer s.mu.Unlock()
	for value, secret := range s.secrets {
		if secret.origin == marked && strings.Contains(s.public, value) && isOrdinary(value) {
			s.reveal(value)
		}
	}
}

func (s *Scrubber) reveal(value string) {
	s.ordinary[value] = true
	if s.secrets[value].origin == marked {
		delete(s.secrets, value)
		s.swap = nil
	}
}

// A part is a value that is replaced as a whole.
type part struct {
	value  string
	origin origin
}

// partsOf returns what to replace in a secret so that it keeps its form. Of JSON that is each value,
// and of base64 the text that it encodes. A configuration may well use such a part by itself.
func partsOf(value string, from origin) []part {
	if text, ok := encodedText(value); ok {
		return partsOf(text, from)
	}
	document, _ := jsonval.Parse(value)
	switch document.(type) {
	case map[string]any, []any:
	default:
		return []part{{value, from}}
	}
	if from == marked && isSchema(document) {
		return nil
	}
	var parts []part
	for _, leaf := range jsonval.Leaves(document) {
		text := Scalar(leaf.Value)
		if from, ok := originOf(fieldName(leaf.At), text); ok {
			parts = append(parts, partsOf(text, from)...)
		} else if len(text) >= shortest {
			parts = append(parts, partsOf(text, marked)...)
		}
	}
	return parts
}

// isSchema reports whether a document is a resource's schema, which the aws provider marks only to keep it out of plans.
func isSchema(document any) bool {
	keys := jsonval.Keys(document)
	return slices.Contains(keys, "typeName") && slices.Contains(keys, "properties")
}

// Scalar returns the text of a string or a number, and "" for any other value.
func Scalar(v any) string {
	switch v := v.(type) {
	case string:
		return v
	case json.Number:
		return v.String()
	}
	return ""
}

// encodedText returns the readable text that a value encodes in base64, if it does. A short value may do so by chance.
func encodedText(value string) (string, bool) {
	text, err := decodeRun(value)
	isUnreadable := func(r rune) bool { return !unicode.IsPrint(r) && !unicode.IsSpace(r) }
	isText := utf8.ValidString(text) && !strings.ContainsFunc(text, isUnreadable)
	return text, err == nil && len(text) >= 2*shortest && isText && !strings.ContainsAny(value, "\r\n")
}

func (s *Scrubber) hide(p part, what string) {
	if known, ok := s.secrets[p.value]; ok {
		known.origin = min(known.origin, p.origin)
		s.secrets[p.value] = known
		return
	}
	if isStandIn(p.value) || s.isPlaceholder(p.value) || isPartOfStandIns(p.value) {
		return
	}
	if p.origin == marked && (s.isOrdinary(p.value) || s.onlyWrapsSecrets(p.value)) {
		return
	}
	hidden := secret{what: what, origin: p.origin, isGenerated: p.origin == generated}
	hidden.placeholder = standIn(p.value, hidden, inMemory, len(s.hidden)+1)
	s.hidden[hidden.placeholder] = p.value
	s.add(p.value, hidden)
}

// hideRecased hides each known secret that stands in text in upper or lower case. A short one might by chance.
func (s *Scrubber) hideRecased(text string) {
	s.lock()
	defer s.mu.Unlock()
	for _, value := range slices.Sorted(maps.Keys(s.secrets)) {
		known := s.secrets[value]
		if known.origin == renamed || len(value) < 2*shortest {
			continue
		}
		for _, recased := range []string{strings.ToUpper(value), strings.ToLower(value)} {
			if recased != value && strings.Contains(text, recased) {
				s.hide(part{recased, max(found, known.origin)}, known.what)
			}
		}
	}
}

// plainWords matches a value such as "production", "Read only" or "MULTI_AZ".
var plainWords = regexp.MustCompile(`^([A-Za-z][a-z]{0,11}([-_ ][a-z]{1,12})?|[A-Z]{1,12}(_[A-Z]{1,12})*)$`)

// isOrdinary reports whether a marked value would stand all over the traffic without being the secret.
func (s *Scrubber) isOrdinary(value string) bool {
	isCommon := len(value) < shortest || plainWords.MatchString(value)
	return s.ordinary[value] || isSetting(value) || isCommon && strings.Contains(s.public, value)
}

// onlyWrapsSecrets reports whether a value is nothing but other secrets, and text that the scenario spells out.
func (s *Scrubber) onlyWrapsSecrets(value string) bool {
	frame := s.frameOf(value, nil)
	if !strings.Contains(frame, Masked) {
		return false
	}
	for piece := range strings.SplitSeq(frame, Masked) {
		if len(piece) >= shortest && !strings.Contains(s.public, piece) {
			return false
		}
	}
	return true
}

// frameOf returns a value with Masked in the place of each secret in it that may be another in a
// replay, and of each of the placeholders. What has been renamed is as a replay would have it.
func (s *Scrubber) frameOf(value string, placeholders []string) string {
	unfolded := value + "\n" + Unfold(value)
	pairs := map[string]string{}
	for known, secret := range s.secrets {
		switch {
		case known == value || !strings.Contains(unfolded, known):
		case secret.origin == renamed:
			pairs[known] = secret.placeholder
		case secret.origin == variable || !strings.Contains(s.public, known):
			pairs[known] = Masked
		}
	}
	for _, placeholder := range placeholdersIn(value, placeholders) {
		pairs[placeholder] = Masked
	}
	return newSwap(pairs).apply(value)
}
