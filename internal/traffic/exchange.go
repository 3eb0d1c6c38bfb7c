// Package traffic reads what passes between a provider and the cloud, and keeps a log of it.
package traffic

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
)

// maxBody is the most bytes in one request or answer, before or after decompression.
const maxBody = 32 << 20

// ErrTooLarge is the error for a body past maxBody.
var ErrTooLarge = fmt.Errorf("the body is larger than the limit of %d MiB", maxBody>>20)

// A Request is an HTTP request with its body read and decompressed.
type Request struct {
	Method string
	URL    *url.URL
	Header http.Header
	Body   string
}

// A Response is an HTTP answer with its body read and decompressed.
type Response struct {
	Status int
	Header http.Header
	Body   string
}

// An Exchange is a request and its answer.
type Exchange struct {
	Request  Request
	Response Response
}

// Func is a function that serves as an http.RoundTripper.
type Func func(*http.Request) (*http.Response, error)

// RoundTrip calls f.
func (f Func) RoundTrip(req *http.Request) (*http.Response, error) { return f(req) }

// ReadRequest reads req and leaves it as it was, ready to send.
func ReadRequest(req *http.Request) (Request, error) {
	body, err := peek(&req.Body, req.Header)
	return Request{req.Method, req.URL, req.Header, body}, err
}

// ReadResponse reads resp and leaves it as it was, ready to pass on.
func ReadResponse(resp *http.Response) (Response, error) {
	body, err := peek(&resp.Body, resp.Header)
	return Response{resp.StatusCode, resp.Header, body}, err
}

func peek(body *io.ReadCloser, header http.Header) (string, error) {
	if *body == nil || *body == http.NoBody {
		return "", nil
	}
	defer (*body).Close()
	data, err := readLimited(*body)
	if err != nil {
		return "", err
	}
	*body = io.NopCloser(bytes.NewReader(data))
	return Decompress(string(data), header)
}

// Decompress undoes the body's Content-Encoding, so that nothing in it escapes scrubbing.
func Decompress(body string, header http.Header) (string, error) {
	if body == "" || header.Get("Content-Encoding") != "gzip" {
		return body, nil
	}
	r, err := gzip.NewReader(strings.NewReader(body))
	if err != nil {
		return "", err
	}
	data, err := readLimited(r)
	return string(data), err
}

func readLimited(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBody+1))
	if len(data) > maxBody {
		return nil, ErrTooLarge
	}
	return data, err
}

// HTTP returns r as the answer to req.
func (r Response) HTTP(req *http.Request) *http.Response {
	return &http.Response{
		Status:        fmt.Sprintf("%d %s", r.Status, http.StatusText(r.Status)),
		StatusCode:    r.Status,
		Header:        r.Header.Clone(),
		Body:          io.NopCloser(strings.NewReader(r.Body)),
		ContentLength: int64(len(r.Body)),
		Request:       req,
	}
}

// Reply is an answer with a body of the given type.
func Reply(status int, contentType, body string) Response {
	return Response{status, http.Header{"Content-Type": {contentType}}, body}
}

// Refuse answers req with an HTTP 400, which SDKs do not retry.
func Refuse(req *http.Request, exception, message string) *http.Response {
	return Reply(http.StatusBadRequest, cloudcontrol.ContentType, jsonval.Text(cloudcontrol.Refusal(exception, message))).HTTP(req)
}

// Form returns the fields of a form body, and nothing for any other body.
func (r Request) Form() url.Values {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		return nil
	}
	form, err := url.ParseQuery(r.Body)
	if err != nil {
		return nil
	}
	return form
}

// Operation returns the name of an AWS operation, or "" for a REST request.
func (r Request) Operation() string {
	target := r.Header.Get("X-Amz-Target")
	var cbor string
	if r.Header.Get("Smithy-Protocol") != "" {
		_, cbor, _ = strings.Cut(r.URL.Path, "/operation/")
	}
	return cmp.Or(target[strings.LastIndex(target, ".")+1:], cbor, r.Form().Get("Action"), r.URL.Query().Get("Action"))
}

// IsRead reports whether the request changes nothing.
func (r Request) IsRead() bool {
	operation := r.Operation()
	if operation == "" {
		return r.Method == http.MethodGet || r.Method == http.MethodHead
	}
	return strings.HasPrefix(operation, "Get") || strings.HasPrefix(operation, "Describe") || strings.HasPrefix(operation, "List")
}

// CloudControl returns the operation and fields of a Cloud Control request. For another API the operation is "".
func (r Request) CloudControl() (operation string, in cloudcontrol.Input) {
	if operation = cloudcontrol.Operation(r.Header); operation != "" {
		_ = json.Unmarshal([]byte(r.Body), &in) // a malformed request names no resource; refusing it is the cloud's job
	}
	return operation, in
}

// CloudControl returns the fields of a Cloud Control answer; none are set for any other body.
func (r Response) CloudControl() (out cloudcontrol.Output) {
	_ = json.Unmarshal([]byte(r.Body), &out)
	return out
}

// scope returns part n of the signature's KEY/DATE/REGION/SERVICE, or "".
func (r Request) scope(n int) string {
	_, credential, _ := strings.Cut(r.Header.Get("Authorization"), "Credential=")
	if parts := strings.Split(credential, "/"); n < len(parts) {
		return parts[n]
	}
	return ""
}

// AccessKey returns the id of the key that signed the request, or "".
func (r Request) AccessKey() string { return r.scope(0) }

// Region returns the AWS region that the request is for, or "".
func (r Request) Region() string { return cmp.Or(cloudcontrol.Region(r.URL.Host), r.scope(2)) }

// String names the request in a line.
func (r Request) String() string {
	if operation, in := r.CloudControl(); operation != "" {
		return strings.Join(strings.Fields(operation+" "+in.TypeName+" "+in.Identifier), " ")
	}
	if operation := r.Operation(); operation != "" {
		return operation + " at " + r.URL.Host
	}
	return r.Method + " " + r.URL.Host + r.URL.Path
}

// Decode returns a JSON body as a value, with the JSON inside Cloud Control's string fields decoded too.
func Decode(body string) (any, bool) {
	v, err := jsonval.Parse(body)
	if err != nil {
		return nil, false
	}
	return jsonval.Map(v, func(v any) any {
		object, _ := v.(map[string]any)
		for _, field := range []string{"DesiredState", "PatchDocument", "Properties", "ResourceModel"} {
			if text, ok := object[field].(string); ok {
				if inner, err := jsonval.Parse(text); err == nil {
					object[field] = inner
				}
			}
		}
		return v
	}), true
}
