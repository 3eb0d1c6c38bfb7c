package cloud

import (
	"cmp"
	"net/http"
	"sync"
	"time"

	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/traffic"
)

// recorded is another cloud with a recorder in front of it.
type recorded struct {
	Cloud
	base     common
	account  string // the user's, or "" if the cloud has no real accounts
	recorder *cassette.Recorder
}

func record(inner Cloud, base common, account string) (*recorded, error) {
	recorder, err := cassette.NewRecorder(inner.transports().scenario, base.scenario.Scrubber)
	if err != nil {
		return nil, err
	}
	return &recorded{Cloud: inner, base: base, account: account, recorder: recorder}, nil
}

func (r *recorded) transports() transports {
	t := r.Cloud.transports()
	t.scenario = r.recorder
	if r.Origin().Source == cassette.Emulator {
		// The emulator numbers identical creates as they come, and the cassette must have them in that order.
		t.scenario = oneAtATime(r.recorder)
	}
	return t
}

func oneAtATime(next http.RoundTripper) http.RoundTripper {
	var mu sync.Mutex
	return traffic.Func(func(req *http.Request) (*http.Response, error) {
		mu.Lock()
		defer mu.Unlock()
		return next.RoundTrip(req)
	})
}

func (r *recorded) Begin(place cassette.Place) {
	r.Cloud.Begin(place)
	r.recorder.Begin(place)
}

func (r *recorded) recording(info cassette.Info, calls []traffic.Call) (*cassette.Cassette, error) {
	scenario := r.base.scenario
	info.Source = r.Origin().Source
	info.Region = r.Origin().Region
	info.Recorded = time.Now().UTC().Format(time.DateOnly)
	info.Terraform = scenario.Tools.TerraformVersion()
	info.Account = scenario.Scrubber.Account(cmp.Or(r.account, scrub.Account))
	info.Inputs = scenario.Digest
	switch info.Source {
	case cassette.Emulator:
		info.Schemas = r.base.schemas.digests(calls)
	case cassette.Endpoint:
		for _, call := range calls {
			info.Server = cmp.Or(info.Server, call.Response.Header.Get("Server"))
		}
	}
	return r.recorder.Cassette(info)
}
