package cassette

import (
	"strings"
	"testing"

	"github.com/reapply/reapply/internal/rpc"
	"github.com/reapply/reapply/internal/tfvalue"
)

func configuration(digest string, graph Graph) Configuration {
	return Configuration{Digest: digest, Graph: func() (Graph, error) { return graph, nil }}
}

// stateOf reports resources by their addresses, each with the name that callOf gives.
func stateOf(names map[string]string) rpc.Report {
	var report rpc.Report
	for address, name := range names {
		report.Resources = append(report.Resources, tfvalue.Resource{Value: tfvalue.Value{Name: address, JSON: map[string]any{"name": name}}})
	}
	return report
}

func TestAnEditThatChangesTheOrderDiverges(t *testing.T) {
	recorded := Graph{"user.u": {"provider"}, "local.name": {"user.u"}, "policy.p": {"local.name"}, "tag.t": {"policy.p"}, "log.l": {"provider"}}
	edited := func(changes Graph) Graph {
		graph := Graph{}
		for _, g := range []Graph{recorded, changes} {
			for node, next := range g {
				graph[node] = next
			}
		}
		return graph
	}
	state := map[string]string{"user.u": "u", "policy.p": "p", "tag.t": "t", "log.l": "l"}
	tp := newTape(t)
	tp.step("s", 0)
	tp.recorder.BeforeCommands(configuration("recorded", recorded))
	for address, name := range state {
		tp.by(rpc.Create, address, name).SetResult(tp.senders[0].Input)
		tp.add(named("Create", name), "")
	}
	if err := tp.recorder.AfterCommands(stateOf(state)); err != nil {
		t.Fatal(err)
	}
	if got := tp.cassette().Segments[0].DependsOn; len(got) != 2 || strings.Join(got["tag.t"], " ") != "policy.p" {
		t.Errorf("the cassette has %v", got)
	}

	for name, c := range map[string]struct {
		graph  Graph
		policy string
		want   string
	}{
		"another way to the same": {edited(Graph{"policy.p": {"user.u"}, "tag.t": {"user.u", "policy.p"}}), "policy.p", ""},
		"lost":                    {edited(Graph{"policy.p": {"provider"}}), "policy.p", "policy.p no longer depends on user.u"},
		"gained":                  {edited(Graph{"log.l": {"user.u"}}), "policy.p", "log.l now depends on user.u"},
		"renamed":                 {Graph{"user.u": {"provider"}, "policy.q": {"user.u"}, "tag.t": {"policy.q"}}, "policy.q", ""},
		"renamed and lost":        {Graph{"user.u": {"provider"}, "policy.q": {"provider"}}, "policy.q", "policy.q no longer depends on user.u"},
	} {
		p := tp.play()
		p.step("s", 0)
		p.BeforeCommands(configuration("edited", c.graph))
		now := map[string]string{"user.u": "u", c.policy: "p", "tag.t": "t", "log.l": "l"}
		for address, name := range now {
			p.by(rpc.Create, address, name).SetResult(p.senders[0].Input)
			p.send(named("Create", name))
		}
		if err := p.AfterCommands(stateOf(now)); err != nil || !strings.Contains(p.miss, c.want) || (c.want == "") != (p.miss == "") {
			t.Errorf("%s: got %v and the miss %q, want %q", name, err, p.miss, c.want)
		}
	}
}
