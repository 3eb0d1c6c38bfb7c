package cassette

import (
	"fmt"
	"sync"

	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/traffic"
)

// An entry is one recorded exchange.
type entry struct {
	traffic.Call
	index, segment int
	step           string
	spelling       string
	placeholders   []string // in its request
	// point is a read's point in life, and watches the subjects that go into that.
	point   string
	watches []string
	// settled says that a read is known to have come after every write of its step.
	settled bool
	sent    bool
}

// A sending is a request that is to be answered, with the forms of it that have been worked out so far.
type sending struct {
	raw, plain protocol.Request // as it came, and normal with no secret replaced
	spelling   string           // of plain
	tree       func() any       // of plain
	spellings  map[string]string
}

// A matcher compares requests with those of one cassette.
type matcher struct {
	cassette  *Cassette
	pairing   *scrub.Pairing
	accountOf AccountOf
}

// comparable returns a request without what the cassette's format cannot compare.
func (m matcher) comparable(r protocol.Request) protocol.Request {
	if m.cassette.format == 1 {
		return asInFormat1(r)
	}
	return r
}

func (m matcher) receive(r protocol.Request) *sending {
	s := &sending{raw: m.comparable(addressed(r, m.accountOf)), spellings: map[string]string{}}
	s.plain = normal(s.raw, asIs)
	s.spelling = spell(s.plain)
	s.tree = sync.OnceValue(func() any { return properties(s.plain) })
	return s
}

// guess returns what the placeholders of a recorded request would have to stand for.
func (m matcher) guess(e *entry, s *sending) scrub.Guess {
	return m.pairing.Guess(e.placeholders, func() any { return properties(e.Request) }, s.tree)
}

// hider returns the function that replaces the guessed secrets as the recording replaced its own.
func (m matcher) hider(g scrub.Guess) func(string) string {
	if m.cassette.format == 1 {
		return g.Ties.Format1Hider()
	}
	return g.Ties.Hider()
}

// match reports whether a request is a recorded one, and with which secrets in the place of its placeholders.
func (m matcher) match(e *entry, s *sending) (scrub.Guess, bool) {
	if e.Request.Method != s.plain.Method || !m.sameDestination(e.Request.To, s.plain.To) {
		return scrub.Guess{}, false
	}
	if len(e.placeholders) == 0 {
		return scrub.Guess{}, e.spelling == s.spelling
	}
	g := m.guess(e, s)
	key := fmt.Sprintf("%q", g.Ties)
	if s.spellings[key] == "" {
		s.spellings[key] = spell(normal(s.raw, m.hider(g)))
	}
	isSame := s.spellings[key] == e.spelling
	if !isSame && m.cassette.format == 1 {
		// It may have a value in an encoding that was not looked into then.
		isSame = s.spellings[key] == spell(normal(e.Request, m.hider(g)))
	}
	return g, isSame && m.pairing.Admits(g)
}

// sameDestination compares as much as the recording knew.
func (m matcher) sameDestination(recorded, sent protocol.Destination) bool {
	return m.sameAccount(recorded.Account, sent.Account) && (recorded.Region == "" || recorded.Region == sent.Region)
}

func (m matcher) sameAccount(recorded, sent string) bool {
	if recorded == "" || recorded == sent {
		return true
	}
	// The id may be that of a secret variable.
	if m.pairing.Restore(recorded) == sent {
		return true
	}
	return m.cassette.Accounts[recorded] == scrub.Check(recorded, sent)
}
