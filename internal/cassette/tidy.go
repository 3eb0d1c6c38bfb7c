package cassette

import (
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/traffic"
)

// tidy puts one segment's exchanges into an order that does not depend on timing, and drops those
// that replay does not need. Mask makes the placeholders of secrets alike.
func tidy(exchanges []traffic.Exchange, mask func(string) string) []traffic.Exchange {
	lanes := map[string][]traffic.Call{}
	calls := traffic.Calls(exchanges)
	for i, lane := range assignLanes(calls, mask) {
		lanes[lane] = append(lanes[lane], calls[i])
	}
	var tidied []traffic.Exchange
	for _, lane := range slices.Sorted(maps.Keys(lanes)) {
		tidied = append(tidied, dropRepeats(inOrderBetweenLists(lanes[lane], mask))...)
	}
	return tidied
}

// inOrderBetweenLists sorts a lane that is shared because a type is listed. Between two lists, its resources are independent.
func inOrderBetweenLists(calls []traffic.Call, mask func(string) string) []traffic.Call {
	isList := func(c traffic.Call) bool { return c.Operation == cloudcontrol.ListResources }
	if !slices.ContainsFunc(calls, isList) {
		return calls
	}
	var sorted []traffic.Call
	for len(calls) > 0 {
		n := slices.IndexFunc(calls, isList)
		if n < 0 {
			n = len(calls)
		}
		byLane := map[string][]traffic.Call{}
		for i, lane := range assignLanes(calls[:n], mask) {
			byLane[lane] = append(byLane[lane], calls[i])
		}
		for _, lane := range slices.Sorted(maps.Keys(byLane)) {
			sorted = append(sorted, byLane[lane]...)
		}
		end := min(n+1, len(calls))
		sorted, calls = append(sorted, calls[n:end]...), calls[end:]
	}
	return sorted
}

// assignLanes returns the name of each call's lane. Calls whose order matters, such as those about one
// resource, share a lane and keep their order in it. A lane's name comes from what its calls hold and
// never from when they came, so sorting the lanes by name gives the same order in every recording.
func assignLanes(calls []traffic.Call, mask func(string) string) []string {
	shared := map[string]bool{} // subjects whose calls all take one lane
	for _, c := range calls {
		switch {
		case c.Operation == cloudcontrol.ListResources:
			shared[typeSubject(c.Resource)] = true
		case c.Operation == cloudcontrol.ListResourceRequests, c.Protocol != protocol.CloudControl && !c.Request.IsRead():
			shared[hostSubject(c)] = true
		}
	}
	lanes := make([]string, len(calls))
	byResource := map[traffic.Resource]string{}
	byToken := map[string]string{}
	creates := map[string]int{}   // accepted so far, by key
	refused := map[string][]int{} // creates that stay ahead of the next identical one
	for i, c := range calls {
		k := mask(identity(c.Request))
		switch {
		case c.Protocol == protocol.Generator:
			lanes[i] = " " + k + c.For // These come first, as they do in most configurations.
		case shared[hostSubject(c)]:
			lanes[i] = hostSubject(c)
		case c.Protocol != protocol.CloudControl:
			lanes[i] = k
		case shared[typeSubject(c.Resource)]:
			lanes[i] = typeSubject(c.Resource)
		case byToken[c.In.RequestToken] != "":
			lanes[i] = byToken[c.In.RequestToken]
		case c.Resource.Identifier != "" && byResource[c.Resource] != "":
			lanes[i] = byResource[c.Resource]
		case c.Operation == cloudcontrol.CreateResource:
			lanes[i] = fmt.Sprintf("%s\n%09d", k, creates[k])
		default:
			lanes[i] = c.Resource.String()
		}
		byResource[c.Resource] = lanes[i]
		if token := c.Event.RequestToken; token != "" {
			byToken[token] = lanes[i]
		}
		if c.Operation != cloudcontrol.CreateResource {
			continue
		}
		if c.Response.Status != http.StatusOK {
			refused[k] = append(refused[k], i)
			continue
		}
		for _, earlier := range refused[k] {
			lanes[earlier] = lanes[i]
		}
		creates[k]++
		refused[k] = nil
	}
	return lanes
}

// dropRepeats cuts status polls to the final one, and drops reads that only repeat an answer.
func dropRepeats(calls []traffic.Call) []traffic.Exchange {
	type reading struct{ key, point string }
	runs := map[reading][]int{}
	l := life{}
	for i, c := range calls {
		switch {
		case hasHistory(c):
			r := reading{key: identity(c.Request)}
			runs[r] = append(runs[r], i)
		case c.Request.IsRead():
			r := reading{identity(c.Request), l.point(0, watches(c))}
			runs[r] = append(runs[r], i)
		default:
			l.pass(i, affects(c))
		}
	}

	drop := make([]bool, len(calls))
	for _, run := range runs {
		last := calls[run[len(run)-1]].Response
		trailing := true // every later answer is the last one, which replay repeats anyway
		for n := len(run) - 1; n >= 0; n-- {
			c := calls[run[n]]
			trailing = trailing && same(c.Response, last)
			repeat := n > 0 && same(c.Response, calls[run[n-1]].Response)
			succeeded := c.Response.Status == http.StatusOK
			switch {
			case c.Operation == cloudcontrol.GetResourceRequestStatus:
				drop[run[n]] = succeeded && n < len(run)-1
			case hasHistory(c):
				// The last of a run of equal answers shows that the writes since its first changed nothing.
				isLast := n == len(run)-1 || !same(c.Response, calls[run[n+1]].Response)
				drop[run[n]] = repeat && (!isLast || !writtenSinceFirst(calls, run[:n+1]))
			default:
				drop[run[n]] = repeat && trailing
			}
		}
	}
	var kept []traffic.Exchange
	for i, c := range calls {
		if !drop[i] {
			kept = append(kept, c.Exchange)
		}
	}
	return kept
}

// writtenSinceFirst reports whether anything was written during the last run of equal answers among these reads.
func writtenSinceFirst(calls []traffic.Call, reads []int) bool {
	first, last := len(reads)-1, reads[len(reads)-1]
	for first > 0 && same(calls[reads[first-1]].Response, calls[last].Response) {
		first--
	}
	return slices.ContainsFunc(calls[reads[first]:last], changesSomething)
}

func same(a, b protocol.Response) bool {
	return a.Status == b.Status && a.Body == b.Body && maps.EqualFunc(a.Header, b.Header, slices.Equal)
}
