package cassette

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	vcr "github.com/dnaeon/go-vcr/v2/cassette"
	"github.com/dnaeon/go-vcr/v2/recorder"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/traffic"
)

// A Recorder is a transport that captures traffic in memory. Only Cassette.Save writes to disk.
type Recorder struct {
	*recorder.Recorder
	scrubber  *scrub.Scrubber
	accountOf AccountOf

	mu         sync.Mutex
	segments   []Segment
	creations  map[int][]*creation // by segment
	hideFolder func(string) string
}

// NewRecorder records what it passes to cloud.
func NewRecorder(cloud http.RoundTripper, scrubber *scrub.Scrubber, accountOf AccountOf) (*Recorder, error) {
	inner, err := recorder.NewAsMode("", recorder.ModeRecording, cloud)
	if err != nil {
		return nil, err
	}
	inner.SkipRequestLatency = true
	r := &Recorder{Recorder: inner, scrubber: scrubber, accountOf: accountOf, segments: []Segment{{}}}
	r.creations, r.hideFolder = map[int][]*creation{}, asIs
	inner.AddFilter(r.capture)
	return r, nil
}

// UseFolder says where the configuration runs. That is another place in each run, so a cassette does not name it.
func (r *Recorder) UseFolder(path string) { r.hideFolder = scrub.Ties{workspace: path}.Hider() }

// Begin starts the segment of the next step.
func (r *Recorder) Begin(place Place) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.segments = append(r.segments, Segment{Place: place})
}

// capture copies an interaction. It must not alter it: go-vcr builds the caller's answer from it.
func (r *Recorder) capture(i *vcr.Interaction) error {
	address, err := url.Parse(i.URL)
	if err != nil {
		return err
	}
	e := traffic.Exchange{
		Request:  protocol.Request{Method: i.Method, URL: address, Header: i.Request.Headers, Body: i.Request.Body},
		Response: protocol.Response{Status: i.Code, Header: i.Response.Headers, Body: i.Response.Body},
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
	r.Add(e)
	return nil
}

// Add records an exchange that did not pass through the recorder.
func (r *Recorder) Add(e traffic.Exchange) {
	r.mu.Lock()
	defer r.mu.Unlock()
	last := &r.segments[len(r.segments)-1]
	last.Exchanges = append(last.Exchanges, e)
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
	for _, e := range exchangesOf(r.segments) {
		r.hideOtherForms(e)
	}
	// Replay could not put such a value back into the answer, and the scenario's files show it anyway.
	r.scrubber.Reveal(r.isAnsweredFirst)

	c := &Cassette{Info: info, format: format, numbering: r.scrubber.Numbering()}
	c.Accounts = r.accountChecks()
	madeUp := madeUpIn(exchangesOf(r.segments), r.scrubber)
	for _, name := range info.Names {
		delete(madeUp, name) // Replay is told it.
	}
	c.MadeUp = slices.Sorted(maps.Keys(madeUp))
	for n, segment := range r.segments {
		if len(segment.Exchanges) > 0 {
			addressTwins(segment.Exchanges, r.creations[n], madeUp, r.scrubber)
			c.Segments = append(c.Segments, r.finish(segment, c.numbering))
		}
	}
	c.Server = r.scrubber.Text(info.Server)
	c.Modules = map[string]string{}
	for call, version := range info.Modules {
		c.Modules[r.scrubber.Text(call)] = version
	}
	c.Names = map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(info.Names)) {
		c.Names[name] = c.numbering.Text(r.scrubber.Text(info.Names[name]))
	}
	c.Secrets = c.numbering.Placeholders(nil, nil)
	if leaks := r.scrubber.Leaks(c.allText()); len(leaks) > 0 {
		kinds := strings.Join(leaks, ", and ")
		return nil, fmt.Errorf("the traffic holds %s in a form that cannot be replaced, so nothing was saved", kinds)
	}
	return c, nil
}

// Pin takes what a replay of a new recording has sent, and what a second has if there was one. From then on, each
// placeholder matches as little as those allow, and a value that came out the same is not taken to be made up.
func (c *Cassette) Pin(replayed, again Sent) {
	c.Secrets = c.numbering.Placeholders(replayed.secrets, again.secrets)
	c.MadeUp = slices.DeleteFunc(c.MadeUp, func(value string) bool { return replayed.madeUp[value] == "" })
}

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

// hideOtherForms hides all that a random_* resource has generated if any of it has turned out to be a secret,
// since its attributes are one value in several encodings.
func (r *Recorder) hideOtherForms(e traffic.Exchange) {
	isRandom := e.Request.Protocol() == protocol.Generator && strings.HasPrefix(e.Request.Operation(), "random_")
	if !isRandom || r.scrubber.Text(e.Response.Body) == e.Response.Body {
		return
	}
	for _, leaf := range jsonval.Leaves(e.Response.Decode().Tree) {
		// The id of a random_password is "none".
		if text, _ := leaf.Value.(string); text != "none" {
			r.scrubber.Generated(text, "a value of a "+e.Request.Operation())
		}
	}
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
	hide := func(text string) string { return r.scrubber.Text(r.hideFolder(text)) }
	scrubbed := make([]traffic.Exchange, len(segment.Exchanges))
	for i, e := range segment.Exchanges {
		scrubbed[i] = traffic.Exchange{Request: normal(e.Request, hide), Response: keptAnswer(e).Rewrite(hide), For: r.scrubber.Text(e.For)}
		scrubbed[i].Request.To.Account = r.scrubber.Text(e.Request.To.Account)
	}
	segment.Step = r.scrubber.Mask(r.scrubber.Text(segment.Step))
	segment.Exchanges = tidy(scrubbed, r.scrubber.Mask)
	for i, e := range segment.Exchanges {
		e.Request, e.Response = normal(e.Request, numbering.Text), e.Response.Rewrite(numbering.Text)
		segment.Exchanges[i] = e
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
	fmt.Fprintln(&b, c.Names, c.Server, c.Modules)
	for _, segment := range c.Segments {
		fmt.Fprintln(&b, segment.Step)
		for _, e := range segment.Exchanges {
			fmt.Fprintln(&b, e.Request.URL, e.Request.To, e.Request.Header, e.Request.Body, e.For, answerText(e))
		}
	}
	return b.String()
}

func answerText(e traffic.Exchange) string {
	return fmt.Sprint(e.Response.Header, " ", e.Response.Body)
}
