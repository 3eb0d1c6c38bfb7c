package warm

import (
	"cmp"
	"context"

	"google.golang.org/grpc/stats"
)

const configField = 2 // of the Configure request

// binding is one Configure call to a process, and the connections that rely on it.
// Connections with the same configuration share its reply, so a process in use is never configured again.
type binding struct {
	proc   *process
	config string
	era    Era
	users  int

	done  chan struct{} // closed once reply and err are set
	reply message
	err   error
}

// connection is one gRPC connection from Terraform, which opens one for each provider instance, and closes them as it exits.
type connection struct {
	binding *binding
	closed  bool
}

// configure binds a connection to a process that has its configuration and no other.
func (r *relay) configure(ctx context.Context, conn *connection, method string, request message) (message, error) {
	r.pool.mu.Lock()
	b, first := r.bind(string(request.get(configField)))
	conn.release()
	if !conn.closed {
		conn.binding = b
		b.users++
	}
	r.pool.mu.Unlock()

	if first {
		b.err = b.proc.wait(ctx)
		if b.err == nil {
			b.reply, b.err = b.proc.call(ctx, method, request)
		}
		r.noteFailure(ctx, b.proc, b.err)
		close(b.done)
	}
	select {
	case <-b.done:
		return b.reply, b.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// bind returns the binding for a configuration, and whether it is new. The caller holds the pool's lock.
func (r *relay) bind(config string) (b *binding, first bool) {
	// In order of preference: a process with this configuration, one with none yet, and one that nobody uses.
	var same, blank, idle *process
	for _, proc := range r.pool.processes {
		if !r.canUse(proc) {
			continue
		}
		switch {
		case proc.binding == nil:
			blank = proc
		case proc.binding.config == config:
			same = proc
		case proc.binding.users == 0 && r.reuse == anyConfig:
			idle = proc
		}
	}
	proc := cmp.Or(same, blank, idle)
	if proc == nil {
		proc = r.start()
	}
	proc.lastScenario = r.pool.scenario
	if proc == same && (proc.binding.users > 0 || r.stillHolds(proc.binding)) {
		return proc.binding, false
	}
	proc.binding = &binding{proc: proc, config: config, era: r.era, done: make(chan struct{})}
	if r.reuse == never {
		r.anyProcess() // The next one starts while this one works.
	}
	return proc.binding, true
}

// stillHolds reports whether another Configure would set up just what a binding's has. In aws it would
// also empty caches, and so lead to further requests. The caller holds the pool's lock.
func (r *relay) stillHolds(b *binding) bool {
	return r.reuse == anyConfig && b.era != 0 && b.era == r.era && b.wentWell()
}

// wentWell reports whether the Configure has ended, with nothing to say. One that failed may succeed the next time.
func (b *binding) wentWell() bool {
	select {
	case <-b.done:
		return b.err == nil && len(b.reply) == 0
	default:
		return false
	}
}

// canUse reports whether a process is this relay's, and fit for another connection. The caller holds the pool's lock.
func (r *relay) canUse(proc *process) bool {
	isUsedUp := r.reuse == never && proc.binding != nil
	return proc.relay == r && !proc.spent() && !isUsedUp
}

// processFor returns the process that takes a connection's calls. The caller holds the pool's lock.
func (r *relay) processFor(conn *connection) *process {
	if conn.binding != nil {
		return conn.binding.proc
	}
	return r.anyProcess()
}

// anyProcess returns a process for calls that need no configuration: the most recently used,
// so that the others can age. The caller holds the pool's lock.
func (r *relay) anyProcess() *process {
	var best *process
	for _, proc := range r.pool.processes {
		if r.canUse(proc) && (best == nil || proc.lastScenario > best.lastScenario) {
			best = proc
		}
	}
	if best == nil {
		best = r.start()
	}
	best.lastScenario = r.pool.scenario
	return best
}

// release ends a connection's use of its process. The caller holds the pool's lock.
func (c *connection) release() {
	if c.binding == nil {
		return
	}
	c.binding.users--
	if proc := c.binding.proc; proc.relay.reuse == never && !proc.spent() {
		close(proc.dismissed)
	}
	c.binding = nil
}

// connections is the gRPC hook that tells calls which connection they came on, and when it ends.
type connections struct{ pool *Pool }

type connectionKey struct{}

func connectionOf(ctx context.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

func (connections) TagConn(ctx context.Context, _ *stats.ConnTagInfo) context.Context {
	return context.WithValue(ctx, connectionKey{}, &connection{})
}

func (c connections) HandleConn(ctx context.Context, event stats.ConnStats) {
	if _, ended := event.(*stats.ConnEnd); ended {
		c.pool.mu.Lock()
		defer c.pool.mu.Unlock()
		conn := connectionOf(ctx)
		conn.closed = true
		conn.release()
	}
}

func (connections) TagRPC(ctx context.Context, _ *stats.RPCTagInfo) context.Context { return ctx }

func (connections) HandleRPC(context.Context, stats.RPCStats) {}
