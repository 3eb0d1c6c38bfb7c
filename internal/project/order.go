package project

import (
	"context"
	"slices"
	"sync"

	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/rpc"
	"github.com/reapply/reapply/internal/tfconfig"
)

// beforeCommands tells the cloud what the next commands run.
func (p *Project) beforeCommands(ctx context.Context, hasEvents bool) {
	dir := p.worker.Workspace.Dir
	moves := sync.OnceValue(func() tfconfig.Moves { return tfconfig.ReadMoves(dir) })
	p.seen = p.state.file.Resources()
	p.options.Cloud.BeforeCommands(cassette.Configuration{
		Digest: p.config.Digest, HasEvents: hasEvents,
		Graph: func() (cassette.Graph, error) { return p.graph(ctx) },
		Moved: func(address string) string { return moves().Apply(address) },
	})
}

// afterCommands tells the cloud which resources the commands have met.
func (p *Project) afterCommands(result Result) error {
	report := rpc.Report{Resources: p.seen}
	p.seen = nil
	for _, d := range result.Errors {
		if d.Address != "" {
			report.Failed = append(report.Failed, d.Address)
		}
	}
	slices.Sort(report.Failed)
	return p.options.Cloud.AfterCommands(report)
}

// graph returns the configuration's dependencies. It runs Terraform at most once for each, and not for a single block.
func (p *Project) graph(ctx context.Context) (cassette.Graph, error) {
	digest := p.config.Digest
	if p.graphs[digest] != nil || len(p.config.Blocks) < 2 {
		return p.graphs[digest], nil
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if err := p.attach(ctx); err != nil {
		return nil, err
	}
	graph, err := p.worker.Workspace.Graph(ctx)
	p.graphs[digest] = graph
	return graph, err
}
