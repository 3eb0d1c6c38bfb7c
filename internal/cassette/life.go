package cassette

import (
	"fmt"
	"hash/maphash"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/traffic"
)

// A life tracks which writes have happened to each subject. A write affects some subjects and a
// read watches some; the read's point in life is the state of those that it watches.
//
// In Cloud Control the subjects are the resource and its type. Other APIs do not say what a request
// is about, so there they are the URL's path, or else the name in the request.
type life map[string]uint64

var lifeSeed = maphash.MakeSeed()

// pass notes that the nth write of a cassette has happened. The order of writes leaves no trace.
func (l life) pass(n int, subjects []string) {
	for _, subject := range subjects {
		l[subject] += maphash.Comparable(lifeSeed, n)
	}
}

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
	switch u := c.Request.URL; {
	case c.Operation != "":
		subjects = append(subjects, typeSubject(c.Resource), c.Resource.String())
	case c.Request.Operation() != "":
		for _, value := range append(values(c.Request.Body, c.Request), values(c.Response.Body, traffic.Request{})...) {
			subjects = append(subjects, nameSubject(c, value))
		}
	default:
		subjects = append(subjects, "at "+place(c), "in "+u.Host+path.Dir(strings.ToLower(u.Path)))
		if c.Request.Method != http.MethodPost { // a POST to a collection leaves its members alone
			subjects = append(subjects, "over "+place(c))
		}
	}
	slices.Sort(subjects)
	return slices.Compact(subjects)
}

// watches returns the subjects of a read.
func watches(c traffic.Call) []string {
	switch c.Operation {
	case cloudcontrol.GetResource:
		return []string{c.Resource.String()}
	case cloudcontrol.ListResources:
		return []string{typeSubject(c.Resource)}
	case cloudcontrol.ListResourceRequests:
		return []string{hostSubject(c)}
	case cloudcontrol.GetResourceRequestStatus:
		return nil
	}
	if c.Request.Operation() != "" {
		// Of a read's values, the longest is taken for the name or ARN.
		if named := values(c.Request.Body, c.Request); len(named) > 0 {
			return []string{nameSubject(c, slices.MaxFunc(named, func(a, b string) int { return len(a) - len(b) }))}
		}
		return []string{hostSubject(c)}
	}
	host, at := c.Request.URL.Host, path.Clean(strings.ToLower(c.Request.URL.Path))
	subjects := []string{"at " + place(c), "in " + host + at}
	for ; at != "/" && at != "."; at = path.Dir(at) {
		subjects = append(subjects, "over "+host+at)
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

var xmlValue = regexp.MustCompile(`>([^<>\s]+)</`)

// values returns the strings in a JSON or XML body, and in the form and query of r.
func values(body string, r traffic.Request) []string {
	var found []string
	if v, err := jsonval.Parse(body); err == nil {
		for _, leaf := range jsonval.Leaves(v) {
			if text, ok := leaf.Value.(string); ok {
				found = append(found, text)
			}
		}
	}
	for _, m := range xmlValue.FindAllStringSubmatch(body, -1) {
		found = append(found, m[1])
	}
	if r.URL != nil {
		fields := map[string]any{}
		addForm(fields, "", r.Form())
		addForm(fields, "", r.URL.Query())
		for _, name := range jsonval.Keys(fields) {
			if name != "Action" && name != "Version" {
				found = append(found, fmt.Sprint(fields[name]))
			}
		}
	}
	return found
}
