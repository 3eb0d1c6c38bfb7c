package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/emulator"
	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/signin"
	"github.com/reapply/reapply/internal/traffic"
)

// cloud is what answers a scenario's requests. Which parts are set depends on the mode.
type cloud struct {
	source cassette.Source
	region string
	// watched is logged, and recorded or replayed. Direct goes to the same cloud unseen; replay has none.
	watched, direct http.RoundTripper
	unwatched       atomic.Bool // the proxy uses direct
	unroute         func()

	cassette *cassette.Cassette
	replayer *cassette.Replayer
	recorder *cassette.Recorder
	emulator *emulator.Emulator
	effects  []effect
	real     *realCloud

	tooLarge atomic.Pointer[error]
}

// An effect is a step that shapes the emulator.
type effect struct {
	step feature.Step
	used func() bool
}

// connect stacks the transports of the mode, and routes the worker's proxy to them.
func (w *World) connect(cassettePath string) (err error) {
	c, s := &w.cloud, w.settings
	c.region = account.DefaultRegion
	signIn := signin.Offline(scrub.Account)
	var answers http.RoundTripper
	switch {
	case s.Mode == Replay:
		if c.cassette, err = w.load(cassettePath); err != nil {
			return err
		}
		c.replayer = cassette.NewReplayer(c.cassette, &w.scrubber, w.miss)
		c.source, c.region, signIn, answers = c.cassette.Source, c.cassette.Region, signin.Offline(c.cassette.Account), c.replayer
	case s.Mode.emulates():
		c.emulator = emulator.New(w.lookUpSchema)
		c.source, answers = cassette.Emulator, c.emulator
	default:
		if answers, signIn, err = w.connectReal(); err != nil {
			return err
		}
	}
	if s.Mode != Replay {
		c.direct = signin.Split(signIn, w.learn(answers))
	}
	if s.Mode.Records() {
		if c.recorder, err = cassette.NewRecorder(answers, &w.scrubber); err != nil {
			return err
		}
		if answers = c.recorder; c.emulator != nil {
			answers = oneAtATime(answers) // so that identical creates are recorded in the order of their identifiers
		}
	}
	c.watched = signin.Split(signIn, w.log.Watch(w.learn(answers)))
	c.unroute = w.worker.proxy.Route(traffic.Func(c.serve))
	return nil
}

// serve answers what reaches the proxy.
func (c *cloud) serve(req *http.Request) (*http.Response, error) {
	transport := c.watched
	if c.unwatched.Load() {
		transport = c.direct
	}
	resp, err := transport.RoundTrip(req)
	if errors.Is(err, traffic.ErrTooLarge) {
		err = fmt.Errorf("%s %s: %w", req.Method, req.URL.Host, err)
		c.tooLarge.Store(&err)
		return traffic.Refuse(req, "ReapplyRefusal", err.Error()), nil
	}
	return resp, err
}

// learn teaches the scrubber the secrets in what passes to next.
func (w *World) learn(next http.RoundTripper) http.RoundTripper {
	return traffic.Tap(next, func(e traffic.Exchange) {
		for _, text := range []string{"?" + e.Request.URL.RawQuery, e.Request.Body, e.Response.Body} {
			w.scrubber.Learn(text)
			if w.settings.live() {
				w.scrubber.LearnAccounts(text)
			}
		}
	})
}

func oneAtATime(next http.RoundTripper) http.RoundTripper {
	var mu sync.Mutex
	return traffic.Func(func(req *http.Request) (*http.Response, error) {
		mu.Lock()
		defer mu.Unlock()
		return next.RoundTrip(req)
	})
}

func (c *cloud) begin(place cassette.Place) {
	if c.replayer != nil {
		c.replayer.Begin(place)
	}
	if c.recorder != nil {
		c.recorder.Begin(place)
	}
}

// disconnect ends the scenario's traffic, and leaves the cloud and the worker as they were found.
func (w *World) disconnect() error {
	if w.cloud.unroute != nil {
		defer w.cloud.unroute()
	}
	if w.cloud.real != nil {
		return w.cleanUp()
	}
	return w.worker.reset()
}

func (w *World) load(path string) (*cassette.Cassette, error) {
	c, err := cassette.Load(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, divergence{"there is no cassette at " + path}
	case err != nil:
		return nil, setupError{err}
	case c.Inputs != w.inputs():
		return nil, divergence{path + " is stale: the steps that describe the cloud or act outside Terraform have changed since it was recorded"}
	}
	return c, nil
}

// miss notes a request that the cassette lacks. A provider that keeps asking is stopped after a moment.
func (w *World) miss(description string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.misses) == 0 {
		time.AfterFunc(5*time.Second, func() { w.cancel(errors.New("stopped after a miss")) })
	}
	if len(w.misses) < 3 && !slices.Contains(w.misses, description) {
		w.misses = append(w.misses, description)
	}
}

// trouble returns the reason why the cloud, whatever it is, could not give the provider a true answer.
func (w *World) trouble() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	c := &w.cloud
	if err := c.tooLarge.Load(); err != nil {
		return *err
	}
	if len(w.misses) > 0 {
		return divergence{strings.Join(w.misses, "\n")}
	}
	if c.real != nil && len(c.real.ledger.Refused()) > 0 {
		return errors.New(strings.Join(c.real.ledger.Refused(), "\n"))
	}
	if c.emulator == nil {
		return nil
	}
	if services := c.emulator.Unsupported(); len(services) > 0 {
		return skipf("the emulator has only Cloud Control, and the scenario calls %s: record it live or with --endpoint", strings.Join(services, ", "))
	}
	if err := c.emulator.Err(); err != nil {
		return setupError{err}
	}
	return nil
}

// Describe shapes the emulator. With any other cloud it does nothing.
func (w *World) Describe(shape func(*emulator.Emulator) (used func() bool)) {
	if w.cloud.emulator != nil {
		w.cloud.effects = append(w.cloud.effects, effect{w.Step(), shape(w.cloud.emulator)})
	}
}

// info says how this recording was made.
func (w *World) info() cassette.Info {
	info := cassette.Info{
		Source: w.cloud.source, Recorded: time.Now().UTC().Format(time.DateOnly), Region: w.cloud.region,
		Terraform: w.settings.Terraform.Name + " " + w.settings.Terraform.Version.String(), Providers: map[string][]string{},
		Account: w.scrubber.Account(cmp.Or(w.settings.Caller.Account, scrub.Account)), Names: w.setup.names, Inputs: w.inputs(),
	}
	for _, pkg := range w.setup.used {
		info.Providers[pkg.Source.String()] = append(info.Providers[pkg.Source.String()], pkg.Version)
	}
	if w.cloud.emulator != nil {
		info.Schemas = w.schemaDigests()
	}
	return info
}
