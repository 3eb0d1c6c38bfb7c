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
		tidied = append(tidied, dropRepeats(lanes[lane])...)
	}
	return tidied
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
		if c.Request.IsRead() {
			r := reading{identity(c.Request), l.point(0, watches(c))}
			runs[r] = append(runs[r], i)
		} else {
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
			case c.Protocol != protocol.CloudControl: // a waiter, which would sleep once for each repeat
				drop[run[n]] = repeat && (trailing || succeeded)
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

func same(a, b protocol.Response) bool {
	return a.Status == b.Status && a.Body == b.Body && maps.EqualFunc(a.Header, b.Header, slices.Equal)
}
