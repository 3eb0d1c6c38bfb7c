package scrub

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
)

// Ties are the values of one replay, by the placeholders that a cassette has for them.
type Ties map[string]string

// Hider returns a function that replaces the tied values with their placeholders, as the recording did with its own.
func (t Ties) Hider() func(string) string { return t.swap().apply }

// Format1Hider is Hider for a cassette of format 1.
func (t Ties) Format1Hider() func(string) string {
	swap := t.swap()
	swap.anyForm = true
	return swap.apply
}

func (t Ties) swap() *swap {
	pairs := map[string]string{}
	for _, placeholder := range slices.Sorted(maps.Keys(t)) {
		pairs[t[placeholder]] = placeholder
	}
	return newSwap(pairs)
}

// A Pairing ties a cassette's placeholders to the secrets of one replay, one to one.
// So a cassette holds no password, yet replay notices a provider that sends the old one in place of the new.
// It goes by the cassette alone, and so works whatever the rules for finding secrets were.
type Pairing struct {
	scrubber *Scrubber
	listed   Placeholders
	all      []string // the keys of listed
	ties     Ties
	// inside are the placeholders whose value was cut out of longer text, and so may have taken some of that along.
	inside map[string]bool
	// echoes are the values that were sent, by the recorded ones with a placeholder in them.
	echoes map[string]string
	// restored holds what Restore has made of each answer since the last new echo.
	restored map[string]restoration
}

// A restoration is an answer with the values of some ties in it.
type restoration struct {
	placeholders []string
	ties         Ties
	text         string
}

// Pairing starts an empty pairing. It is not safe for concurrent use.
func (s *Scrubber) Pairing(listed Placeholders) *Pairing {
	return &Pairing{
		scrubber: s, listed: listed, all: slices.Collect(maps.Keys(listed)),
		ties: Ties{}, inside: map[string]bool{}, echoes: map[string]string{}, restored: map[string]restoration{},
	}
}

// variablePlaceholders each begin with fixed text, which makes them quick to look for.
var variablePlaceholders = []*regexp.Regexp{regexp.MustCompile(`Variable\d{4,}Secret`), regexp.MustCompile(`9000000\d{5}`)}

// In returns the placeholders in recorded text, those of variables among them.
func (p *Pairing) In(recorded string) []string {
	var variables []string
	unfolded := Unfold(recorded)
	for _, placeholder := range variablePlaceholders {
		variables = append(variables, placeholder.FindAllString(unfolded, -1)...)
	}
	slices.Sort(variables)
	return append(placeholdersInUnfolded(unfolded, p.all), slices.Compact(variables)...)
}

// known returns the ties that these placeholders have by now.
func (p *Pairing) known(placeholders []string) Ties {
	p.scrubber.lock()
	defer p.scrubber.mu.Unlock()
	ties := Ties{}
	for _, placeholder := range placeholders {
		if value := cmp.Or(p.ties[placeholder], p.scrubber.variables[placeholder]); value != "" {
			ties[placeholder] = value
		}
	}
	return ties
}

// Guess returns the values that the placeholders of a recorded tree would need for it to equal one that was sent.
// Those that are tied already stay so. It is for the caller to see whether the two then do equal.
func (p *Pairing) Guess(placeholders []string, recorded, sent func() any) Guess {
	g := Guess{Ties: p.known(placeholders), inside: map[string]bool{}}
	for _, placeholder := range placeholders {
		if p.listed[placeholder] != "" && g.Ties[placeholder] == "" {
			g.placeholders = placeholders
			g.from(recorded(), sent())
			break
		}
	}
	// A variable that this replay lacks stands for nothing.
	maps.DeleteFunc(g.Ties, func(placeholder, _ string) bool {
		return p.listed[placeholder] == "" && len(p.known([]string{placeholder})) == 0
	})
	return g
}

// Admits reports whether a guess gives each placeholder a value of its own, and the one that its check asks for.
func (p *Pairing) Admits(g Guess) bool { return len(p.Refused(g)) == 0 }

// Refused returns the placeholders for which Admits does not hold.
func (p *Pairing) Refused(g Guess) []string {
	var refused []string
	for placeholder, value := range g.Ties {
		check := p.listed[placeholder]
		if check == "" || p.ties[placeholder] != "" {
			continue
		}
		isOther := isExact(check) && check != Check(placeholder, value)
		if isOther || p.isTaken(value, placeholder, p.ties) || p.isTaken(value, placeholder, g.Ties) {
			refused = append(refused, placeholder)
		}
	}
	return refused
}

// isTaken reports whether a value is tied to another found secret's placeholder.
func (p *Pairing) isTaken(value, placeholder string, ties Ties) bool {
	for other, otherValue := range ties {
		if other != placeholder && otherValue == value && p.listed[other] != "" {
			return true
		}
	}
	return false
}

// Accept ties the placeholders as a guess has them.
func (p *Pairing) Accept(g Guess) {
	for placeholder, value := range g.Ties {
		if p.listed[placeholder] != "" && p.ties[placeholder] == "" {
			p.ties[placeholder] = value
			p.inside[placeholder] = g.inside[placeholder]
		}
	}
}

// Restore puts this replay's secrets into a recorded answer. One that only the server knew stays a placeholder.
func (p *Pairing) Restore(recorded string) string {
	if r, isKnown := p.restored[recorded]; isKnown && maps.Equal(r.ties, p.known(r.placeholders)) {
		return r.text
	}
	placeholders := p.In(recorded)
	for _, placeholder := range placeholders {
		if p.listed[placeholder] != "" && p.ties[placeholder] == "" {
			p.ties[placeholder] = placeholder
		}
	}
	ties := p.known(placeholders)
	swap := newSwap(ties)
	swap.echoes = p.echoes
	text := swap.apply(recorded)
	p.restored[recorded] = restoration{placeholders, ties, text}
	return text
}

// Echo takes the trees of a recorded request and of the one that matched it. Wherever an answer repeats
// a value of the first, Restore then gives the second's very bytes, however it had escaped its secrets.
func (p *Pairing) Echo(recorded, sent any) {
	for _, leaf := range jsonval.Leaves(recorded) {
		from, _ := leaf.Value.(string)
		other, _ := leaf.At.Get(sent)
		if to, _ := other.(string); to != "" && to != from && to != p.echoes[from] && len(p.In(from)) > 0 {
			p.echoes[from] = to
			clear(p.restored)
		}
	}
}

// Sent returns what the placeholders have been tied to. Ask once all of the replay's secrets are known.
func (p *Pairing) Sent() Sent {
	s := p.scrubber
	s.lock()
	defer s.mu.Unlock()
	sent := Sent{}
	for placeholder, value := range p.ties {
		_, isSecret := s.secrets[value]
		frame := s.frameOf(value, p.all)
		isFresh := isSecret && frame == value && !strings.Contains(s.public, value)
		sent[placeholder] = sighting{value: value, frame: frame, isSecret: isSecret, isFresh: isFresh}
	}
	return sent
}

// Misfits returns the placeholders whose value has turned out not to be what their check asks for,
// as when "pw=SECRET" has become "pw=SECRET;ssl=off". Ask once all of the replay's secrets are known.
func (p *Pairing) Misfits() []string {
	var misfits []string
	for placeholder, sent := range p.Sent() {
		var fits bool
		switch check := p.listed[placeholder]; {
		case isExact(check) || sent.value == placeholder:
			fits = true
		case check == fresh:
			fits = sent.isFresh
		case check == unchecked:
			fits = sent.isSecret || !p.inside[placeholder]
		default:
			fits = check == around+Check(placeholder, sent.frame)
		}
		if !fits {
			misfits = append(misfits, placeholder)
		}
	}
	slices.Sort(misfits)
	return misfits
}
