// Package audit looks for bugs in a Cloud Control provider with no scenario written: it makes
// configurations from schemas, probes them against the emulator and writes each finding as a feature.
package audit

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scenario"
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
	Suite    suite.Options // its Mode, Providers and selection of scenarios are not used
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

func (a *auditor) provider() string { return a.pkg.Source.String() + " " + a.pkg.Version }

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
	o.Suite.Mode, o.Suite.Providers = scenario.Emulate, []string{o.Provider}
	s, err := suite.Open(ctx, o.Suite)
	if err != nil {
		return report.Summary{}, err
	}
	defer s.Close()
	a := &auditor{suite: s, folder: folder(o.Dir)}
	targets, err := a.findTargets(ctx, o)
	if err != nil {
		return report.Summary{}, err
	}
	targets = slices.DeleteFunc(targets, func(t *target) bool { return !shard.Has(t.name) })
	pending, done, err := a.resume(targets)
	if err != nil {
		return report.Summary{}, err
	}
	if a.reporter, err = report.Open(report.Options{Formats: o.Suite.Formats, Out: o.Suite.Out, Verbose: o.Suite.Verbose}); err != nil {
		return report.Summary{}, err
	}
	err = a.work(ctx, pending, len(done))
	for _, t := range done { // last, or the reporter would take its pace from them
		a.reporter.Add(a.result(t.outcome))
	}
	summary, closeErr := a.reporter.Close()
	if err := errors.Join(err, closeErr); err != nil {
		fmt.Fprintln(o.Table, "The audit is not complete. The same command resumes it.")
		return summary, err
	}
	var outcomes []outcome
	for _, t := range targets {
		outcomes = append(outcomes, t.outcome)
	}
	return summary, a.writeTable(o.Table, outcomes)
}

func (a *auditor) findTargets(ctx context.Context, o Options) (targets []*target, err error) {
	for source := range a.suite.Overrides { // only the provider under audit
		if a.pkg, err = a.suite.Override(ctx, source); err != nil {
			return nil, err
		}
	}
	if a.schemas, err = a.suite.Schemas(); err != nil {
		return nil, err
	}
	resources, err := describeResources(ctx, a.suite.Terraform.Path, a.pkg)
	if err != nil {
		return nil, err
	}
	return selectTargets(resources, a.schemas.Types(), o.Types)
}

// resume tells the types that still need auditing from those whose saved outcome holds.
func (a *auditor) resume(targets []*target) (pending, done []*target, err error) {
	binary, err := os.Open(a.pkg.Binary)
	if err != nil {
		return nil, nil, err
	}
	defer binary.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, binary); err != nil {
		return nil, nil, err
	}
	fmt.Fprintln(hash, method, a.provider(), a.suite.Terraform.Name, a.suite.Terraform.Version)
	for _, t := range targets {
		inputs := hash.Sum(nil)
		if r, err := a.schemas.Lookup(t.typeName); err == nil {
			inputs = append(inputs, r.Digest()...)
		}
		t.outcome = outcome{Type: t.name, Inputs: fmt.Sprintf("%x", sha256.Sum256(inputs))}
		if saved, ok := a.folder.load(t.name, t.outcome.Inputs); ok {
			t.outcome, done = saved, append(done, t)
		} else {
			t.features, pending = map[string]string{}, append(pending, t)
		}
	}
	return pending, done, nil
}

// work examines batches side by side, and saves and reports each as it ends.
func (a *auditor) work(ctx context.Context, pending []*target, resumed int) error {
	total := resumed + len(pending)
	a.reporter.Start(len(pending))
	var mu sync.Mutex
	started, ended := time.Now(), 0
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(a.suite.Jobs())
	for batch := range slices.Chunk(pending, batchSize) {
		group.Go(func() error {
			if err := cmp.Or(ctx.Err(), a.examine(ctx, batch)); err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			for _, t := range batch {
				if err := a.folder.save(t.outcome, t.features); err != nil {
					return err
				}
				a.reporter.Add(a.result(t.outcome))
			}
			if ended += len(batch); ended < len(pending) {
				left := time.Since(started) / time.Duration(ended) * time.Duration(len(pending)-ended)
				a.reporter.Waiting("audit", fmt.Sprintf("%d of %d types, about %s left", resumed+ended, total, left.Round(time.Second)))
			}
			return nil
		})
	}
	return group.Wait()
}
