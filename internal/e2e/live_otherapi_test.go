package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
)

// liveThing is a resource of an API that is not Cloud Control.
const liveThing = `
variable "size" {
  type    = number
  default = 1
}
resource "terraform_data" "thing" {
  input = var.size
  provisioner "local-exec" { command = "curl -fsS -X PUT http://things.test/one" }
  provisioner "local-exec" {
    when    = destroy
    command = "curl -fsS -X DELETE http://things.test/one"
  }
  lifecycle { prevent_destroy = true }
}`

// A thingServer holds what is PUT until it is deleted. It never answers a request for /wait.
type thingServer struct {
	url     string
	waiting chan struct{}

	mu     sync.Mutex
	things map[string]bool
}

func startThingServer(t *testing.T) *thingServer {
	skipWithoutProgram(t, "curl")
	s := &thingServer{waiting: make(chan struct{}), things: map[string]bool{}}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/wait" {
			close(s.waiting)
			<-r.Context().Done()
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.things[r.Host+r.URL.Path] = r.Method == http.MethodPut
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *thingServer) expect(t *testing.T, exists bool) {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if want := map[string]bool{"things.test/one": exists}; !maps.Equal(s.things, want) {
		t.Errorf("the server holds %v, want %v", s.things, want)
	}
}

func TestLiveCleanupOfAnotherAPIAfterKill(t *testing.T) {
	t.Parallel()
	server, p := startThingServer(t), newLiveProject(t)
	p.write(demoFeature, toyFeature(liveThing, `
    When I apply
    And I run outside Terraform:
      """
      curl -fsS http://things.test/wait
      """`))
	r := p.start("record", "--endpoint", server.url)
	awaitLive(r, server.waiting)
	_ = r.cmd.Process.Kill()
	r.wait(-1)
	server.expect(t, true)
	p.run(0, "cleanup").has("cleaned up")
	server.expect(t, false)
	p.expectTidy()
	if calls := p.aws.Calls(); len(calls) > 0 {
		t.Errorf("with --endpoint, AWS got %v", calls)
	}
}

func TestLiveCleanupUsesWhatWasLastApplied(t *testing.T) {
	t.Parallel()
	server, p := startThingServer(t), newLiveProject(t)
	p.write(demoFeature, toyFeature(liveThing, `
    When I apply
    And I set variable "size" to "large"
    And I change the configuration to:
      """
      variable "size" { type = number }
      resource "terraform_data" "thing" { misspelt = var.size }
      """
    And I plan`))
	p.run(1, "record", "--endpoint", server.url).lacks("left in the cloud")
	server.expect(t, false)
	p.expectTidy()
}

// The stand-in would report the request as a problem, had it been sent.
func TestLiveRefusesOtherWritesAfterAnImport(t *testing.T) {
	t.Parallel()
	skipWithoutProgram(t, "curl")
	p := newLiveProject(t)
	p.write(demoFeature, toyFeature(liveThing+"\n"+`resource "terraform_data" "older" {}`, `
    When I import "terraform_data.older" with id "older"
    And I apply`))
	p.record(1).has("refused to send PUT things.test/one", "only Cloud Control has a guard")
	p.expectTidy()
}
