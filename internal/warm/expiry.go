package warm

import (
	"bytes"
	"context"
	"time"
)

// A provider plans to replace a certificate or a time_rotating once its time is up, and so a pinned one
// would fail its replays some day. The provider is therefore shown an end that is as far off as it was
// when the value was generated. Terraform sees only the pinned one.

// lifetimes gives the attribute that holds a start, by the one that holds its end.
var lifetimes = map[string]string{"rotation_rfc3339": "rfc3339", "validity_end_time": "validity_start_time"}

// postponeExpiry notes the end that a provider is to see in place of a pinned one.
func (p *Pool) postponeExpiry(pinned Attributes) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for endName, startName := range lifetimes {
		startText, _ := pinned[startName].(string)
		endText, _ := pinned[endName].(string)
		start, startErr := time.Parse(time.RFC3339Nano, startText)
		end, endErr := time.Parse(time.RFC3339Nano, endText)
		if startErr != nil || endErr != nil {
			continue
		}
		later := end.Add(time.Since(start).Truncate(time.Second)).Format(time.RFC3339Nano)
		// Text of the same length can be swapped in a message without decoding that.
		if len(later) == len(endText) {
			p.expiries = append(p.expiries, expiry{pinned: []byte(endText), shown: []byte(later)})
		}
	}
}

type expiry struct{ pinned, shown []byte }

// callUnexpired serves a read or a plan of a resource whose provider Generates.
func (r *relay) callUnexpired(ctx context.Context, proc *process, method string, request message) (message, error) {
	r.pool.mu.Lock()
	expiries := r.pool.expiries
	r.pool.mu.Unlock()
	for _, e := range expiries {
		if bytes.Contains(request, e.pinned) && canExpire[string(request.get(typeNameField))] {
			reply, err := proc.call(ctx, method, bytes.ReplaceAll(request, e.pinned, e.shown))
			return bytes.ReplaceAll(reply, e.shown, e.pinned), err
		}
	}
	return proc.call(ctx, method, request)
}

var canExpire = map[string]bool{"time_rotating": true, "tls_self_signed_cert": true, "tls_locally_signed_cert": true}
