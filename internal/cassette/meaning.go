package cassette

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/scrub"
)

var (
	requestHeaders  = []string{"Content-Type", "Smithy-Protocol", "X-Amz-Target"}
	responseHeaders = []string{
		"Azure-Asyncoperation", "Content-Type", "Etag", "Last-Modified", "Location", "Retry-After", "Smithy-Protocol",
		"X-Amz-Bucket-Region", "X-Amz-Version-Id", "X-Amzn-Errortype", "X-Amzn-Query-Error",
	}
	// volatile are the fields that differ each time the same thing is asked: client tokens and signatures.
	volatile = regexp.MustCompile(`(?i)^(client(request)?token|idempotencytoken|callerreference|creatorrequestid|` +
		`x-amz-(algorithm|credential|date|expires|security-token|signature|signedheaders)|awsaccesskeyid|signature|sig)$`)
)

// normal returns the request scrubbed and in the one form that all requests of its meaning share.
func normal(r protocol.Request, scrubber *scrub.Scrubber) protocol.Request {
	scrubber.Learn(r.URL.RawQuery)
	scrubber.Learn(r.Body)
	r.Header = allow(r.Header, requestHeaders, scrubber.Text)
	r.Body = scrubber.Text(r.Body)
	r.URL = mapURL(r.URL, scrubber.Text)
	r.URL.RawQuery = steadyForm(r.URL.Query())
	if form := r.Form(); form != nil {
		r.Body = steadyForm(form)
	} else if body, err := jsonval.Parse(r.Body); err == nil {
		r.Body = steadyJSON(body, r.Protocol() == protocol.CloudControl)
	}
	return r
}

func mapURL(u *url.URL, f func(string) string) *url.URL {
	mapped := &url.URL{Scheme: u.Scheme, Host: f(strings.ToLower(u.Host)), Path: f(u.Path), RawQuery: f(u.RawQuery)}
	if mapped.Path == "" {
		mapped.Path = "/"
	}
	return mapped
}

func allow(header http.Header, names []string, f func(string) string) http.Header {
	allowed := http.Header{}
	for _, name := range names {
		if value := header.Get(name); value != "" {
			allowed.Set(name, f(value))
		}
	}
	return allowed
}

func steadyForm(form url.Values) string {
	for name := range form {
		if volatile.MatchString(name) {
			delete(form, name)
		}
	}
	return form.Encode()
}

func steadyJSON(body any, isCloudControl bool) string {
	fields, _ := body.(map[string]any)
	for name, value := range fields {
		text, _ := value.(string)
		switch {
		case volatile.MatchString(name) && !strings.HasPrefix(strings.ToLower(name), "sig"): // in a body, a signature is data
			delete(fields, name)
		case isCloudControl && name == "PatchDocument":
			if patch, err := cloudcontrol.ParsePatch(text); err == nil {
				fields[name] = jsonval.Canonical(patch.Sorted().JSON())
			}
		case isCloudControl && (name == "DesiredState" || name == "ResourceModel"):
			if state, err := jsonval.Parse(text); err == nil {
				fields[name] = jsonval.Canonical(state)
			}
		}
	}
	return jsonval.Canonical(body)
}

// spell writes out all of a normal request that counts in matching. JSON and forms are in one
// spelling already. CBOR is kept as it was sent, so it counts by its tree.
func spell(r protocol.Request) string {
	body := r.Body
	if r.Protocol() == protocol.CBORRPC {
		if decoded := r.Decode(); decoded.Format == protocol.CBOR {
			body = jsonval.Canonical(decoded.Tree)
		}
	}
	return strings.Join([]string{r.Method, r.URL.Host + r.URL.Path, r.URL.RawQuery, r.Operation(), body}, "\n")
}

// key is equal for two normal requests that differ at most in their found secrets.
func key(r protocol.Request) string { return scrub.Mask(spell(r)) }

// properties is a normal request as one tree, in which to find where two differ.
func properties(r protocol.Request) map[string]any {
	tree := r.Decode().Expanded()
	fields, isObject := tree.(map[string]any)
	if !isObject {
		fields = map[string]any{}
		if r.Body != "" {
			fields["(body)"] = tree
		}
	}
	for name, value := range r.Query() {
		fields["?"+name] = value
	}
	fields["(url)"] = r.URL.Host + r.URL.Path
	return fields
}
