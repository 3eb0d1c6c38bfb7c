package cassette

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/traffic"
)

// A history is the different answers that one step recorded for one read, and how far a replay has come in them.
//
// It serves the reads that do not say which resource they are about. Terraform works in parallel, so
// the writes of a replay come in another order than they were recorded in. Each answer therefore
// has its causes: the writes that are likely to have made it differ from the one before. A read gets
// the latest answer of which a cause has been sent. An answer with no cause, such as a status that
// has gone from pending to available, comes once the one before it has been given.
type history struct {
	turns []turn
	at    int
	// repeats counts how often the turn at hand has been given since the latest write, which was number writes.
	repeats, writes int
	firstRepeat     time.Time
	given           bool
}

// A turn is one answer in a history.
type turn struct {
	*entry
	causes []*entry
}

// hasHistory reports whether a call is a read that a history answers, and not a life.
func hasHistory(c traffic.Call) bool {
	return c.Request.IsRead() && (c.Protocol != protocol.CloudControl || c.Operation == cloudcontrol.ListResources)
}

// newHistory takes the recorded exchanges of a read, and the writes of their step, both in order.
func newHistory(reads, writes []*entry) *history {
	writes = slices.DeleteFunc(slices.Clone(writes), func(w *entry) bool { return w.Request.Service() != reads[0].Request.Service() })
	h := &history{turns: []turn{{entry: reads[0]}}}
	for i, read := range reads[1:] {
		if before := reads[i]; !same(before.Response, read.Response) {
			h.turns = append(h.turns, turn{read, causesOf(before, read, writes)})
		}
	}
	return h
}

// mostRepeats is how often a read gets one answer while nothing is written, before it gets the next all the same.
// By then it is a waiter, and the write that was taken for the cause is stuck behind it.
const mostRepeats = 300

// answer returns the answer to the read now that so many writes have been sent in all.
func (h *history) answer(writes int) protocol.Response {
	if writes != h.writes {
		h.writes, h.repeats = writes, 0
	}
	next := h.at
	if h.given && next+1 < len(h.turns) && (len(h.turns[next+1].causes) == 0 || h.repeats >= mostRepeats) {
		next++
	}
	for i := next + 1; i < len(h.turns); i++ {
		if slices.ContainsFunc(h.turns[i].causes, isSent) {
			next = i
		}
	}
	if next != h.at {
		h.at, h.repeats = next, 0
	}
	if h.repeats == 0 {
		h.firstRepeat = time.Now()
	}
	h.given = true
	h.repeats++
	if h.isWaitedOn() {
		return h.turns[h.at].Response
	}
	return h.withoutUnsent()
}

// isWaitedOn reports whether the answer at hand is asked for again and again, with pauses or without.
// Then what has been left out of it may be the very thing that a waiter looks for.
func (h *history) isWaitedOn() bool {
	const withoutPauses, withPauses, pauses = mostRepeats / 3, 4, 5 * time.Second
	return h.repeats >= withoutPauses || h.repeats >= withPauses && time.Since(h.firstRepeat) >= pauses
}

func isSent(e *entry) bool   { return e.sent }
func isUnsent(e *entry) bool { return !e.sent }

// causesOf returns the writes between two different answers that name what was read, or what has changed in it.
func causesOf(before, after *entry, writes []*entry) []*entry {
	asked := after.names()
	var between []*entry
	best := 0
	for _, w := range writes {
		if w.index < after.index {
			best = max(best, w.names().shared(asked))
		}
		if before.index < w.index && w.index < after.index {
			between = append(between, w)
		}
	}
	changed := changedNames(before.Response, after.Response)
	isNamed := func(w *entry) bool { return best > 0 && w.names().shared(asked) == best }
	// If the very thing has come or gone, then so has all that it refers to, and that tells nothing.
	cameOrWent := changed.shared(asked) > 0 || before.Response.Status != after.Response.Status
	onlyNamed := cameOrWent && slices.ContainsFunc(between, isNamed)
	changed = changed.without(asked)

	var causes []*entry
	for _, w := range between {
		if isNamed(w) || !onlyNamed && w.names().shared(changed) > 0 {
			causes = append(causes, w)
		}
	}
	// Of all that was done to a thing before it went, only the last can have removed it.
	if onlyNamed && lacks(after.Response, asked) {
		return causes[len(causes)-1:]
	}
	return causes
}

// lacks reports whether an answer is an error, or has none of the names that were asked for.
func lacks(answer protocol.Response, asked names) bool {
	return answer.Status >= http.StatusBadRequest || names{}.addTree(answer.Decode().Expanded()).shared(asked) == 0
}

// names are the texts in a call that may name something. An ARN or a URL counts by its last part too.
type names map[string]bool

func (n names) add(text string) {
	if text == "" || text == "true" || text == "false" {
		return
	}
	n[text] = true
	if tail := text[strings.LastIndexAny(text, ":/")+1:]; len(tail) > 2 || strings.ContainsFunc(tail, unicode.IsLetter) {
		n[tail] = true
	}
}

func (n names) addTree(tree any) names {
	for _, leaf := range jsonval.Leaves(tree) {
		if _, isBool := leaf.Value.(bool); !isBool && leaf.Value != nil {
			n.add(strings.Trim(jsonval.Text(leaf.Value), `"`))
		}
	}
	return n
}

func (n names) shared(other names) (count int) {
	for name := range n {
		if other[name] {
			count++
		}
	}
	return count
}

func (n names) without(other names) names {
	rest := maps.Clone(n)
	maps.DeleteFunc(rest, func(name string, _ bool) bool { return other[name] })
	return rest
}

// names returns those in the request and, for a write, in its answer.
func (e *entry) names() names {
	if e.cachedNames != nil {
		return e.cachedNames
	}
	r, n := e.Request, names{}
	if body := r.Decode(); body.Format != protocol.Opaque {
		n.addTree(body.Expanded())
	}
	for name, values := range r.URL.Query() {
		if values[0] == "" { // It is a part of the resource, as in S3's ?policy.
			n.add("?" + name)
		}
	}
	n.addTree(r.Query())
	if e.Protocol == protocol.REST {
		n.add(r.Service()) // It may be a bucket.
		for segment := range strings.SplitSeq(r.URL.Path, "/") {
			n.add(segment)
		}
	}
	if !r.IsRead() && e.Response.Status < http.StatusBadRequest {
		n.addTree(e.Response.Decode().Tree)
	}
	delete(n, r.Form().Get("Version"))
	e.cachedNames = n
	return n
}

// changedNames returns the names that one answer has more often than the other.
func changedNames(a, b protocol.Response) names {
	counts := map[string]int{}
	for answer, sign := range map[*protocol.Response]int{&a: 1, &b: -1} {
		for _, leaf := range jsonval.Leaves(answer.Decode().Expanded()) {
			for name := range (names{}).addTree(leaf.Value) {
				counts[name] += sign
			}
		}
	}
	changed := names{}
	for name, count := range counts {
		if count != 0 {
			changed[name] = true
		}
	}
	return changed
}
