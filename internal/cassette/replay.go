package cassette

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"sync"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/traffic"
)

// A Replayer is a transport that answers from a cassette and nothing else.
type Replayer struct {
	matcher
	onMiss  func(description string)
	entries []*entry
	// The entries are in exactly one of these: by their spelling, or by their operation if they have placeholders.
	bySpelling, byOperation map[string][]*entry

	mu        sync.Mutex
	life      life
	place     Place
	segment   int // of the current step; -1 if it has none
	reached   int // the latest segment begun
	lastWrite int // the segment of the latest write that changed something
}

// NewReplayer prepares c for one replay. Call Begin before each step.
//
// Requests compare by meaning, with this run's secrets in the place of the cassette's placeholders.
// Each recorded write answers once, within its own step and in any order. A read gets an answer that was
// recorded at the same point in the life of what it reads: from this step if there is one, else from
// an earlier step, provided that nothing at all has been written since.
// Any other request is a miss. It gets an HTTP 400, and onMiss gets a description of it.
func NewReplayer(c *Cassette, scrubber *scrub.Scrubber, accountOf AccountOf, onMiss func(description string)) *Replayer {
	r := &Replayer{
		matcher: matcher{cassette: c, pairing: scrubber.Pairing(c.Secrets), accountOf: accountOf},
		onMiss:  onMiss, bySpelling: map[string][]*entry{}, byOperation: map[string][]*entry{},
		life: life{}, segment: -1, reached: -1, lastWrite: -1,
	}
	calls := traffic.Calls(exchangesOf(c.Segments))
	for n, segment := range c.Segments {
		own := calls[len(r.entries):][:len(segment.Exchanges)]
		for i, settled := range settledCalls(own) {
			r.add(&entry{Call: own[i], index: len(r.entries), segment: n, step: segment.Step, settled: settled})
		}
	}
	r.placeReads()
	return r
}

func (r *Replayer) add(e *entry) {
	e.Request = r.comparable(e.Request)
	e.spelling = spell(e.Request)
	e.placeholders = r.pairing.In(e.spelling)
	r.entries = append(r.entries, e)
	if len(e.placeholders) == 0 {
		r.bySpelling[e.spelling] = append(r.bySpelling[e.spelling], e)
	} else {
		operation := e.Request.Operation()
		r.byOperation[operation] = append(r.byOperation[operation], e)
	}
}

// settledCalls says of each call of a step whether no write can have come after it. Only the order within a lane is known.
func settledCalls(calls []traffic.Call) []bool {
	lanes := assignLanes(calls, asIs)
	lastWrites := map[string]int{} // by lane
	for i, call := range calls {
		if changesSomething(call) {
			lastWrites[lanes[i]] = i
		}
	}
	settled := make([]bool, len(calls))
	for i := range calls {
		last, hasWrites := lastWrites[lanes[i]]
		settled[i] = len(lastWrites) == 0 || len(lastWrites) == 1 && hasWrites && last < i
	}
	return settled
}

func changesSomething(c traffic.Call) bool {
	return !c.Request.IsRead() && c.Response.Status < http.StatusBadRequest
}

// placeReads gives each read its point in life.
func (r *Replayer) placeReads() {
	subjects := map[string][]string{} // by spelling
	for _, e := range r.entries {
		// A successful answer knows the primary identifier, whichever one was asked for.
		if _, seen := subjects[e.spelling]; e.Request.IsRead() && (!seen || e.Response.Status == http.StatusOK) {
			subjects[e.spelling] = watches(e.Call)
		}
	}
	recorded := life{}
	for _, e := range r.entries {
		if e.Request.IsRead() {
			e.watches = subjects[e.spelling]
			e.point = recorded.point(r.cassette.Segments[e.segment].Changes, e.watches)
		} else {
			recorded.pass(e.index, affects(e.Call))
		}
	}
}

// Begin moves to the segment of the next step.
func (r *Replayer) Begin(place Place) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.place, r.segment = place, -1
	// Steps that differ only in a secret are alike in a cassette, so those that are still to come go first.
	segments := r.cassette.Segments
	for i := range segments {
		n := (r.reached + 1 + i) % len(segments)
		if segments[n].Occurrence == place.Occurrence && isStep(segments[n].Step, place.Step) {
			r.segment = n
			r.reached = max(r.reached, n)
			return
		}
	}
}

var secretInStep = regexp.MustCompile(scrub.Masked + `|Variable\d{4,}Secret|9000000\d{5}`)

// isStep reports whether a step is the recorded one, in whose text any secret has been replaced.
func isStep(recorded, step string) bool {
	if !secretInStep.MatchString(recorded) {
		return recorded == step
	}
	pattern := secretInStep.ReplaceAllString(regexp.QuoteMeta(recorded), ".+")
	matches, _ := regexp.MatchString("^"+pattern+"$", step)
	return matches
}

// RoundTrip answers req as recorded, or with an HTTP 400 for a miss.
func (r *Replayer) RoundTrip(req *http.Request) (*http.Response, error) {
	request, err := traffic.ReadRequest(req)
	if err != nil {
		return nil, err
	}
	s := r.receive(request)

	r.mu.Lock()
	defer r.mu.Unlock()
	e, guess := r.find(s)
	if e == nil {
		r.onMiss(r.describeMiss(s))
		return traffic.Refuse(req, "ReapplyCassetteMiss", "the cassette has no answer to this request"), nil
	}
	r.pairing.Accept(guess)
	if len(e.placeholders) > 0 {
		r.pairing.Echo(properties(e.Request), s.tree())
	}
	e.sent = true
	if changesSomething(e.Call) {
		r.life.pass(e.index, affects(e.Call))
		r.lastWrite = r.segment
	}
	return e.Response.Rewrite(r.pairing.Restore).HTTP(req), nil
}

// find returns the first answer of this step that has not been given yet. For a read, failing that, it is the latest before.
func (r *Replayer) find(s *sending) (answer *entry, guess scrub.Guess) {
	candidates := slices.Concat(r.bySpelling[s.spelling], r.byOperation[s.plain.Operation()])
	slices.SortFunc(candidates, func(a, b *entry) int { return a.index - b.index })
	for _, e := range candidates {
		if !r.isDue(e) {
			continue
		}
		g, ok := r.match(e, s)
		if !ok {
			continue
		}
		answer, guess = e, g
		if e.segment == r.segment && !e.sent {
			break
		}
	}
	return answer, guess
}

// isDue reports whether an entry may answer now.
func (r *Replayer) isDue(e *entry) bool {
	if !e.Request.IsRead() {
		return e.segment == r.segment && !e.sent
	}
	return (e.segment == r.segment || r.stillHolds(e)) && e.point == r.life.point(r.place.Changes, e.watches)
}

// stillHolds reports whether the answer to a read in another step may serve in this one. A write to
// one resource can change how another reads, so any write at all rules that out.
func (r *Replayer) stillHolds(e *entry) bool {
	isFinal := e.Operation == cloudcontrol.GetResourceRequestStatus
	return e.segment <= r.reached && (isFinal || e.settled && r.lastWrite <= e.segment)
}

// Secrets returns what this replay has sent in the place of the cassette's placeholders.
func (r *Replayer) Secrets() scrub.Sent {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.pairing.Sent()
}

// Misfits describes what shows only when a replay has ended: the recorded writes that were never sent,
// and the requests in which something else than the same kind of secret stood in the place of one.
func (r *Replayer) Misfits() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	var misfits []string
	for _, e := range r.entries {
		if !e.sent && !e.Request.IsRead() {
			misfits = append(misfits, describeUnsent(e))
		}
	}
	for _, placeholder := range r.pairing.Misfits() {
		e := r.entries[slices.IndexFunc(r.entries, func(e *entry) bool { return slices.Contains(e.placeholders, placeholder) })]
		const format = "%s, in the step %q, differs from the recording by more than a secret, in:%s"
		misfits = append(misfits, fmt.Sprintf(format, e.Request, e.step, list(placesOf([]string{placeholder}, e.Request))))
	}
	return misfits
}
