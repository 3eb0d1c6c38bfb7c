package cloud

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/traffic"
)

func TestTheBrakeHoldsOnlyAReadThatRepeatsWithNoWrite(t *testing.T) {
	exchange := func(method string) traffic.Exchange {
		return traffic.Exchange{Request: protocol.Request{Method: method, URL: &url.URL{Host: "s.example", Path: "/queue"}}}
	}
	var b brake
	for range 2 {
		for range freeRepeats {
			if b.isStuck(exchange(http.MethodGet)) {
				t.Fatal("a read was held up too soon")
			}
		}
		if !b.isStuck(exchange(http.MethodGet)) || !strings.Contains(strings.Join(b.notes(), ""), "GET s.example/queue") {
			t.Fatalf("the read was not held up; the notes are %q", b.notes())
		}
		b.isStuck(exchange(http.MethodPut))
		if notes := b.notes(); notes != nil {
			t.Fatalf("after a write, the notes are %q", notes)
		}
	}
}
