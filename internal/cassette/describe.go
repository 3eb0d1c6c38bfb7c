package cassette

import (
	"fmt"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/traffic"
)

// mostListed bounds every list in a description.
const mostListed = 10

func (r *Replayer) describeMiss(request protocol.Request) string {
	text := fmt.Sprintf("the cassette has no answer to %s in the step %q", request, r.place.Step)
	nearest, differences := r.nearest(request)
	switch {
	case nearest == nil:
		return text + "\nit holds no request of that kind" + sentBody(request)
	case len(differences) > 0:
		return fmt.Sprintf("%s\nthe nearest recorded request is %s, in the step %q; it differs in:%s",
			text, nearest.Request, nearest.step, listDifferences(differences, "recorded", "sent"))
	case key(nearest.Request) != key(request):
		return fmt.Sprintf("%s\nit was recorded in the step %q with the same values, but in another order or layout", text, nearest.step)
	case request.IsRead():
		const format = "%s\nit was recorded in the step %q, but not after the writes and outside changes that have happened by now"
		return fmt.Sprintf(format, text, nearest.step)
	case nearest.segment != r.segment:
		return fmt.Sprintf("%s\nit was recorded in another step, %q", text, nearest.step)
	case nearest.sent:
		return text + "\nit was sent more often than recorded"
	}
	return text + "\nit carries another secret than the recorded request does"
}

// nearest returns the recorded request of the same operation that is most like request.
func (r *Replayer) nearest(request protocol.Request) (nearest *entry, differences []jsonval.Difference) {
	sent := maskedProperties(request)
	best := 0
	for _, e := range r.entries {
		if e.Request.Method != request.Method || e.Request.Operation() != request.Operation() {
			continue
		}
		found := jsonval.Diff(maskedProperties(e.Request), sent)
		distance := 4 * len(found)
		if e.segment != r.segment {
			distance += 2
		}
		if e.sent {
			distance++
		}
		if nearest == nil || distance < best {
			nearest, differences = e, found
			best = distance
		}
	}
	return nearest, differences
}

func maskedProperties(r protocol.Request) any {
	r.Body, r.URL = scrub.Mask(r.Body), mapURL(r.URL, scrub.Mask)
	fields := properties(r)
	// Operations are compared by the property that they touch, not by their position in the patch.
	if ops, ok := fields["PatchDocument"].([]any); ok {
		delete(fields, "PatchDocument")
		for _, item := range ops {
			op, _ := item.(map[string]any)
			name := fmt.Sprint("(patch) ", op["path"])
			earlier, _ := fields[name].([]any)
			delete(op, "path")
			fields[name] = append(earlier, op)
		}
	}
	return fields
}

func listDifferences(differences []jsonval.Difference, a, b string) string {
	var lines []string
	for _, d := range differences {
		lines = append(lines, fmt.Sprintf("%s: %s %s, %s %s", strings.Join(d.At, "/"), a, show(d.A), b, show(d.B)))
	}
	return list(lines)
}

func list(lines []string) string {
	if len(lines) > mostListed {
		lines = append(lines[:mostListed:mostListed], fmt.Sprintf("and %d more", len(lines)-mostListed))
	}
	return "\n  " + strings.Join(lines, "\n  ")
}

func show(v any) string {
	if v == nil {
		return "nothing"
	}
	return jsonval.Text(v)
}

func sentBody(r protocol.Request) string {
	if _, in := r.CloudControl(); in.DesiredState+in.PatchDocument != "" {
		return ": " + in.DesiredState + in.PatchDocument
	}
	return ""
}

func describeUnsent(e *entry) string {
	return fmt.Sprintf("%s, recorded in the step %q, was never sent%s", e.Request, e.step, sentBody(e.Request))
}

// Changes says in a few lines how a new recording differs from the cassette that it replaces.
func Changes(old, next *Cassette) string {
	var lines []string
	for _, d := range jsonval.Diff(old.facts(), next.facts()) {
		switch where := strings.Join(d.At, " "); {
		case len(d.At) == 1 && d.A == nil:
			lines = append(lines, "new: "+where)
		case len(d.At) == 1 && d.B == nil:
			lines = append(lines, "gone: "+where)
		default:
			lines = append(lines, fmt.Sprintf("%s %s: was %s, now %s", d.At[0], "/"+strings.Join(d.At[1:], "/"), show(d.A), show(d.B)))
		}
	}
	if len(lines) == 0 {
		return "the traffic is the same as before"
	}
	return "changes from the old cassette:" + list(lines)
}

// facts is the cassette without what differs in every recording: dates, request tokens and unique names.
func (c *Cassette) facts() any {
	var pairs []string
	for variable, name := range c.Names {
		pairs = append(pairs, name, "${var."+variable+"}")
	}
	unname := strings.NewReplacer(pairs...).Replace
	facts := map[string]any{"recording": map[string]any{
		"source": string(c.Source), "terraform": c.Terraform, "region": c.Region, "providers": fmt.Sprint(c.Providers),
	}}
	for _, segment := range c.Segments {
		counts := map[string]int{}
		for _, call := range traffic.Calls(segment.Exchanges) {
			if call.In.RequestToken != "" {
				continue
			}
			what := call.Request.String()
			call.Response.Body = unname(call.Response.Body)
			answer := call.Response.Decode().Expanded()
			if call.Protocol == protocol.CloudControl {
				what = call.Operation + " " + call.Resource.TypeName
			}
			if e := call.Event; e.OperationStatus != "" {
				answer = strings.TrimSpace(e.OperationStatus + " " + e.ErrorCode)
			}
			call.Request.Body = unname(call.Request.Body)
			counts[what]++
			label := fmt.Sprintf("%q%s, %s%s", segment.Step, ordinal(segment.Occurrence), unname(what), ordinal(counts[what]))
			facts[label] = map[string]any{"request": maskedProperties(call.Request), "answer": answer}
		}
	}
	return facts
}

func ordinal(n int) string {
	if n == 1 {
		return ""
	}
	return fmt.Sprintf(" #%d", n)
}
