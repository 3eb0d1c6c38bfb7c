package cloud

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/finding"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/ledger"
	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/tfconfig"
	"github.com/reapply/reapply/internal/toolchain"
	"github.com/reapply/reapply/internal/worker"
)

// cleanUpTime is the deadline of each stage of a clean-up, whatever the scenario's was.
const cleanUpTime = time.Hour

// ledgers returns the folder under a cache that holds the ledgers of recordings.
func ledgers(cache string) string { return filepath.Join(cache, "recordings") }

// A site is a ledger's folder with a worker in it. It holds all that a clean-up needs, even after a crash.
type site struct {
	ledger *ledger.Ledger
	worker *worker.Worker
	access *access
}

func openSite(tools toolchain.Toolchain, l *ledger.Ledger, a *access) (site, error) {
	options := worker.Options{Terraform: tools.Terraform, Cache: tools.Cache, Durable: l.Dir}
	if a.live() {
		options.Roots = account.Roots() // Some credential helpers ignore the proxy.
	}
	w, err := worker.New(options)
	return site{ledger: l, worker: w, access: a}, err
}

// environment returns the variables of child processes. Only for AWS itself do they inherit the user's.
func (s site) environment(region string, profiles []string, own map[string]string) (map[string]string, error) {
	if s.access.live() {
		return s.worker.InheritedEnv(region, own), nil
	}
	return s.worker.IsolatedEnv(region, profiles, own)
}

// ledgerEntry is what the ledger keeps, so that a clean-up can run Terraform without the scenario.
func (s *service) ledgerEntry(in Inputs) ledger.Recording {
	r := ledger.Recording{
		Scenario:  s.scenario.Place,
		Account:   s.access.user.Account,
		Region:    s.access.user.Region,
		Env:       in.Env,
		Profiles:  map[string]string{},
		Providers: map[string]string{},
		Variables: map[string]json.RawMessage{},
	}
	if !s.access.live() {
		r.Endpoint = s.access.endpoint.String()
	}
	for _, profile := range in.Profiles {
		r.Profiles[profile] = s.access.accounts[profile]
	}
	for _, pkg := range in.Providers {
		r.Providers[pkg.Source.String()] = pkg.Binary
	}
	for name, value := range in.Variables {
		r.Variables[name] = json.RawMessage(jsonval.Text(value))
	}
	return r
}

// applied is the folder with a copy of the tree as last applied, less the state.
func (s site) applied() string { return filepath.Join(s.ledger.Dir, "applied") }

// keepApplied keeps the configuration and inputs of a plan that is about to be applied. Clean-up destroys
// with those, since a later step may change them to something that Terraform refuses.
func (s site) keepApplied(entry ledger.Recording) error {
	partial := s.applied() + ".partial"
	if err := os.CopyFS(partial, os.DirFS(s.worker.Tree)); err != nil {
		return err
	}
	return errors.Join(
		os.RemoveAll(filepath.Join(worker.WorkspaceIn(partial), worker.StateName)),
		os.RemoveAll(s.applied()),
		os.Rename(partial, s.applied()),
		s.ledger.SetRecording(entry),
	)
}

// restoreApplied sets the workspace up as it was last applied, from the ledger's folder alone.
func (s site) restoreApplied() error {
	if _, err := os.Stat(s.applied()); err == nil {
		if err := s.worker.ClearTree(worker.StateName); err != nil {
			return err
		}
		if err := os.CopyFS(s.worker.Tree, os.DirFS(s.applied())); err != nil {
			return err
		}
	}
	entry := s.ledger.Recording()
	env, err := s.environment(entry.Region, slices.Sorted(maps.Keys(entry.Profiles)), entry.Env)
	if err != nil {
		return err
	}
	setup := terraform.Setup{Env: env, Variables: map[string]any{}}
	for name, value := range entry.Variables {
		setup.Variables[name] = value
	}
	for _, name := range slices.Sorted(maps.Keys(entry.Providers)) {
		source, err := provider.ParseSource(name)
		if err != nil {
			return err
		}
		setup.Packages = append(setup.Packages, provider.Package{Source: source, Binary: entry.Providers[name]})
	}
	return errors.Join(tfconfig.AllowDestroy(s.worker.Tree), s.worker.Workspace.Use(setup))
}

// cleanUp destroys if told to, sweeps the ledger, and closes the worker. The ledger stays only if something is left.
func (s site) cleanUp(ctx context.Context, destroy bool) error {
	defer s.worker.Close()
	var destroyErr error
	if destroy {
		destroyErr = s.destroy(ctx)
	}
	sweepCtx, cancel := context.WithTimeout(ctx, cleanUpTime)
	defer cancel()
	left := s.ledger.Sweep(sweepCtx, s.access.client)
	if destroyErr != nil && len(s.ledger.OtherWrites()) > 0 {
		// What the sweep removed may have been in the way.
		if err := s.destroy(ctx); err != nil {
			left = append(left, err.Error())
		}
	}
	if len(left) == 0 {
		return s.ledger.Remove()
	}
	const format = "left in the cloud:\n%s\nRun `reapply cleanup` to try again. " +
		"The ledger and state are in %s: delete that folder if you remove these yourself"
	return errors.Join(fmt.Errorf(format, finding.Indent(strings.Join(left, "\n")), s.ledger.Dir), s.ledger.Close())
}

// destroy empties the state, whatever prevent_destroy says. If that fails, it tries again without a refresh.
func (s site) destroy(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, cleanUpTime)
	defer cancel()
	var cause error
	for _, noRefresh := range []bool{false, true} {
		left, err := s.managed()
		if err != nil || len(left) == 0 {
			return err
		}
		cause = s.tryDestroy(ctx, noRefresh)
	}
	left, err := s.managed()
	if err != nil || len(left) == 0 {
		return err
	}
	return fmt.Errorf("%s: %w", strings.Join(left, ", "), cmp.Or(cause, errors.New("not destroyed")))
}

// managed returns the addresses of the resources that the state still manages.
func (s site) managed() ([]string, error) {
	state, err := terraform.ReadState(s.worker.Workspace.StateFile())
	if err != nil {
		return nil, err
	}
	var addresses []string
	for _, instance := range state.Instances {
		if instance.Managed {
			addresses = append(addresses, instance.Address)
		}
	}
	return addresses, nil
}

func (s site) tryDestroy(ctx context.Context, noRefresh bool) error {
	if err := s.restoreApplied(); err != nil {
		return err
	}
	plan, diagnostics, err := s.worker.Workspace.Plan(ctx, terraform.PlanOptions{Destroy: true, NoRefresh: noRefresh})
	if plan != nil {
		diagnostics, err = s.worker.Workspace.Apply(ctx, plan)
	}
	if diagnostics.Failed() {
		return errors.New(diagnostics.Errors()[0].Text())
	}
	return err
}
