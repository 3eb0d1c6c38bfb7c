package cassette

import (
	"cmp"
	"context"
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
	"github.com/reapply/reapply/internal/rpc"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/tfvalue"
	"github.com/reapply/reapply/internal/traffic"
)

// A Recorder is a transport that captures traffic in memory. Only Cassette.Save writes to disk.
type Recorder struct {
	cloud      http.RoundTripper
	scrubber   *scrub.Scrubber
	accountOf  AccountOf
	hideFolder func(string) string
	taken      scrub.Placeholders

	mu    sync.Mutex
	steps []*capturedStep
	// exchanges are all of them in the order of time, and senders has the call of each.
	exchanges     []traffic.Exchange
	senders       []*capturedCall
	configuration Configuration
}

type capturedStep struct {
	Place
	order    Order // all that its configuration says
	calls    []*capturedCall
	bySender map[*rpc.Call]*capturedCall // with nil for what comes from no call
	labelled int                         // how many of the calls
	// hasApplied says that it has written in carrying out a plan, and hasWritten that it has written at all.
	hasApplied, hasWritten bool
}

type capturedCall struct {
	*rpc.Call
	round       int
	afterWrites bool
	exchanges   []traffic.Exchange
}

// NewRecorder records what it passes to cloud. Calls whose requests cannot be told apart must not overlap.
func NewRecorder(cloud http.RoundTripper, scrubber *scrub.Scrubber, accountOf AccountOf) *Recorder {
	r := &Recorder{cloud: cloud, scrubber: scrubber, accountOf: accountOf, hideFolder: asIs}
	r.Begin(Place{})
	return r
}

// UseFolder says where the configuration runs. That is another place in each run, so a cassette does not name it.
func (r *Recorder) UseFolder(path string) { r.hideFolder = scrub.Ties{workspace: path}.Hider() }

// AvoidPlaceholders keeps the cassette's placeholders apart from those that the answers already have.
func (r *Recorder) AvoidPlaceholders(taken scrub.Placeholders) { r.taken = taken }

// Begin starts the segment of the next step.
func (r *Recorder) Begin(place Place) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.steps = append(r.steps, &capturedStep{Place: place, order: Order{Configuration: r.configuration.Digest}, bySender: map[*rpc.Call]*capturedCall{}})
}

// BeforeCommands is told what the next commands run.
func (r *Recorder) BeforeCommands(c Configuration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.configuration, r.steps[len(r.steps)-1].order.Configuration = c, c.Digest
}

// AfterCommands finds the addresses of the commands' calls and, if they have written, their order.
func (r *Recorder) AfterCommands(report rpc.Report) (err error) {
	r.mu.Lock()
	step := r.steps[len(r.steps)-1]
	var calls []*rpc.Call
	for _, c := range step.calls[step.labelled:] {
		calls = append(calls, c.Call)
	}
	step.labelled = len(step.calls)
	hasWritten := step.hasWritten
	r.mu.Unlock()
	rpc.Label(calls, report)
	if hasWritten {
		step.order, err = r.configuration.Order()
		step.order.Runs = report.Runs
	}
	return err
}

// RoundTrip passes a request on, and captures the exchange. A filter of go-vcr's does not see
// the request's context, which says who sent it, so each request has a recorder of its own.
func (r *Recorder) RoundTrip(req *http.Request) (*http.Response, error) {
	inner, err := recorder.NewAsMode("", recorder.ModeRecording, r.cloud)
	if err != nil {
		return nil, err
	}
	inner.SkipRequestLatency = true
	inner.AddFilter(func(i *vcr.Interaction) error { return r.capture(req.Context(), i) })
	return inner.RoundTrip(req)
}

// capture copies an interaction. It must not alter it: go-vcr builds the caller's answer from it.
func (r *Recorder) capture(ctx context.Context, i *vcr.Interaction) error {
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
	r.Add(ctx, e)
	return nil
}

// Add records an exchange that did not pass through the recorder. Its sender is in ctx.
func (r *Recorder) Add(ctx context.Context, e traffic.Exchange) {
	r.mu.Lock()
	defer r.mu.Unlock()
	step := r.steps[len(r.steps)-1]
	var sender *rpc.Call
	if senders := rpc.Senders(ctx); len(senders) == 1 {
		sender = senders[0]
	}
	c := step.bySender[sender]
	if c == nil {
		c = &capturedCall{Call: cmp.Or(sender, &rpc.Call{Kind: rpc.Other})}
		c.round = r.configuration.roundOf(c.Call)
		c.afterWrites = step.hasApplied && !c.Kind.Applies() && c.Kind != rpc.Configure
		step.bySender[sender], step.calls = c, append(step.calls, c)
	}
	c.exchanges = append(c.exchanges, e)
	r.exchanges, r.senders = append(r.exchanges, e), append(r.senders, c)
	if (Caller{Kind: c.Kind}).isWrite(e) {
		step.hasWritten = true
		step.hasApplied = step.hasApplied || c.Kind.Applies() || c.Kind == rpc.Other
	}
}

// Cassette returns what was captured, scrubbed and tidied. It fails if a secret is still to be found in that.
func (r *Recorder) Cassette(info Info) (*Cassette, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// A secret may be named in a later exchange than the one in which it first stands.
	for _, e := range r.exchanges {
		if err := r.learn(e); err != nil {
			return nil, err
		}
	}
	for _, e := range r.exchanges {
		r.hideOtherForms(e)
	}
	// Replay could not put such a value back into the answer, and the scenario's files show it anyway.
	r.scrubber.Reveal(r.isAnsweredFirst)

	c := &Cassette{Info: info, Format: format, numbering: r.scrubber.Numbering(r.taken)}
	c.Accounts = r.accountChecks()
	madeUp := madeUpIn(r.exchanges, r.scrubber)
	for _, name := range info.Names {
		delete(madeUp, name) // Replay is told it.
	}
	c.MadeUp = slices.Sorted(maps.Keys(madeUp))
	inventions := map[*capturedCall][]string{} // the made-up values that each call was the first to send
	for value, first := range madeUp {
		inventions[r.senders[first]] = append(inventions[r.senders[first]], value)
	}
	for _, step := range r.steps {
		if len(step.calls) > 0 {
			c.Segments = append(c.Segments, r.finish(step, c, inventions))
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
	if leaks := r.scrubber.Leaks(c.AllText()); len(leaks) > 0 {
		kinds := strings.Join(leaks, ", and ")
		return nil, fmt.Errorf("the traffic holds %s in a form that cannot be replaced, so nothing was saved", kinds)
	}
	c.fold()
	return c, nil
}

// Pin takes what a replay of a new recording has sent, and what a second has if there was one. From then on, each
// placeholder matches as little as those allow, and a value that came out the same is not taken to be made up.
func (c *Cassette) Pin(replayed, again Sent) {
	c.Secrets = c.numbering.Placeholders(replayed.secrets, again.secrets)
	c.MadeUp = slices.DeleteFunc(c.MadeUp, func(value string) bool { return replayed.madeUp[value] == "" })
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
	for _, e := range r.exchanges {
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
	for _, e := range r.exchanges {
		id := e.Request.To.Account
		if placeholder := r.scrubber.Text(id); placeholder != id && r.scrubber.IsPublic(id) {
			checks[placeholder] = scrub.Check(placeholder, id)
		}
	}
	return checks
}

// finish returns a step as the next segment of a cassette. Its placeholders are numbered after it is tidied,
// so that the numbers do not depend on the order in which requests happened to come.
func (r *Recorder) finish(step *capturedStep, c *Cassette, inventions map[*capturedCall][]string) Segment {
	segment := Segment{Place: step.Place}
	segment.Step = r.scrubber.Mask(r.scrubber.Text(step.Step))
	var drafts []*draft
	for _, captured := range step.calls {
		d := r.draftOf(captured, inventions[captured])
		drafts, segment.Calls = append(drafts, d), append(segment.Calls, d.Call)
	}
	segment.Order = step.order.forStep(append(slices.Clip(c.Segments), segment))
	segment.Calls = tidy(drafts, segment.DependsOn)
	for _, call := range segment.Calls {
		for i, e := range call.Exchanges {
			call.Exchanges[i] = traffic.Exchange{Request: normal(e.Request, c.numbering.Text), Response: e.Response.Rewrite(c.numbering.Text)}
		}
	}
	return segment
}

// draftOf scrubs a call.
func (r *Recorder) draftOf(c *capturedCall, inventions []string) *draft {
	hide := func(text string) string { return r.scrubber.Text(r.hideFolder(text)) }
	d := &draft{source: c.Call, hide: func(text string) string { return mask(r.scrubber.Mask(hide(text)), inventions) }}
	d.Caller = Caller{Kind: c.Kind, Type: c.Type, Address: r.hideInKeys(c.Address), Round: c.round, AfterWrites: c.afterWrites}
	for _, e := range c.exchanges {
		scrubbed := traffic.Exchange{Request: normal(e.Request, hide), Response: keptAnswer(e).Rewrite(hide)}
		scrubbed.Request.To.Account = r.scrubber.Text(e.Request.To.Account)
		d.Exchanges = append(d.Exchanges, scrubbed)
	}
	d.Exchanges = withoutRepeats(d.Call, false)
	for _, e := range d.Exchanges {
		d.requests = append(d.requests, mask(r.scrubber.Mask(identity(e.Request)), inventions))
	}
	return d
}

// hideInKeys scrubs an address. Only its keys can hold a value; the rest is the configuration's own text.
func (r *Recorder) hideInKeys(address string) string {
	if tfvalue.Block(address) == address {
		return address
	}
	return r.scrubber.Mask(r.scrubber.Text(address))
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
