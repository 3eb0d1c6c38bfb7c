package cassette

import (
	"slices"
	"sync"
	"time"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/traffic"
)

// FurtherProofs is how many replays in a contrary order a new recording needs, to show that its first did not pass by luck.
func (c *Cassette) FurtherProofs() int {
	// Twins that are nobody's get their answers by the toss of a coin, so it takes many replays to see whether that matters.
	const forTwins = 6
	proofs := 0
	for _, segment := range c.Segments {
		isMadeUp := func(value string) bool { return slices.Contains(c.MadeUp, value) }
		for _, group := range twinsIn(segment.Exchanges, isMadeUp, asIs) {
			nobodys := slices.DeleteFunc(group, func(t twin) bool { return t.For != "" })
			if areRivals(nobodys) {
				return forTwins
			}
			proofs = 1
		}
		if orderMayMatter(traffic.Calls(segment.Exchanges)) {
			proofs = 1
		}
	}
	return proofs
}

// orderMayMatter reports whether a step has several writes, and a read that any of them may have changed.
func orderMayMatter(calls []traffic.Call) bool {
	writes := 0
	for _, c := range calls {
		if changesSomething(c) {
			writes++
		}
	}
	isOpen := func(c traffic.Call) bool {
		return c.Protocol != protocol.CloudControl && c.Request.IsRead() || c.Operation == cloudcontrol.ListResources
	}
	return writes > 1 && slices.ContainsFunc(calls, isOpen)
}

// BeContrary makes the replayer hold each request for a moment, and answer the one that was recorded last first.
// Terraform then works in an order that is about as far from the recorded one as its dependencies allow.
func (r *Replayer) BeContrary() { r.queue = &queue{} }

// A queue lets requests pass one at a time, highest rank first.
type queue struct {
	mu      sync.Mutex
	waiting []int
	moved   time.Time // when one last came or went
}

const (
	// lull is long enough for a provider to follow an answer with its next request.
	lull = 4 * time.Millisecond
	// longestHold keeps a waiter from holding up the write that it waits for.
	longestHold = 2 * time.Second
)

func (q *queue) wait(rank int) {
	came := time.Now()
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting, q.moved = append(q.waiting, rank), came
	for time.Since(came) < longestHold && (time.Since(q.moved) < lull || slices.Max(q.waiting) > rank) {
		q.mu.Unlock()
		time.Sleep(lull / 2)
		q.mu.Lock()
	}
	at := slices.Index(q.waiting, rank)
	q.waiting, q.moved = slices.Delete(q.waiting, at, at+1), time.Now()
}
