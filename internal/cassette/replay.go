package cassette

import (
	"net/http"
	"slices"
	"sync"

	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/traffic"
)

// A Replayer is a transport that answers from a cassette and nothing else.
type Replayer struct {
	scrubber *scrub.Scrubber
	onMiss   func(description string)
	entries  []*entry
	segments map[Place]int // indices, by step and occurrence
	writes   map[writeKey][]*entry
	reads    map[string]*read

	mu      sync.Mutex
	pairing *scrub.Pairing
	life    life
	place   Place
	segment int // of the current step; -1 if it has none
	reached int // the latest segment begun
}

// An entry is one recorded exchange.
type entry struct {
	traffic.Call
	index, segment int
	step           string
	host           uint64 // the state of its host when it was recorded
	sent           bool
}

type writeKey struct {
	segment int
	key     string
}

// A read holds every recorded answer to one request.
type read struct {
	watches []string
	answers map[string][]*entry // by point in life, in order
}

// NewReplayer prepares c for one replay. Call Begin before each step.
//
// Requests compare by meaning, after the scrubber has replaced their secrets. Each recorded write
// answers once, within its own step and in any order. A read gets an answer that was recorded at the
// same point in the life of what it reads: from this step if there is one, else from an earlier step.
// Any other request is a miss. It gets an HTTP 400, and onMiss gets a description of it.
func NewReplayer(c *Cassette, scrubber *scrub.Scrubber, onMiss func(description string)) *Replayer {
	r := &Replayer{
		scrubber: scrubber, onMiss: onMiss, pairing: scrubber.Pairing(), life: life{}, segment: -1, reached: -1,
		segments: map[Place]int{}, writes: map[writeKey][]*entry{}, reads: map[string]*read{},
	}
	var exchanges []traffic.Exchange
	for n, segment := range c.Segments {
		r.segments[Place{Step: segment.Step, Occurrence: segment.Occurrence}] = n
		for _, e := range segment.Exchanges {
			r.entries = append(r.entries, &entry{index: len(exchanges), segment: n, step: segment.Step})
			exchanges = append(exchanges, e)
		}
	}
	keys := make([]string, len(exchanges))
	for i, call := range traffic.Calls(exchanges) {
		r.entries[i].Call = call
		keys[i] = key(call.Request)
		// A successful answer knows the primary identifier, whichever one was asked for.
		if call.Request.IsRead() && (r.reads[keys[i]] == nil || call.Response.Status == http.StatusOK) {
			r.reads[keys[i]] = &read{watches(call), map[string][]*entry{}}
		}
	}
	recorded := life{}
	for i, e := range r.entries {
		if read := r.reads[keys[i]]; read != nil {
			point := recorded.point(c.Segments[e.segment].Changes, read.watches)
			read.answers[point] = append(read.answers[point], e)
			e.host = recorded[hostSubject(e.Call)]
			continue
		}
		k := writeKey{e.segment, keys[i]}
		r.writes[k] = append(r.writes[k], e)
		recorded.pass(i, affects(e.Call))
	}
	return r
}

// Begin moves to the segment of the next step.
func (r *Replayer) Begin(place Place) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.place, r.segment = place, -1
	asRecorded := Place{Step: scrub.Mask(r.scrubber.Text(place.Step)), Occurrence: place.Occurrence}
	if n, ok := r.segments[asRecorded]; ok {
		r.segment = n
		r.reached = max(r.reached, n)
	}
}

// RoundTrip answers req as recorded, or with an HTTP 400 for a miss.
func (r *Replayer) RoundTrip(req *http.Request) (*http.Response, error) {
	request, err := traffic.ReadRequest(req)
	if err != nil {
		return nil, err
	}
	request = normal(request, r.scrubber)
	find := r.findWrite
	if request.IsRead() {
		find = r.findRead
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	e := find(request)
	if e == nil {
		r.onMiss(r.describeMiss(request))
		return traffic.Refuse(req, "ReapplyCassetteMiss", "the cassette has no answer to this request"), nil
	}
	e.sent = true
	return mapResponse(e.Exchange, r.pairing.Restore).HTTP(req), nil
}

func (r *Replayer) findWrite(request protocol.Request) *entry {
	k := writeKey{r.segment, key(request)}
	waiting := r.writes[k]
	for i, e := range waiting {
		if r.pairing.Pair(spell(e.Request), spell(request)) {
			r.writes[k] = slices.Delete(waiting, i, i+1)
			r.life.pass(e.index, affects(e.Call))
			return e
		}
	}
	return nil
}

func (r *Replayer) findRead(request protocol.Request) *entry {
	read := r.reads[key(request)]
	if read == nil {
		return nil
	}
	// The answer is this step's first that has not been given yet, else the latest before.
	var answer *entry
	for _, e := range read.answers[r.life.point(r.place.Changes, read.watches)] {
		inThisStep := e.segment == r.segment
		if !inThisStep && !r.stillHolds(e) {
			continue
		}
		if !r.pairing.Pair(spell(e.Request), spell(request)) {
			continue
		}
		answer = e
		if inThisStep && !e.sent {
			break
		}
	}
	return answer
}

// stillHolds reports whether the answer to a read in another step may serve in this one.
// Outside Cloud Control, any write to the host may have changed it.
func (r *Replayer) stillHolds(e *entry) bool {
	if e.segment > r.reached {
		return false
	}
	return e.Protocol == protocol.CloudControl || e.host == r.life[hostSubject(e.Call)]
}

// Unsent describes the recorded writes that have not been sent.
func (r *Replayer) Unsent() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	var unsent []string
	for _, e := range r.entries {
		if !e.sent && !e.Request.IsRead() {
			unsent = append(unsent, describeUnsent(e))
		}
	}
	return unsent
}
