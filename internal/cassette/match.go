package cassette

import (
	"fmt"
	"sync"

	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/scrub"
)

// A sending is a request that is to be answered, with the forms of it that have been worked out so far.
type sending struct {
	raw, plain          protocol.Request // as it came, and normal with no secret replaced
	spelling, operation string           // of plain
	tree                func() any       // of plain
	fresh               []string         // what this run may have made up
	spellings           map[string]string
}

// A fit is a recorded exchange whose request is the one that was sent, given these secrets and made-up values.
type fit struct {
	*entry
	sending *sending
	guess   scrub.Guess
	ties    scrub.Ties
}

// A matcher compares requests with those of one cassette.
type matcher struct {
	cassette  *Cassette
	pairing   *scrub.Pairing
	madeUp    *madeUp
	accountOf AccountOf
}

// receive takes a request, and gives it the recorded values in the place of those that have been paired with them.
func (m matcher) receive(r protocol.Request) *sending {
	s := newSending(addressed(r, m.accountOf).Rewrite(m.madeUp.hide))
	s.fresh = m.madeUp.fresh(s.spelling)
	return s
}

func newSending(r protocol.Request) *sending {
	s := &sending{raw: r, plain: normal(r, asIs), spellings: map[string]string{}}
	s.spelling, s.operation = spell(s.plain), operationOf(s.plain)
	s.tree = sync.OnceValue(func() any { return properties(s.plain) })
	return s
}

// pair returns a request with the made-up values of a recorded one in the place of its own, if it has as many.
func (m matcher) pair(e *entry, s *sending) (*sending, scrub.Ties) {
	ties, ok := pairUp(m.madeUp.untied(e.madeUp), s.fresh)
	if !ok || len(ties) == 0 {
		return s, nil
	}
	return newSending(s.raw.Rewrite(ties.Hider())), ties
}

// guess returns what the placeholders of a recorded request would have to stand for.
func (m matcher) guess(e *entry, s *sending) scrub.Guess {
	return m.pairing.Guess(e.placeholders, func() any { return properties(e.Request) }, s.tree)
}

// match reports whether a request is a recorded one.
func (m matcher) match(e *entry, s *sending) (fit, bool) {
	if e.operation != s.operation || !m.sameDestination(e.Request.To, s.plain.To) {
		return fit{}, false
	}
	s, ties := m.pair(e, s)
	f := fit{entry: e, sending: s, ties: ties}
	if len(e.placeholders) == 0 {
		return f, e.spelling == s.spelling
	}
	f.guess = m.guess(e, s)
	key := fmt.Sprintf("%q", f.guess.Ties)
	if s.spellings[key] == "" {
		s.spellings[key] = spell(normal(s.raw, f.guess.Ties.Hider()))
	}
	return f, s.spellings[key] == e.spelling && m.pairing.Admits(f.guess)
}

// fits returns those of the entries that a request matches. It leaves out any with more placeholders than another,
// since a placeholder that is not yet tied would take a value that is recorded as it is.
func (m matcher) fits(entries []*entry, s *sending) []fit {
	var fits []fit
	for _, e := range entries {
		if len(fits) > 0 && len(e.placeholders) > len(fits[0].placeholders) {
			continue
		}
		f, ok := m.match(e, s)
		if ok && len(fits) > 0 && len(e.placeholders) < len(fits[0].placeholders) {
			fits = nil
		}
		if ok {
			fits = append(fits, f)
		}
	}
	return fits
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
