package scenario

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/ledger"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/signin"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/tfconfig"
)

// cleanUpTime is the deadline of each stage of a clean-up, whatever the scenario's was.
const cleanUpTime = time.Hour

// recording is what a clean-up needs to run Terraform without the scenario.
func (w *World) recording() ledger.Recording {
	r := ledger.Recording{
		Scenario: fmt.Sprintf("%s:%d", w.script.File, w.script.Line), Account: w.settings.Caller.Account, Region: w.settings.Caller.Region,
		Profiles: map[string]string{}, Env: w.setup.env, Providers: map[string]string{}, Variables: map[string]json.RawMessage{},
	}
	if w.settings.Endpoint != nil {
		r.Endpoint = w.settings.Endpoint.String()
	}
	for _, profile := range w.profiles() {
		r.Profiles[profile] = w.cloud.real.accounts[profile]
	}
	for source, pkg := range w.setup.packages {
		r.Providers[source.String()] = pkg.Binary
	}
	for name, value := range w.declaredVariables() {
		r.Variables[name] = json.RawMessage(jsonval.Text(value))
	}
	return r
}

// beforeApply keeps the configuration and variables of a plan that is about to be applied. Clean-up destroys
// with those, since a later step may change them to something that Terraform refuses.
func (w *World) beforeApply() error {
	c := w.cloud.real
	if c == nil {
		return nil
	}
	partial := c.applied() + ".partial"
	if err := os.CopyFS(partial, os.DirFS(w.worker.tree)); err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(filepath.Join(workspaceIn(partial), stateName)),
		os.RemoveAll(c.applied()), os.Rename(partial, c.applied()), c.ledger.SetRecording(w.recording()))
}

const stateName = "terraform.tfstate"

// applied is the folder with a copy of the tree as last applied, less the state.
func (c *realCloud) applied() string { return filepath.Join(c.ledger.Dir, "applied") }

// cleanUp removes what the scenario made. It is no part of the test: it is not recorded, and goes on after Ctrl-C.
func (w *World) cleanUp() error {
	w.settings.Progress(w.script.Name, "cleaning up")
	w.cloud.unwatched.Store(true)
	// A state that holds something older is never destroyed. The ledger then has all that the scenario made.
	return w.cloud.real.cleanUp(context.WithoutCancel(w.ctx), w.worker, !w.cloud.real.ledger.Adopted())
}

// cleanUp destroys, sweeps the ledger, and closes the worker. The ledger stays only if something is left.
func (c *realCloud) cleanUp(ctx context.Context, worker *Worker, destroy bool) error {
	defer worker.Close()
	worker.workspace.OnCommand = nil
	var destroyErr error
	if destroy {
		destroyErr = c.destroy(ctx, worker)
	}
	sweepCtx, cancel := context.WithTimeout(ctx, cleanUpTime)
	defer cancel()
	left := c.ledger.Sweep(sweepCtx, c.connect)
	if destroyErr != nil && len(c.ledger.OtherWrites()) > 0 {
		// What the sweep removed may have been in the way.
		if err := c.destroy(ctx, worker); err != nil {
			left = append(left, err.Error())
		}
	}
	if len(left) == 0 {
		return c.ledger.Remove()
	}
	return errors.Join(fmt.Errorf("left in the cloud:\n%s\nRun `reapply cleanup` to try again. The ledger and state are in %s: delete that folder if you remove these yourself",
		indent(strings.Join(left, "\n")), c.ledger.Dir), c.ledger.Close())
}

// destroy destroys whatever prevent_destroy says, and then again without a refresh.
func (c *realCloud) destroy(ctx context.Context, worker *Worker) error {
	ctx, cancel := context.WithTimeout(ctx, cleanUpTime)
	defer cancel()
	workspace := worker.workspace
	var cause error
	for attempt := 0; ; attempt++ {
		state, err := terraform.ReadState(workspace.StateFile())
		if err != nil {
			return err
		}
		var addresses []string
		for _, i := range state.Instances {
			if i.Managed {
				addresses = append(addresses, i.Address)
			}
		}
		if len(addresses) == 0 {
			return nil
		} else if attempt == 2 {
			return fmt.Errorf("%s: %w", strings.Join(addresses, ", "), cmp.Or(cause, errors.New("not destroyed")))
		}
		if cause = c.useRecording(worker); cause != nil {
			continue
		}
		plan, diagnostics, err := workspace.Plan(ctx, terraform.PlanOptions{Destroy: true, NoRefresh: attempt > 0})
		if plan != nil {
			diagnostics, err = workspace.Apply(ctx, plan)
		}
		if cause = err; diagnostics.Failed() {
			cause = errors.New(diagnostics.Errors()[0].Text())
		}
	}
}

// useRecording sets a workspace up from the ledger alone.
func (c *realCloud) useRecording(worker *Worker) error {
	r := c.ledger.Recording()
	if _, err := os.Stat(c.applied()); err == nil {
		if err := errors.Join(worker.clearTree(stateName), os.CopyFS(worker.tree, os.DirFS(c.applied()))); err != nil {
			return err
		}
	}
	env, err := worker.environment(c.live, r.Region, slices.Sorted(maps.Keys(r.Profiles)), r.Env)
	if err != nil {
		return err
	}
	setup := terraform.Setup{Env: env, Variables: map[string]any{}}
	for name, value := range r.Variables {
		setup.Variables[name] = value
	}
	for _, name := range slices.Sorted(maps.Keys(r.Providers)) {
		source, err := provider.ParseSource(name)
		if err != nil {
			return err
		}
		setup.Packages = append(setup.Packages, provider.Package{Source: source, Binary: r.Providers[name]})
	}
	return errors.Join(tfconfig.AllowDestroy(worker.tree), worker.workspace.Use(setup))
}

// CleanUp removes what an earlier recording left, and closes its ledger. Settings.Caller must be in
// the account that made the recording. The note says what no clean-up can vouch for, if anything.
func CleanUp(ctx context.Context, s Settings, l *ledger.Ledger) (note string, err error) {
	var scrubber scrub.Scrubber
	defer func() {
		if err != nil {
			err = errors.New(scrubber.Text(errors.Join(err, l.Close()).Error()))
		}
	}()
	r := l.Recording()
	if s.Mode = Record; r.Endpoint != "" {
		if s.Endpoint, err = url.Parse(r.Endpoint); err != nil {
			return "", err
		}
	}
	c, profiles := newRealCloud(&s, l, &scrubber), slices.Sorted(maps.Keys(r.Profiles))
	c.signIn(ctx, s.Caller, profiles)
	if r.Account != "" && r.Account != s.Caller.Account {
		return "", otherAccount(r.Account, "these credentials are")
	}
	for _, profile := range profiles {
		if id := r.Profiles[profile]; id != "" && id != c.accounts[profile] {
			return "", otherAccount(id, fmt.Sprintf("the profile %q is", profile))
		}
	}
	worker, err := newWorker(&s, l.Dir)
	if err != nil {
		return "", err
	}
	guard := &ledger.Guard{Ledger: l, Next: c.upstream, Owner: c.owner, Look: func(context.Context, protocol.Request) (string, bool) { return "", false }}
	defer worker.proxy.Route(signin.Split(c.keyring.Transport, guard))()
	others := l.OtherWrites()
	if len(others) > 0 {
		note = scrubber.Text("it also sent these writes, which no ledger follows; look for anything that they made and that never reached the state:\n" +
			indent(strings.Join(others, "\n")))
	}
	// The ledger alone is enough for Cloud Control, and needs no provider.
	return note, c.cleanUp(ctx, worker, len(others) > 0)
}

func otherAccount(id, what string) error {
	return fmt.Errorf("nothing was touched: it was recorded in the account ending in %s, and %s not for it", id[max(0, len(id)-4):], what)
}
