package scrub

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Placeholders are those of the found secrets in a cassette. Each has the check of the one value that
// it stands for, or else Any.
type Placeholders map[string]string

// Any is in place of a check for a secret that is new in every run.
const Any = "any"

// Check returns sixteen bits that depend on a value. They show that it has changed, and are too few to find it by.
func Check(placeholder, value string) string {
	return fmt.Sprintf("%.2x", sha256.Sum256([]byte(placeholder+"\n"+value)))
}

// Format1Placeholders returns the placeholders in the text of a cassette that does not list them.
func Format1Placeholders(text string) Placeholders {
	listed := Placeholders{}
	for _, placeholder := range core.FindAllString(unfold(text), -1) {
		if strings.HasPrefix(placeholder, inCassette.word) {
			listed[placeholder] = Any
		}
	}
	return listed
}

// Mask replaces every placeholder of a found secret that has no special form, or is of this scrubber, with one and the same.
func (s *Scrubber) Mask(text string) string {
	pairs := map[string]string{}
	for _, placeholder := range core.FindAllString(unfold(text), -1) {
		if !strings.HasPrefix(placeholder, "Variable") {
			pairs[placeholder] = Masked
		}
	}
	for _, placeholder := range s.hiddenIn(text) {
		pairs[placeholder] = Masked
	}
	return newSwap(pairs).apply(text)
}

// Masked is what Mask writes.
const Masked = "Redacted0000Secret"

func (s *Scrubber) hiddenIn(text string) []string {
	s.lock()
	defer s.mu.Unlock()
	return placeholdersIn(text, slices.Collect(maps.Keys(s.hidden)))
}

// placeholdersIn returns those of the placeholders that stand in text, in order, those inside base64 last.
func placeholdersIn(text string, placeholders []string) []string {
	if len(placeholders) == 0 {
		return nil
	}
	text = unfold(text)
	places := map[string]int{}
	for _, placeholder := range placeholders {
		if at := strings.Index(text, markOf(placeholder)); at >= 0 {
			places[placeholder] = at
		}
	}
	return slices.SortedFunc(maps.Keys(places), func(a, b string) int { return places[a] - places[b] })
}

// A Numbering gives found secrets their placeholders for a cassette, in the order in which it meets them.
// So a cassette does not depend on the order in which they were found.
type Numbering struct {
	scrubber *Scrubber
	renamed  map[string]string // the cassette's placeholders, by the scrubber's
	values   Ties
}

// Numbering starts a numbering. It is not safe for concurrent use.
func (s *Scrubber) Numbering() *Numbering { return &Numbering{s, map[string]string{}, Ties{}} }

// Text returns scrubbed text with the cassette's placeholders in it.
func (n *Numbering) Text(scrubbed string) string {
	pairs := map[string]string{}
	for _, placeholder := range n.scrubber.hiddenIn(scrubbed) {
		if n.renamed[placeholder] == "" {
			n.number(placeholder)
		}
		pairs[placeholder] = n.renamed[placeholder]
	}
	return newSwap(pairs).apply(scrubbed)
}

func (n *Numbering) number(placeholder string) {
	s := n.scrubber
	s.lock()
	defer s.mu.Unlock()
	value := s.hidden[placeholder]
	next := standIn(value, s.secrets[value].origin, inCassette, len(n.renamed)+1)
	n.renamed[placeholder] = next
	n.values[next] = value
}

// Placeholders returns those that have been given out. A secret gets a check if a replay, which has
// nothing but the scenario's files, has sent the very same. Such a value follows from those files,
// and may well be a setting. With no replay, or for any other secret, any value will do.
func (n *Numbering) Placeholders(replayed Ties) Placeholders {
	listed := Placeholders{}
	for placeholder, value := range n.values {
		listed[placeholder] = Any
		if replayed[placeholder] == value && !n.scrubber.holdsVariable(value) {
			listed[placeholder] = Check(placeholder, value)
		}
	}
	return listed
}

// holdsVariable reports whether a value is built around a secret variable, which another run may set otherwise.
func (s *Scrubber) holdsVariable(value string) bool {
	s.lock()
	defer s.mu.Unlock()
	for known, secret := range s.secrets {
		if secret.origin == variable && len(known) >= shortest && strings.Contains(strings.ToLower(value), strings.ToLower(known)) {
			return true
		}
	}
	return false
}
