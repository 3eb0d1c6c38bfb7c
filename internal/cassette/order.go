package cassette

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/rpc"
	"github.com/reapply/reapply/internal/tfvalue"
)

// A call gets its own answers in whatever order the calls come, so a replay would pass with an order that the cloud refuses.
// The order that the configuration asks for is therefore an input: if an edit changes it, the scenario diverges.

// An Order is what a step's configuration says about the order of its calls.
type Order struct {
	// Configuration is the digest of its files.
	Configuration string `yaml:"configuration,omitempty"`
	// DependsOn has the dependencies among the blocks that matter to a step that wrote, less those that the others imply.
	DependsOn Graph `yaml:"depends_on,omitempty"`
}

// A Graph gives the nodes that each node depends on. A resource's node is its address without keys.
type Graph map[string][]string

// A Configuration is what Terraform is about to run.
type Configuration struct {
	Digest string
	// Graph asks Terraform for the dependencies.
	Graph func() (Graph, error)
	// Moved returns where the moved blocks take an address.
	Moved func(address string) string
	// HasEvents says that the commands print each action as it begins. `test` and `import` do not.
	HasEvents bool
}

// below returns all that a node depends on, however indirectly.
func (g Graph) below(node string) map[string]bool {
	found := map[string]bool{}
	for queue := []string{node}; len(queue) > 0; queue = queue[1:] {
		for _, next := range g[queue[0]] {
			if !found[next] {
				found[next], queue = true, append(queue, next)
			}
		}
	}
	return found
}

// withoutCalls are the types whose requests, and those of their provisioners, come from no call.
var withoutCalls = []string{"null_resource", "terraform_data", "data.terraform_remote_state"}

// blocksOf returns the blocks whose order matters in the last of some segments, and whether each has written:
// those that have written so far, and the data sources that it read.
func blocksOf(segments []Segment, graph Graph) map[string]bool {
	blocks := map[string]bool{}
	for n, segment := range segments {
		for _, c := range segment.Calls {
			block := tfvalue.Block(c.Address)
			if writes := c.writes(); block != "" && (writes || c.Kind == rpc.Data && n == len(segments)-1) {
				blocks[block] = blocks[block] || writes
			}
		}
	}
	if slices.ContainsFunc(segments[len(segments)-1].Calls, func(c Call) bool { return c.Kind == rpc.Other }) {
		for node := range graph {
			if slices.Contains(withoutCalls, tfvalue.BlockType(node)) {
				blocks[node] = !strings.HasPrefix(tfvalue.BlockType(node), "data.")
			}
		}
	}
	return blocks
}

// among returns the dependencies of some blocks on those of them that have written, less those that the others imply.
func (g Graph) among(blocks map[string]bool) Graph {
	below := map[string]map[string]bool{}
	for block := range blocks {
		below[block] = g.below(block)
		maps.DeleteFunc(below[block], func(node string, _ bool) bool { return !blocks[node] })
	}
	reduced := Graph{}
	for block, all := range below {
		direct := maps.Clone(all)
		for other := range all {
			for implied := range below[other] {
				delete(direct, implied)
			}
		}
		if len(direct) > 0 {
			reduced[block] = slices.Sorted(maps.Keys(direct))
		}
	}
	return reduced
}

// depths returns the length of the longest chain of dependencies below each node.
func (g Graph) depths() map[string]int {
	depths := map[string]int{}
	var depthOf func(node string) int
	depthOf = func(node string) int {
		if _, isKnown := depths[node]; !isKnown {
			depths[node] = 0
			for _, next := range g[node] {
				depths[node] = max(depths[node], 1+depthOf(next))
			}
		}
		return depths[node]
	}
	for node := range g {
		depthOf(node)
	}
	return depths
}

// BeforeCommands is told what the next commands run.
func (r *Replayer) BeforeCommands(c Configuration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.configuration, r.starts = c, newStarts()
}

// isEdited reports whether the configuration is another than any that was recorded.
func (r *Replayer) isEdited() bool {
	return !slices.ContainsFunc(r.segments, func(s *segment) bool { return s.Configuration == r.configuration.Digest })
}

// AfterCommands reports a miss if the commands have written, and their configuration asks for another order than the recorded one.
func (r *Replayer) AfterCommands(report rpc.Report) error {
	r.mu.Lock()
	isSame := !r.endsPhase || r.own.Configuration == r.configuration.Digest
	r.mu.Unlock()
	if isSame {
		return nil
	}
	graph, err := r.configuration.Graph()
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.noteRenames(report)
	if changes := slices.Concat(r.changedDependencies(graph), r.changedReplacements()); len(changes) > 0 {
		const format = "the configuration asks for another order in the step %q than was recorded, and the cloud may answer otherwise in it:%s"
		r.onMiss(fmt.Sprintf(format, r.place.Step, list(changes)))
	}
	return nil
}

// noteRenames finds the recorded block that each new one stands for: the one whose calls have answered it.
// So a block that is renamed keeps its dependencies, with a moved block or without.
func (r *Replayer) noteRenames(report rpc.Report) {
	isRecorded := map[string]bool{"": true}
	for _, e := range r.entries {
		isRecorded[tfvalue.Block(e.call.Address)] = true
	}
	rpc.Label(slices.Collect(maps.Keys(r.senders)), report)
	for _, from := range r.senders {
		switch block := tfvalue.Block(from.Address); {
		case isRecorded[block]:
		case from.likely != nil:
			r.blocks[block] = tfvalue.Block(from.likely.Address)
		case from.Kind == rpc.Data: // It has had the answers of another type.
			r.blocks[block] = block
		}
	}
}

// changedDependencies describes those that the step's blocks have lost or gained.
func (r *Replayer) changedDependencies(graph Graph) []string {
	recorded := blocksOf(r.cassette.Segments[:r.own.index+1], graph)
	was := map[string]string{} // the recorded block, for each that matters now
	for block := range graph {
		old := cmp.Or(r.blocks[block], block)
		if _, matters := recorded[old]; matters || r.blocks[block] == block {
			was[block] = old
		}
	}
	var changes []string
	blocks := slices.Sorted(maps.Keys(was))
	for _, block := range blocks {
		before, now := r.own.DependsOn.below(was[block]), graph.below(block)
		for _, other := range blocks {
			switch {
			case !recorded[was[other]] || before[was[other]] == now[other]:
			case now[other]:
				changes = append(changes, block+" now depends on "+other)
			default:
				changes = append(changes, block+" no longer depends on "+other)
			}
		}
	}
	return changes
}

// changedReplacements describes the resources whose create and delete have changed places.
func (r *Replayer) changedReplacements() []string {
	var changes []string
	earlier := map[string]*entry{} // the first write of the last create or delete, by address
	for _, c := range r.own.calls {
		i := slices.IndexFunc(c.entries, func(e *entry) bool { return e.sentAt != 0 })
		if i < 0 || c.Address == "" || c.Kind != rpc.Create && c.Kind != rpc.Delete {
			continue
		}
		if e := earlier[c.Address]; e != nil && e.call.Kind != c.Kind && e.sentAt > c.entries[i].sentAt {
			const format = "%s now comes before its %s, so create_before_destroy has changed on it or on what depends on it"
			changes = append(changes, fmt.Sprintf(format, c, e.call.Kind))
		}
		earlier[c.Address] = c.entries[i]
	}
	return changes
}
