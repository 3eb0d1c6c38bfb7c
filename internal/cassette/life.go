package cassette

import (
	"fmt"
	"hash/maphash"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/traffic"
)

// A life is how far each thing in the cloud has come: which recorded writes have happened to it.
//
// A subject is a name for such a thing. A write affects some subjects, and a read watches some. A
// read's point in life sums up the writes to the subjects that it watches, and two reads at the same
// point may share an answer. For example, after "create A, create B" and after "create B, create A,
// update B", a read of A is at the same point, and a read of B is not.
//
// In Cloud Control the subjects are the resource and its type. Other protocols do not say what a
// request is about, so there they are the URL's path for REST, and otherwise the names in the request.
type life map[string]uint64

var lifeSeed = maphash.MakeSeed()

// pass notes that the nth write of a cassette has happened. The order of writes leaves no trace.
func (l life) pass(n int, subjects []string) {
	for _, subject := range subjects {
		l[subject] += maphash.Comparable(lifeSeed, n)
	}
}

// point returns a text that is equal for two moments if the same writes to the subjects, and as many
// changes from outside, came before both.
func (l life) point(outsideChanges int, subjects []string) string {
	point := fmt.Sprint(outsideChanges)
	for _, subject := range subjects {
		point += fmt.Sprint(" ", l[subject])
	}
	return point
}

func typeSubject(r traffic.Resource) string { return "type " + r.Region + " " + r.TypeName }
func hostSubject(c traffic.Call) string     { return "host " + c.Request.URL.Host }

// affects returns the subjects of a write. One that was refused changed nothing.
func affects(c traffic.Call) []string {
	if c.Response.Status >= http.StatusBadRequest {
		return nil
	}
	subjects := []string{hostSubject(c)}
	switch c.Protocol {
	case protocol.CloudControl:
		subjects = append(subjects, typeSubject(c.Resource), c.Resource.String())
	case protocol.REST:
		u := c.Request.URL
		subjects = append(subjects, "at "+place(c), "in "+u.Host+path.Dir(strings.ToLower(u.Path)))
		if c.Request.Method != http.MethodPost { // a POST to a collection leaves its members alone
			subjects = append(subjects, "over "+place(c))
		}
	default:
		for _, name := range append(namesInRequest(c.Request), namesIn(c.Response.Decode())...) {
			subjects = append(subjects, nameSubject(c, name))
		}
	}
	slices.Sort(subjects)
	return slices.Compact(subjects)
}

// watches returns the subjects of a read.
func watches(c traffic.Call) []string {
	switch c.Protocol {
	case protocol.CloudControl:
		return watchesInCloudControl(c)
	case protocol.REST:
		return watchesInREST(c)
	}
	names := namesInRequest(c.Request)
	if len(names) == 0 {
		return []string{hostSubject(c)}
	}
	// The longest text in a read is taken for the name or ARN of what it asks about.
	longest := slices.MaxFunc(names, func(a, b string) int { return len(a) - len(b) })
	return []string{nameSubject(c, longest)}
}

func watchesInCloudControl(c traffic.Call) []string {
	switch c.Operation {
	case cloudcontrol.GetResource:
		return []string{c.Resource.String()}
	case cloudcontrol.ListResources:
		return []string{typeSubject(c.Resource)}
	case cloudcontrol.GetResourceRequestStatus:
		return nil
	}
	return []string{hostSubject(c)}
}

// watchesInREST returns the subjects of writes at the read's own path, to a member in it, and over it at any path above.
func watchesInREST(c traffic.Call) []string {
	host := c.Request.URL.Host
	own := path.Clean(strings.ToLower(c.Request.URL.Path))
	subjects := []string{"at " + place(c), "in " + host + own}
	for above := own; above != "/" && above != "."; above = path.Dir(above) {
		subjects = append(subjects, "over "+host+above)
	}
	return append(subjects, "over "+host+"/")
}

// place is a REST request's path, with any part of the resource that its query names, as in S3's ?policy.
func place(c traffic.Call) string {
	var parts []string
	for name, values := range c.Request.URL.Query() {
		if values[0] == "" {
			parts = append(parts, "?"+name)
		}
	}
	slices.Sort(parts)
	return c.Request.URL.Host + path.Clean(strings.ToLower(c.Request.URL.Path)) + strings.Join(parts, "")
}

// nameSubject makes a name and an ARN that ends in it one subject.
func nameSubject(c traffic.Call, value string) string {
	return "name " + c.Request.URL.Host + " " + value[strings.LastIndexAny(value, ":/")+1:]
}

// namesInRequest returns the texts in a request's body and query that may name something.
func namesInRequest(r protocol.Request) []string {
	query := protocol.Body{Format: protocol.Form, Tree: r.Query()}
	return append(namesIn(r.Decode()), namesIn(query)...)
}

// namesIn returns the texts in a body that may name something.
func namesIn(body protocol.Body) (names []string) {
	if body.Format == protocol.Opaque {
		return nil
	}
	for _, leaf := range jsonval.Leaves(body.Tree) {
		text, isText := leaf.Value.(string)
		namesOperation := body.Format == protocol.Form && (leaf.At[0] == "Action" || leaf.At[0] == "Version")
		isProse := body.Format == protocol.XML && (text == "" || strings.ContainsAny(text, " \t\r\n"))
		if isText && !namesOperation && !isProse {
			names = append(names, text)
		}
	}
	return names
}
