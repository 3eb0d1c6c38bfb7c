package scrub

import (
	"fmt"
	"maps"
	"strings"
)

// tokens returns the placeholders of found secrets in text, in order, those inside base64 last.
func tokens(text string) []string {
	found := token.FindAllString(text, -1)
	for _, run := range base64Text.piece.FindAllString(text, -1) {
		if decoded, err := base64Text.decode(run); err == nil {
			found = append(found, tokens(decoded)...)
		}
	}
	return found
}

// Mask makes the placeholders of all found secrets in scrubbed text alike.
func Mask(text string) string {
	pairs := map[string]string{}
	for _, t := range tokens(text) {
		pairs[t] = "Redacted0000Secret"
	}
	return newSwap(pairs).apply(text)
}

// Renumber returns a function that numbers found secrets in the order in which it meets them, so
// that a cassette does not depend on the order in which they were learnt.
func Renumber() func(scrubbed string) string {
	numbers := map[string]string{}
	return func(text string) string {
		pairs := map[string]string{}
		for _, t := range tokens(text) {
			if numbers[t] == "" {
				numbers[t] = fmt.Sprintf("Redacted%04dSecret", len(numbers)+1)
			}
			pairs[t] = numbers[t]
		}
		return newSwap(pairs).apply(text)
	}
}

// A Pairing ties a cassette's placeholders to the secrets of one replay, one to one.
// So a cassette holds no password, yet replay notices a provider that sends the old one in place of the new.
type Pairing struct {
	scrubber *Scrubber
	values   map[string]string // by recorded placeholder
}

// Pairing starts an empty pairing. It is not safe for concurrent use.
func (s *Scrubber) Pairing() *Pairing { return &Pairing{s, map[string]string{}} }

// Pair ties the secrets in a recorded request to those in a scrubbed one that equals it under Mask.
// If that contradicts an earlier pair, it changes nothing and returns false.
func (p *Pairing) Pair(recorded, sent string) bool {
	placeholders, secrets := tokens(recorded), tokens(sent)
	if len(placeholders) == 0 || len(placeholders) != len(secrets) {
		return len(placeholders) == len(secrets)
	}
	values := maps.Clone(p.values)
	p.scrubber.mu.Lock()
	defer p.scrubber.mu.Unlock()
	for i, placeholder := range placeholders {
		value := secrets[i]
		if strings.HasPrefix(value, "Hidden") {
			value = p.scrubber.hidden[value]
		}
		for other, otherValue := range values {
			if (other == placeholder) != (otherValue == value) {
				return false
			}
		}
		values[placeholder] = value
	}
	p.values = values
	return true
}

// Restore puts this replay's secrets into a recorded answer. One that only the server knew stays a placeholder.
func (p *Pairing) Restore(recorded string) string {
	pairs := map[string]string{}
	for _, placeholder := range tokens(recorded) {
		if p.values[placeholder] == "" {
			p.values[placeholder] = placeholder
		}
		pairs[placeholder] = p.values[placeholder]
	}
	p.scrubber.mu.Lock()
	maps.Copy(pairs, p.scrubber.variables)
	p.scrubber.mu.Unlock()
	return newSwap(pairs).apply(recorded)
}
