package traffic_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/traffic"
)

func TestLatest(t *testing.T) {
	var latest traffic.Latest
	expect := func(want string) {
		t.Helper()
		if got := latest.Describe(protocol.Request.String); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	send := func(body string, err error) {
		server := traffic.Func(func(req *http.Request) (*http.Response, error) {
			expect("GET a.test/table has had no answer yet")
			return traffic.Reply(http.StatusOK, "application/json", body).HTTP(req), err
		})
		//nolint:bodyclose // Send has read and closed it
		_, _, _ = traffic.Send(latest.Watch(server), httptest.NewRequest(http.MethodGet, "https://a.test/table", nil))
	}
	expect("no request has been sent")
	send(`{"Table": {"TableStatus": "CREATING", "Value": "secret", "PairingCode": "secret", "State": "not a state"}}`, nil)
	expect("the last request was GET a.test/table, answered with HTTP 200, TableStatus CREATING")
	send("", io.EOF)
	expect("the last request was GET a.test/table, which got no answer: EOF")
}
