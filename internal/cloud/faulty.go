package cloud

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/reapply/reapply/internal/behaviour"
	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/traffic"
)

// faulty is another cloud, less the calls that a step has said are to fail.
type faulty struct {
	Cloud
	// emulated says that Cloud Control's faults are left to the emulator, which words them as AWS does.
	emulated bool

	mu     sync.Mutex
	faults []*behaviour.Fault // each with the count that is left
}

func (f *faulty) Follow(b behaviour.Behaviour) func() bool {
	fault, isFault := b.(behaviour.Fault)
	if !isFault || f.emulated && slices.Contains(cloudcontrol.Operations, fault.Operation) {
		return f.Cloud.Follow(b)
	}
	ordered := fault.Count
	f.mu.Lock()
	defer f.mu.Unlock()
	f.faults = append(f.faults, &fault)
	return func() bool {
		f.mu.Lock()
		defer f.mu.Unlock()
		return fault.Count == ordered
	}
}

func (f *faulty) transports() transports {
	t := f.Cloud.transports()
	next := traffic.Tap(t.scenario, f.arm)
	t.scenario = traffic.Func(func(req *http.Request) (*http.Response, error) {
		request, err := traffic.ReadRequest(req)
		if err != nil {
			return nil, err
		}
		if failure, fails := f.failure(request); fails {
			return failure.HTTP(req), nil
		}
		return next.RoundTrip(req)
	})
	return t
}

// failure returns the answer of the first fault that is due for a request, if there is one.
func (f *faulty) failure(r protocol.Request) (protocol.Response, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, fault := range f.faults {
		if fault.Count > 0 && !fault.AfterNextWrite && r.Is(fault.Operation) {
			fault.Count--
			standard := fmt.Sprintf("%s failed with %s, as the scenario asked", fault.Operation, fault.Exception)
			return r.Failure(fault.Exception, cmp.Or(fault.Message, standard)), true
		}
	}
	return protocol.Response{}, false
}

// arm lets the faults that were waiting for a write happen, once the cloud has accepted one.
func (f *faulty) arm(e traffic.Exchange) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, fault := range f.faults {
		if !e.Request.IsRead() && e.Response.Status < http.StatusBadRequest {
			fault.AfterNextWrite = false
		}
	}
}
