package cassette

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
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
	scrubber  *scrub.Scrubber
	accountOf AccountOf

	mu       sync.Mutex
	segments []Segment
}

// NewRecorder records what it passes to cloud.
func NewRecorder(cloud http.RoundTripper, scrubber *scrub.Scrubber, accountOf AccountOf) (*Recorder, error) {
	inner, err := recorder.NewAsMode("", recorder.ModeRecording, cloud)
	if err != nil {
		return nil, err
	}
	inner.SkipRequestLatency = true
	r := &Recorder{Recorder: inner, scrubber: scrubber, accountOf: accountOf, segments: []Segment{{}}}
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
	e.Request = addressed(e.Request, r.accountOf)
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
	for _, e := range exchangesOf(r.segments) {
		if err := r.learn(e); err != nil {
			return nil, err
		}
	}
	// Replay could not put such a value back into the answer, and the scenario's files show it anyway.
	r.scrubber.Reveal(r.isAnsweredFirst)

	c := &Cassette{Info: info, format: format, numbering: r.scrubber.Numbering()}
	c.Accounts = r.accountChecks()
	for _, segment := range r.segments {
		if len(segment.Exchanges) > 0 {
			c.Segments = append(c.Segments, r.finish(segment, c.numbering))
		}
	}
	c.Server = r.scrubber.Text(info.Server)
	c.Names = map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(info.Names)) {
		c.Names[name] = c.numbering.Text(r.scrubber.Text(info.Names[name]))
	}
	c.Secrets = c.numbering.Placeholders(nil)
	if leaks := r.scrubber.Leaks(c.allText()); len(leaks) > 0 {
		kinds := strings.Join(leaks, ", and ")
		return nil, fmt.Errorf("the traffic holds %s in a form that cannot be replaced, so nothing was saved", kinds)
	}
	return c, nil
}

// Pin takes the secrets that a replay of a new recording has sent. From then on, each placeholder
// matches as little as that replay allows.
func (c *Cassette) Pin(replayed scrub.Sent) { c.Secrets = c.numbering.Placeholders(replayed) }

func exchangesOf(segments []Segment) []traffic.Exchange {
	var exchanges []traffic.Exchange
	for _, segment := range segments {
		exchanges = append(exchanges, segment.Exchanges...)
	}
	return exchanges
}

// learn teaches the scrubber the secrets in an exchange, and refuses one whose answer it cannot read.
func (r *Recorder) learn(e traffic.Exchange) error {
	encoding := e.Response.Header.Get("Content-Encoding")
	if e.Response.Body != "" && encoding != "" && encoding != "gzip" && encoding != "identity" {
		return fmt.Errorf("the answer to %s is encoded as %q, in which secrets cannot be found", e.Request, encoding)
	}
	r.scrubber.LearnRequest(e.Request)
	r.scrubber.LearnResponse(e.Response)
	return nil
}

// isAnsweredFirst reports whether a value stands in an answer before any request has it.
func (r *Recorder) isAnsweredFirst(value string) bool {
	hide := scrub.Ties{scrub.Masked: value}.Hider()
	for _, e := range exchangesOf(r.segments) {
		if spell(normal(e.Request, hide)) != spell(normal(e.Request, asIs)) {
			return false
		}
		if e.Response.Rewrite(hide).Body != e.Response.Body {
			return true
		}
	}
	return false
}

// accountChecks returns a check of each account that requests went to, and that is hidden although the
// scenario spells it out, as in the ARN of a role. A replay meets the real id of such an account.
func (r *Recorder) accountChecks() map[string]string {
	checks := map[string]string{}
	for _, e := range exchangesOf(r.segments) {
		id := e.Request.To.Account
		if placeholder := r.scrubber.Text(id); placeholder != id && r.scrubber.IsPublic(id) {
			checks[placeholder] = scrub.Check(placeholder, id)
		}
	}
	return checks
}

// finish returns a segment as the cassette has it. Its placeholders are numbered after it is tidied,
// so that the numbers do not depend on the order in which requests happened to come.
func (r *Recorder) finish(segment Segment, numbering *scrub.Numbering) Segment {
	scrubbed := make([]traffic.Exchange, len(segment.Exchanges))
	for i, e := range segment.Exchanges {
		scrubbed[i] = traffic.Exchange{Request: normal(e.Request, r.scrubber.Text), Response: keptAnswer(e).Rewrite(r.scrubber.Text)}
		scrubbed[i].Request.To.Account = r.scrubber.Text(e.Request.To.Account)
	}
	segment.Step = r.scrubber.Mask(r.scrubber.Text(segment.Step))
	segment.Exchanges = tidy(scrubbed, r.scrubber.Mask)
	for i, e := range segment.Exchanges {
		segment.Exchanges[i] = traffic.Exchange{Request: normal(e.Request, numbering.Text), Response: e.Response.Rewrite(numbering.Text)}
	}
	return segment
}

// keptAnswer returns the answer without the headers that are noise.
func keptAnswer(e traffic.Exchange) protocol.Response {
	answer := e.Response
	answer.Header = e.Response.Settings()
	if length := e.Response.Header.Get("Content-Length"); e.Request.Method == http.MethodHead && length != "" {
		answer.Header.Set("Content-Length", length) // It is that of the object.
	}
	return answer
}

func (c *Cassette) allText() string {
	var b strings.Builder
	fmt.Fprintln(&b, c.Names, c.Server)
	for _, segment := range c.Segments {
		fmt.Fprintln(&b, segment.Step)
		for _, e := range segment.Exchanges {
			fmt.Fprintln(&b, e.Request.URL, e.Request.To, e.Request.Header, e.Request.Body, e.Response.Header, e.Response.Body)
		}
	}
	return b.String()
}
