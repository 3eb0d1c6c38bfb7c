package scrub

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Placeholders are those of the found secrets in a cassette. Each has the Check of the one value that
// it stands for, or else one of the words below.
type Placeholders map[string]string

const (
	// around comes before the Check of a value that is built around other secrets, with those left out.
	around = "around "
	// fresh is for a secret that is new in every run. It matches any other such secret.
	fresh = "fresh"
	// unchecked is for a secret of which no replay has told more.
	unchecked = "any"
)

func isExact(check string) bool {
	return check != fresh && check != unchecked && !strings.HasPrefix(check, around)
}

// AreExact reports whether each placeholder stands for one value, so that a replay need not know its own secrets.
func (p Placeholders) AreExact() bool {
	return !slices.ContainsFunc(slices.Collect(maps.Values(p)), func(check string) bool { return !isExact(check) })
}

// Sent is what a replay had in the place of each placeholder.
type Sent map[string]sighting

// Values returns them in order.
func (s Sent) Values() []string {
	var values []string
	for _, placeholder := range slices.Sorted(maps.Keys(s)) {
		values = append(values, s[placeholder].value)
	}
	return values
}

type sighting struct {
	value, frame string
	// isFresh says that it is a secret which has no other in it, and which the scenario does not spell out.
	isSecret, isFresh bool
}

// Check returns sixteen bits that depend on a value. They show that it has changed, and are too few to find it by.
func Check(placeholder, value string) string {
	return fmt.Sprintf("%.2x", sha256.Sum256([]byte(placeholder+"\n"+value)))
}

// Format1Placeholders returns the placeholders in the text of a cassette that does not list them.
func Format1Placeholders(text string) Placeholders {
	listed := Placeholders{}
	for _, placeholder := range core.FindAllString(Unfold(text), -1) {
		if strings.HasPrefix(placeholder, inCassette.word) {
			listed[placeholder] = unchecked
		}
	}
	return listed
}

// Mask makes the placeholders of all found secrets in scrubbed text alike.
func (s *Scrubber) Mask(text string) string {
	isVariable := func(placeholder string) bool { return strings.HasPrefix(placeholder, "Variable") }
	return MaskAll(text, append(slices.DeleteFunc(core.FindAllString(Unfold(text), -1), isVariable), s.hiddenIn(text)...))
}

// MaskAll makes some placeholders in a text alike.
func MaskAll(text string, placeholders []string) string {
	pairs := map[string]string{}
	for _, placeholder := range placeholders {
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
	return placeholdersInUnfolded(Unfold(text), placeholders)
}

func placeholdersInUnfolded(text string, placeholders []string) []string {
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
	taken    Placeholders
	last     int // the highest number so far
}

// Numbering starts a numbering that gives out none of the taken placeholders. It is not safe for concurrent use.
func (s *Scrubber) Numbering(taken Placeholders) *Numbering {
	return &Numbering{scrubber: s, renamed: map[string]string{}, values: Ties{}, taken: taken, last: len(taken)}
}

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
	var next string
	for next == "" || n.taken[next] != "" {
		n.last++
		next = standIn(value, s.secrets[value], inCassette, n.last)
	}
	n.renamed[placeholder] = next
	n.values[next] = value
}

// Placeholders returns those that have been given out, each with the strictest check that two replays bear out.
// Either may be nil. A replay has nothing but the scenario's files and the cassette. So what it sends just as
// the recording or another replay did follows from those, and may well be a setting.
func (n *Numbering) Placeholders(replayed, again Sent) Placeholders {
	s := n.scrubber
	s.lock()
	defer s.mu.Unlock()
	listed := Placeholders{}
	for placeholder, value := range n.values {
		sent, frame := replayed[placeholder], s.frameOf(value, nil)
		hasOthers := strings.Contains(frame, Masked)
		isSteady := sent.value != "" && sent.value == again[placeholder].value
		switch {
		case sent.value == placeholder: // Only the server knew it.
			listed[placeholder] = Check(placeholder, placeholder)
		case (sent.value == value || sent.value == frame || isSteady) && !s.touchesVariable(value):
			listed[placeholder] = Check(placeholder, sent.value)
		case hasOthers && sent.frame == frame && !s.touchesVariable(frame):
			listed[placeholder] = around + Check(placeholder, frame)
		case sent.isFresh:
			listed[placeholder] = fresh
		default:
			listed[placeholder] = unchecked
		}
	}
	return listed
}

// touchesVariable reports whether a value holds a secret variable or is part of one. Another run may
// set that otherwise, and no check may tell of it.
func (s *Scrubber) touchesVariable(value string) bool {
	value = strings.ToLower(value)
	for known, secret := range s.secrets {
		known = strings.ToLower(known)
		if secret.origin == variable && len(known) >= shortest && (strings.Contains(value, known) || strings.Contains(known, value)) {
			return true
		}
	}
	return false
}
