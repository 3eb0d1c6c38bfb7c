package cassette

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/traffic"
)

// Twins are requests of one step that are the same, but for made-up values, and that come to different ends,
// as when count makes two VPCs alike. Each resource must get the answer that it got in the recording. So
// the recording looks in the state for whose each was, and a replay has Terraform create one thing at a time.

// A Resource is an instance in Terraform's state.
type Resource struct {
	Address, Type, ID string
	Tainted           bool
	Attributes        any
}

// A creation is the create of a resource in a recording.
type creation struct {
	Resource
	// ended is how many exchanges its step had by the time that it was done. It is 0 until then.
	ended int
}

// NoteCreate is told that Terraform begins to create an instance, and again when that is done.
func (r *Recorder) NoteCreate(address string, done bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	n := len(r.segments) - 1
	if !done {
		r.creations[n] = append(r.creations[n], &creation{Resource: Resource{Address: address}})
	}
	for _, c := range r.creations[n] {
		if done && c.Address == address {
			c.ended = max(1, len(r.segments[n].Exchanges))
		}
	}
}

// NoteState is told of the state that the creates of the step under way have led to.
func (r *Recorder) NoteState(resources []Resource) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range r.creations[len(r.segments)-1] {
		if i := slices.IndexFunc(resources, func(r Resource) bool { return r.Address == c.Address }); i >= 0 {
			c.Resource = resources[i]
		}
	}
}

// A twin is one of the calls in a step that are alike.
type twin struct {
	traffic.Call
	index int
	// values are its made-up values and those in its answer. Own are the ones that no other twin has.
	values, own names
}

// twinsIn returns the groups of twins among the exchanges of a step. Mask makes secrets alike.
func twinsIn(exchanges []traffic.Exchange, isMadeUp func(string) bool, mask func(string) string) [][]twin {
	groups := map[string][]twin{}
	seen := map[string]bool{}
	for i, call := range traffic.Calls(exchanges) {
		key := mask(identity(normal(call.Request, asIs)))
		t := twin{Call: call, index: i, values: names{}}
		for _, value := range shapedIn(key) {
			if isMadeUp(value) && !seen[value] {
				seen[value], t.values[value] = true, true
				key = strings.ReplaceAll(key, value, "")
			}
		}
		if !call.Request.IsRead() {
			t.addEnd()
		}
		if len(t.values) > 0 {
			groups[key] = append(groups[key], t)
		}
	}
	var found [][]twin
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		if group := groups[key]; areRivals(group) {
			found = append(found, withOwnValues(group))
		}
	}
	return found
}

// addEnd adds the values in a write's answer that its resource may keep.
func (t *twin) addEnd() {
	t.values.add(fmt.Sprint("failed: ", t.failed()))
	if t.Protocol == protocol.CloudControl {
		t.values.add(t.Event.Identifier)
		return
	}
	for _, leaf := range jsonval.Leaves(t.Response.Decode().Tree) {
		if !strings.Contains(strings.ToLower(leaf.At.String()), "requestid") && !t.failed() {
			t.values.addTree(leaf.Value)
		}
	}
}

func (t twin) failed() bool {
	return t.Response.Status >= http.StatusBadRequest || t.Event.OperationStatus == cloudcontrol.Failed
}

// areRivals reports whether calls that are alike come to different ends, and are not just one that is tried until it works.
func areRivals(group []twin) bool {
	first := slices.IndexFunc(group, func(t twin) bool { return t.Response.Status < http.StatusBadRequest || t.Request.IsRead() })
	return first >= 0 && slices.ContainsFunc(group[first:], func(t twin) bool { return !maps.Equal(t.values, group[first].values) })
}

func withOwnValues(group []twin) []twin {
	for i := range group {
		group[i].own = group[i].values
		for j, other := range group {
			if i != j {
				group[i].own = group[i].own.without(other.values)
			}
		}
	}
	return group
}

// fit says how sure it is that a twin was sent by a creation: 0 for not at all, and more is surer.
func (t twin) fit(c *creation) int {
	if c.Type == "" || c.ended != 0 && c.ended <= t.index {
		return 0
	}
	if t.Protocol == protocol.Generator {
		return t.fitGenerated(c)
	}
	held := names{}.addTree(c.Attributes)
	for _, value := range shapedIn(jsonval.Text(c.Attributes)) {
		held[value] = true
	}
	switch {
	case t.own[c.ID] || t.own.shared(held) > 0:
		return 1 + t.own.shared(held)
	case t.values[c.ID] && t.failed() == c.Tainted:
		return 1
	}
	return 0
}

func (t twin) fitGenerated(c *creation) int {
	attributes, _ := c.Attributes.(map[string]any)
	for _, body := range []protocol.Body{t.Request.Decode(), t.Response.Decode()} {
		fields, _ := body.Tree.(map[string]any)
		for name, value := range fields {
			if !jsonval.Equal(value, attributes[name]) {
				return 0
			}
		}
	}
	if c.Type != t.Request.Operation() {
		return 0
	}
	return 1
}

// addressTwins gives each twin among a step's exchanges the address of the resource that sent it, as far as the state tells.
// A resource begins before those that take its id, so among equals the first is the one.
func addressTwins(exchanges []traffic.Exchange, creations []*creation, madeUp map[string]int, scrubber *scrub.Scrubber) {
	isMadeUp := func(value string) bool { _, ok := madeUp[value]; return ok }
	mask := func(text string) string { return scrubber.Mask(scrubber.Text(text)) }
	for _, group := range twinsIn(exchanges, isMadeUp, mask) {
		free := slices.Clone(creations)
		for _, t := range group {
			if len(free) == 0 {
				break
			}
			best := slices.MaxFunc(free, func(a, b *creation) int { return cmp.Compare(t.fit(a), t.fit(b)) })
			if t.fit(best) > 0 {
				exchanges[t.index].For = best.Address
				free = slices.DeleteFunc(free, func(c *creation) bool { return c == best })
			}
		}
	}
}

// HasTwins reports whether the step under way must create one resource at a time, and tell NoteCreate of each.
func (r *Replayer) HasTwins() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.hasTwins()
}

func (r *Replayer) hasTwins() bool {
	return r.segment >= 0 && slices.ContainsFunc(r.cassette.Segments[r.segment].Exchanges, func(e traffic.Exchange) bool { return e.For != "" })
}

// NoteCreate is told the address of each instance as Terraform begins to create it.
func (r *Replayer) NoteCreate(address string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.creating = address
}

// Terraform says what it creates before the provider is asked to, but word of that comes by another way than the request.
const (
	awaitOwner    = 5 * time.Second
	awaitStranger = time.Second // if the request may be that of a resource which never reached the state
)

// amongTwins picks the resource's own from the unsent exchanges that fit its request. It is not sure if
// later word of who is asking could change that, and then says how long that may take.
func (r *Replayer) amongTwins(fits []fit) (own *fit, unsureFor time.Duration) {
	nobodys := slices.IndexFunc(fits, func(f fit) bool { return f.For == "" })
	mine := slices.IndexFunc(fits, func(f fit) bool { return f.For != "" && f.For == r.creating })
	switch {
	case !slices.ContainsFunc(fits, func(f fit) bool { return f.For != "" }):
		return &fits[0], 0
	case nobodys >= 0 && nobodys < mine && fits[nobodys].Response.Status >= http.StatusBadRequest: // It will be tried again.
		return &fits[nobodys], 0
	case mine >= 0:
		return &fits[mine], 0
	case nobodys >= 0:
		return &fits[nobodys], awaitStranger
	}
	return nil, awaitOwner
}
