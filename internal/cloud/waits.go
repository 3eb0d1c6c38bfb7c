package cloud

import (
	"fmt"
	"maps"
	"net/http"
	"sync"
	"time"

	"github.com/reapply/reapply/internal/traffic"
)

// withoutWaits returns a scenario's variables, and beneath them those that make the aws provider poll with no pause.
// It has them for replaying its own tests, and reads no file at the path.
func withoutWaits(own map[string]string) map[string]string {
	env := map[string]string{"VCR_MODE": "REPLAY_ONLY", "VCR_PATH": "reapply"}
	maps.Copy(env, own)
	return env
}

// A brake slows down a provider that polls with no pause for something that never comes.
type brake struct {
	mu      sync.Mutex
	repeats map[string]int // of each read since the last write
	stuck   string         // the read that was last held up, if nothing has been written since
}

const (
	// freeRepeats is more than any waiter needs of a cloud that does all at once.
	freeRepeats = 400
	brakePause  = 100 * time.Millisecond
)

func (b *brake) on(next http.RoundTripper) http.RoundTripper {
	return traffic.Tap(next, func(e traffic.Exchange) {
		if b.isStuck(e) {
			time.Sleep(brakePause)
		}
	})
}

func (b *brake) isStuck(e traffic.Exchange) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !e.Request.IsRead() {
		b.repeats, b.stuck = nil, ""
		return false
	}
	if b.repeats == nil {
		b.repeats = map[string]int{}
	}
	key := e.Request.URL.String() + e.Request.Operation() + e.Request.Body
	b.repeats[key]++
	if b.repeats[key] <= freeRepeats {
		return false
	}
	b.stuck = e.Request.String()
	return true
}

// notes says what the provider was waiting for, if it still was at the end.
func (b *brake) notes() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.stuck == "" {
		return nil
	}
	const format = "the provider asked for %s over %d times, waiting for an answer that never came; -v shows the one that it got"
	return []string{fmt.Sprintf(format, b.stuck, freeRepeats)}
}
