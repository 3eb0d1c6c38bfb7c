package cassette

import (
	"fmt"
	"net/http"
	"strings"
	"sync"

	vcr "github.com/dnaeon/go-vcr/v2/cassette"
	"github.com/dnaeon/go-vcr/v2/recorder"

	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/traffic"
)

// A Recorder is a transport that captures traffic in memory. Only Cassette.Save writes to disk.
type Recorder struct {
	*recorder.Recorder
	scrubber *scrub.Scrubber

	mu       sync.Mutex
	segments []Segment
}

// NewRecorder records what it passes to cloud.
func NewRecorder(cloud http.RoundTripper, scrubber *scrub.Scrubber) (*Recorder, error) {
	inner, err := recorder.NewAsMode("", recorder.ModeRecording, cloud)
	if err != nil {
		return nil, err
	}
	inner.SkipRequestLatency = true
	r := &Recorder{Recorder: inner, scrubber: scrubber, segments: []Segment{{}}}
	inner.AddFilter(r.capture)
	return r, nil
}

// Begin starts the segment of the next step.
func (r *Recorder) Begin(place Place) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.segments = append(r.segments, Segment{Place: place})
}

// capture copies an interaction. It must not alter it: go-vcr builds the caller's answer from it.
func (r *Recorder) capture(i *vcr.Interaction) error {
	e, err := fromVCR(i)
	if err != nil {
		return err
	}
	e.Request.Body, err = traffic.Decompress(e.Request.Body, e.Request.Header)
	if err != nil {
		return err
	}
	e.Response.Body, err = traffic.Decompress(e.Response.Body, e.Response.Header)
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	last := &r.segments[len(r.segments)-1]
	last.Exchanges = append(last.Exchanges, e)
	return nil
}

// Cassette returns what was captured, scrubbed and tidied. It fails if a secret is still to be found in that.
func (r *Recorder) Cassette(info Info) (*Cassette, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// A secret may be named in a later exchange than the one in which it first stands.
	for _, segment := range r.segments {
		for _, e := range segment.Exchanges {
			if err := r.learn(e); err != nil {
				return nil, err
			}
		}
	}
	c := &Cassette{Info: info}
	renumber := scrub.Renumber()
	for _, segment := range r.segments {
		if len(segment.Exchanges) > 0 {
			c.Segments = append(c.Segments, r.finish(segment, renumber))
		}
	}
	c.Server = r.scrubber.Text(info.Server)
	c.Names = map[string]string{}
	for name, value := range info.Names {
		c.Names[name] = r.scrubber.Text(value)
	}
	if leaks := r.scrubber.Leaks(c.allText()); len(leaks) > 0 {
		kinds := strings.Join(leaks, ", and ")
		return nil, fmt.Errorf("the traffic holds %s in a form that cannot be replaced, so nothing was saved", kinds)
	}
	return c, nil
}

// learn teaches the scrubber the secrets in an exchange, and refuses one whose answer it cannot read.
func (r *Recorder) learn(e traffic.Exchange) error {
	encoding := e.Response.Header.Get("Content-Encoding")
	if encoding != "" && encoding != "gzip" && encoding != "identity" {
		return fmt.Errorf("the answer to %s is encoded as %q, in which secrets cannot be found", e.Request, encoding)
	}
	for _, text := range []string{e.Request.URL.RawQuery, e.Request.Body, e.Response.Body, e.Response.Header.Get("Location")} {
		r.scrubber.Learn(text)
	}
	return nil
}

// finish returns a segment as the cassette has it. Its placeholders are numbered after it is tidied,
// so that the numbers do not depend on the order in which requests happened to come.
func (r *Recorder) finish(segment Segment, renumber func(string) string) Segment {
	scrubbed := make([]traffic.Exchange, len(segment.Exchanges))
	for i, e := range segment.Exchanges {
		scrubbed[i] = traffic.Exchange{Request: normal(e.Request, r.scrubber), Response: mapResponse(e, r.scrubber.Text)}
	}
	segment.Step = scrub.Mask(r.scrubber.Text(segment.Step))
	segment.Exchanges = tidy(scrubbed)
	for i := range segment.Exchanges {
		e := &segment.Exchanges[i]
		e.Request.URL = mapURL(e.Request.URL, renumber)
		e.Request.Body = renumber(e.Request.Body)
		e.Response = mapResponse(*e, renumber)
	}
	return segment
}

// mapResponse returns the answer with its allowed headers only, and f applied to all its text.
func mapResponse(e traffic.Exchange, f func(string) string) protocol.Response {
	names := responseHeaders
	if e.Request.Method == http.MethodHead {
		names = append([]string{"Content-Length"}, names...)
	}
	return protocol.Response{Status: e.Response.Status, Header: allow(e.Response.Header, names, f), Body: f(e.Response.Body)}
}

func (c *Cassette) allText() string {
	var b strings.Builder
	fmt.Fprintln(&b, c.Names, c.Server)
	for _, segment := range c.Segments {
		fmt.Fprintln(&b, segment.Step)
		for _, e := range segment.Exchanges {
			fmt.Fprintln(&b, e.Request.URL, e.Request.Header, e.Request.Body, e.Response.Header, e.Response.Body)
		}
	}
	return b.String()
}
