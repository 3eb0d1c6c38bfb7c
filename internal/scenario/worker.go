package scenario

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/proxy"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/warm"
)

// A Worker runs one scenario at a time. Its folder and proxy stay the same from one to the next,
// because a warm provider keeps its first working folder and environment.
type Worker struct {
	temp      string // private, and gone when the worker is
	tree      string // holds the workspace
	proxy     *proxy.Proxy
	pool      *warm.Pool
	workspace *terraform.Workspace
	reaper    *reaper
}

// workspaceIn returns the root module's folder in a tree. It lies deep, so that a module at ../.. fits in the tree too.
func workspaceIn(tree string) string { return filepath.Join(tree, "_", "_", "_", "_", "root") }

// NewWorker starts a worker. It costs little until it runs a scenario.
func NewWorker(s *Settings) (*Worker, error) { return newWorker(s, "") }

// newWorker puts the workspace in a ledger's folder, if one is given, where it survives a crash.
func newWorker(s *Settings, ledgerDir string) (_ *Worker, err error) {
	w := &Worker{}
	if w.temp, err = os.MkdirTemp("", "reapply-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			w.Close()
		}
	}()
	// A real apply needs time to store what it has created.
	grace := 2 * time.Second
	if w.tree = filepath.Join(w.temp, "tree"); ledgerDir != "" {
		w.tree, grace = filepath.Join(ledgerDir, "tree"), time.Minute
	}
	dir := workspaceIn(w.tree)
	for _, folder := range []string{dir, w.path("scratch"), w.path("home"), w.path("tmp")} {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return nil, err
		}
	}
	if w.reaper, err = startReaper("TF_CLI_CONFIG_FILE="+w.path("terraformrc"), w.temp); err != nil {
		return nil, err
	}
	if w.proxy, err = proxy.Start(); err != nil {
		return nil, err
	}
	bundle := w.proxy.CA()
	if ledgerDir != "" && s.live() {
		bundle = append(bundle, account.Roots()...) // for credential helpers that ignore the proxy
	}
	if err := os.WriteFile(w.path("ca.pem"), bundle, 0o600); err != nil {
		return nil, err
	}
	w.pool = warm.NewPool(dir)
	w.pool.Cache, w.pool.Temp = s.Cache, w.temp
	w.workspace, err = terraform.NewWorkspace(s.Terraform, dir, w.path("scratch"), grace)
	return w, err
}

func (w *Worker) path(name string) string { return filepath.Join(w.temp, name) }

// clearTree empties the tree, except for the named files in the workspace. The workspace's folder itself stays.
func (w *Worker) clearTree(keep ...string) error {
	var errs []error
	for dir := w.workspace.Dir; dir != filepath.Dir(w.tree); dir = filepath.Dir(dir) {
		errs = append(errs, empty(dir, keep...))
		keep = []string{filepath.Base(dir)}
	}
	return errors.Join(errs...)
}

func empty(dir string, keep ...string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if !slices.Contains(keep, entry.Name()) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

// reset leaves nothing of the last scenario.
func (w *Worker) reset() error {
	w.pool.Recycle()
	return errors.Join(w.clearTree(), empty(w.path("scratch")), empty(w.path("home")))
}

// kill ends every process that Terraform may have left running, since it could send more requests.
func (w *Worker) kill() {
	w.pool.Discard()
	w.pool.Crash()
	w.reaper.reap()
}

// Close ends the worker's processes and removes its temporary folder.
func (w *Worker) Close() {
	if w.pool != nil {
		w.pool.Close()
	}
	if w.proxy != nil {
		w.proxy.Close()
	}
	w.reaper.close()
	os.RemoveAll(w.temp)
}
