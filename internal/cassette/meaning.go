package cassette

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
)

// volatile are the fields that differ each time the same thing is asked: client tokens and signatures.
var volatile = regexp.MustCompile(`(?i)^(client(request)?token|idempotencytoken|callerreference|creatorrequestid|` +
	`x-amz-(algorithm|credential|date|expires|security-token|signature|signedheaders)|awsaccesskeyid|signature|sig)$`)

// An AccountOf returns the account whose key signed a request, or "" if a replay could not tell.
type AccountOf func(protocol.Request) string

// addressed returns a request with its address in one spelling, and with its destination as far as the host does not tell.
func addressed(r protocol.Request, accountOf AccountOf) protocol.Request {
	u := *r.URL
	u.Host = strings.ToLower(u.Host)
	u.Path = cmp.Or(u.Path, "/")
	r.URL = &u
	r.To = protocol.Destination{Account: accountOf(r)}
	if !strings.Contains(u.Host, r.Region()) {
		r.To.Region = r.Region()
	}
	return r
}

// normal returns an addressed request with hide applied to its text, in the one form that all requests of its meaning share.
func normal(r protocol.Request, hide func(string) string) protocol.Request {
	r.Header = r.Settings()
	r = r.Rewrite(hide)
	r.URL.RawQuery = steadyForm(r.URL.Query())
	if form := r.Form(); form != nil {
		r.Body = steadyForm(form)
	} else if body, err := jsonval.Parse(r.Body); err == nil {
		r.Body = steadyJSON(body, r.Protocol() == protocol.CloudControl)
	}
	return r
}

func asIs(text string) string { return text }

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

// spell writes out all of a normal request that counts in matching, but for its destination. JSON and
// forms are in one spelling already. CBOR is kept as it was sent, so it counts by its tree.
func spell(r protocol.Request) string {
	body := r.Body
	if r.Protocol() == protocol.CBORRPC {
		if decoded := r.Decode(); decoded.Format == protocol.CBOR {
			body = jsonval.Canonical(decoded.Tree)
		}
	}
	lines := []string{r.Method, r.URL.Host + r.URL.Path, r.URL.RawQuery, r.Operation()}
	for _, name := range slices.Sorted(maps.Keys(r.Header)) {
		lines = append(lines, name+": "+strings.Join(r.Header[name], ", "))
	}
	return strings.Join(lines, "\n") + "\n\n" + body
}

// identity is equal for two normal requests that ask the same of the same account.
func identity(r protocol.Request) string { return spell(r) + "\n" + r.To.Account + " " + r.To.Region }

// asInFormat1 returns the request with only what a cassette of format 1 has to compare it with.
func asInFormat1(r protocol.Request) protocol.Request {
	header := http.Header{}
	for _, name := range []string{"Smithy-Protocol", "X-Amz-Target"} {
		if value := r.Header.Get(name); value != "" {
			header.Set(name, value)
		}
	}
	// The type of the body says how to read it, and counts for nothing more.
	for _, readable := range []string{"application/x-www-form-urlencoded", "application/cbor"} {
		if strings.HasPrefix(r.Header.Get("Content-Type"), readable) {
			header.Set("Content-Type", readable)
		}
	}
	r.Header = header
	return r
}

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
	for name, values := range r.Header {
		fields["(header) "+name] = strings.Join(values, ", ")
	}
	fields["(url)"] = r.URL.Host + r.URL.Path
	return fields
}
