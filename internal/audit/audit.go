// Package audit looks for bugs in a Cloud Control provider with no scenario written: it makes
// configurations from schemas, probes them against the emulator and writes each finding as a feature.
package audit

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/schema"
	"github.com/reapply/reapply/internal/suite"
)

const (
	// batchSize is the most types in one scenario, and so the most that a worker loses to an interruption.
	batchSize = 24
	// method is part of every outcome's inputs. Raise it when a change to the probes outdates old outcomes.
	method = 1
)

// Options say what to audit.
type Options struct {
	Suite    suite.Options // its Cloud, Providers and selection of scenarios are not used
	Provider string        // SOURCE=VERSION, SOURCE=latest or SOURCE=PATH
	Types    []string      // globs; none means every type
	Dir      string        // for findings and outcomes
	Table    io.Writer     // gets the table, after the reports
}

type auditor struct {
	suite    *suite.Suite
	pkg      provider.Package
	schemas  *schema.Set
	folder   folder
	reporter *report.Reporter
}

// Run audits the types that Dir has no current outcome for, and reports on all. In the summary a
// type with findings has failed, and one that is not audited is skipped.
func Run(ctx context.Context, o Options) (report.Summary, error) {
	if o.Suite.Keep {
		return report.Summary{}, errors.New("an audit keeps no workspaces: use --keep with `reapply run --emulate` on a finding")
	}
	shard, err := suite.ParseShard(o.Suite.Shard)
	if err != nil {
		return report.Summary{}, err
	}
	a, err := newAuditor(ctx, o)
	if err != nil {
		return report.Summary{}, err
	}
	targets, err := a.findTargets(ctx, o.Types)
	if err != nil {
		return report.Summary{}, err
	}
	targets = slices.DeleteFunc(targets, func(t *target) bool { return !shard.Has(t.name) })
	pending, done, err := a.resume(targets)
	if err != nil {
		return report.Summary{}, err
	}
	a.reporter, err = o.Suite.OpenReporter()
	if err != nil {
		return report.Summary{}, err
	}
	workErr := a.work(ctx, pending, len(done))
	// These come last, or the reporter would take its pace from them.
	for _, t := range done {
		a.reporter.Add(a.result(t.outcome))
	}
	summary, closeErr := a.reporter.Close()
	if err := errors.Join(workErr, closeErr); err != nil {
		fmt.Fprintln(o.Table, "The audit is not complete. The same command resumes it.")
		return summary, err
	}
	return summary, a.writeTable(o.Table, targets)
}

// newAuditor finds Terraform, the provider and the schemas.
func newAuditor(ctx context.Context, o Options) (*auditor, error) {
	o.Suite.Cloud = o.Suite.Cloud.Emulated()
	o.Suite.Tools.Providers = []string{o.Provider}
	s, err := suite.Open(ctx, o.Suite)
	if err != nil {
		return nil, err
	}
	pkg, err := s.Tools.FindOverride(ctx, s.Tools.Overridden()[0])
	if err != nil {
		return nil, err
	}
	schemas, err := s.Tools.Schemas()
	if err != nil {
		return nil, err
	}
	return &auditor{suite: s, pkg: pkg, schemas: schemas, folder: folder(o.Dir)}, nil
}

func (a *auditor) findTargets(ctx context.Context, globs []string) ([]*target, error) {
	resources, err := describeResources(ctx, a.suite.Tools.Terraform.Path, a.pkg)
	if err != nil {
		return nil, err
	}
	return selectTargets(allTargets(resources, a.schemas.Types()), globs)
}

// resume tells the types that still need auditing from those whose saved outcome holds.
func (a *auditor) resume(targets []*target) (pending, done []*target, err error) {
	shared, err := a.sharedInputs()
	if err != nil {
		return nil, nil, err
	}
	for _, t := range targets {
		inputs := slices.Clone(shared)
		if r, err := a.schemas.Lookup(t.typeName); err == nil {
			inputs = append(inputs, r.Digest()...)
			inputs = append(inputs, strings.Join(a.suite.Learned(r), "\n")...)
		}
		digest := fmt.Sprintf("%x", sha256.Sum256(inputs))
		if saved, ok := a.folder.load(t.name, digest); ok {
			t.outcome = saved
			done = append(done, t)
			continue
		}
		t.outcome = outcome{Type: t.name, Inputs: digest}
		t.features = map[string]string{}
		pending = append(pending, t)
	}
	return pending, done, nil
}

// sharedInputs returns a digest of what every type's outcome depends on.
func (a *auditor) sharedInputs() ([]byte, error) {
	binary, err := os.Open(a.pkg.Binary)
	if err != nil {
		return nil, err
	}
	defer binary.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, binary); err != nil {
		return nil, err
	}
	fmt.Fprintln(hash, method, a.pkg, a.suite.Tools.TerraformVersion())
	return hash.Sum(nil), nil
}

// work examines batches side by side, and saves and reports each as it ends.
func (a *auditor) work(ctx context.Context, pending []*target, resumed int) error {
	a.reporter.Start(len(pending))
	p := &progress{started: time.Now(), resumed: resumed, pending: len(pending)}
	var tasks []suite.Task
	for batch := range slices.Chunk(pending, batchSize) {
		tasks = append(tasks, func(ctx context.Context, player *suite.Player) error {
			if err := (examiner{a, player}).examine(ctx, batch); err != nil {
				return err
			}
			return a.finish(batch, p)
		})
	}
	return a.suite.Run(ctx, nil, tasks...)
}

// progress counts an audit's types.
type progress struct {
	started          time.Time
	resumed, pending int // at the start

	mu    sync.Mutex
	ended int // of the pending ones
}

// finish saves and reports a batch, and says how long the rest will take.
func (a *auditor) finish(batch []*target, p *progress) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, t := range batch {
		if err := a.folder.save(t.outcome, t.features); err != nil {
			return err
		}
		a.reporter.Add(a.result(t.outcome))
	}
	p.ended += len(batch)
	if p.ended < p.pending {
		each := time.Since(p.started) / time.Duration(p.ended)
		left := (each * time.Duration(p.pending-p.ended)).Round(time.Second)
		a.reporter.Waiting("audit", fmt.Sprintf("%d of %d types, about %s left", p.resumed+p.ended, p.resumed+p.pending, left))
	}
	return nil
}
