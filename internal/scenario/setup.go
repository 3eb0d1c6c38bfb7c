package scenario

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"

	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/schema"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/tfconfig"
)

// setup is what the steps have said of the configuration so far.
type setup struct {
	write    func(dir string) error   // puts the configuration in place
	extras   []func(dir string) error // the files beside it
	origin   origin
	written  bool
	untried  *feature.Step    // the latest change that Terraform has not run with
	config   *tfconfig.Config // as last scanned
	schemas  []*schema.Set
	env      map[string]string
	names    map[string]string // what replay must be told, by variable
	values   map[string]*variable
	sources  map[string]provider.Source // named by steps, by their type
	packages map[provider.Source]provider.Package
	used     []provider.Package
	types    map[provider.Source][]string
}

// An origin says where the user wrote the configuration.
type origin struct {
	name string // of the file in the workspace, if it is one file
	path string // of the feature, file or folder
	line int    // of the doc string's opening quotes
}

func newSetup() setup {
	return setup{
		env: map[string]string{}, names: map[string]string{}, values: map[string]*variable{}, sources: map[string]provider.Source{},
		packages: map[provider.Source]provider.Package{}, types: map[provider.Source][]string{},
	}
}

// locate turns a place in the workspace into the place where the user wrote it.
func (o origin) locate(file string, line int) string {
	switch o.name {
	case file:
		return fmt.Sprintf("%s:%d", o.path, o.line+line)
	case "":
		return fmt.Sprintf("%s:%d", filepath.Join(o.path, file), line)
	}
	return fmt.Sprintf("%s:%d", file, line)
}

// rewrite notes that the step under way has put the workspace's files out of date.
func (w *World) rewrite() { w.setup.written, w.setup.untried = false, &w.script.Steps[w.index] }

// Configure replaces the configuration with the step's doc string, HCL or JSON.
func (w *World) Configure(text string) {
	name := "main.tf"
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		name += ".json"
	}
	w.rewrite()
	w.setup.origin = origin{name, w.script.File, w.Step().Line + 1}
	w.setup.write = func(dir string) error { return os.WriteFile(filepath.Join(dir, name), []byte(text+"\n"), 0o600) }
}

// ConfigureFrom replaces the configuration with a copy of a file or a module folder.
func (w *World) ConfigureFrom(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	w.rewrite()
	w.setup.origin = origin{path: path}
	w.setup.write = func(dir string) error { return tfconfig.CopyModule(path, dir, w.worker.tree) }
	if !info.IsDir() {
		name := filepath.Base(path)
		if !tfconfig.IsConfig(name) {
			return fmt.Errorf("Terraform would not read %s: a configuration's name ends in .tf or .tf.json", path) //nolint:staticcheck // a name
		}
		w.setup.origin.name = name
		w.setup.write = func(dir string) error { return tfconfig.Copy(path, filepath.Join(dir, name)) }
	}
	return nil
}

// AddFile puts a file beside the configuration, and beside any that replaces it.
func (w *World) AddFile(name, text string) error {
	return w.addExtra(name, func(to string) error { return tfconfig.WriteFile(to, []byte(text+"\n"), 0o600) })
}

// AddFolder is AddFile for a copy of a folder.
func (w *World) AddFolder(name, from string) error {
	return w.addExtra(name, func(to string) error { return tfconfig.Copy(from, to) })
}

func (w *World) addExtra(name string, write func(to string) error) error {
	if err := tfconfig.CheckName(name); err != nil {
		return err
	}
	w.setup.extras = append(w.setup.extras, func(dir string) error {
		if filepath.Clean(name) == w.setup.origin.name {
			return fmt.Errorf("%s is the configuration itself, which this would overwrite: choose another name", name)
		}
		return write(filepath.Join(dir, filepath.FromSlash(name)))
	})
	w.rewrite()
	return nil
}

// SetState gives Terraform a state to start from.
func (w *World) SetState(text string) error {
	if w.last != nil {
		return errors.New("a state to start from must come before the first action")
	}
	if err := w.adopt(); err != nil {
		return err
	}
	if err := os.WriteFile(w.worker.workspace.StateFile(), []byte(text), 0o600); err != nil {
		return err
	}
	return w.readState()
}

func (w *World) readState() (err error) {
	state, err := terraform.ReadState(w.worker.workspace.StateFile())
	if err != nil {
		return err
	}
	if !state.Equal(w.state) { // otherwise keep the one that may be decoded already
		w.state = state
	}
	for _, i := range state.Instances {
		w.seen[i.Address] = i
	}
	return nil
}

// RequireTerraform skips the scenario unless the binary's version fits the constraint.
func (w *World) RequireTerraform(constraint string) error {
	allowed, err := version.NewConstraint(constraint)
	if binary := w.settings.Terraform; err == nil && !allowed.Check(binary.Version.Core()) {
		return skipf("it needs Terraform %s, and this is %s %s", constraint, binary.Name, binary.Version)
	}
	return err
}

// writeConfiguration brings the workspace's files up to date and reads them. Terraform's refusal to
// install modules is in the diagnostics.
func (w *World) writeConfiguration() (terraform.Diagnostics, error) {
	s, dir := &w.setup, w.worker.workspace.Dir
	if s.write == nil {
		return nil, errors.New("there is no configuration yet: give one with the step `the configuration:`")
	}
	if s.written {
		return nil, w.scan()
	}
	errs := []error{w.worker.clearTree("terraform.tfstate"), s.write(dir)}
	for _, write := range s.extras {
		errs = append(errs, write(dir))
	}
	if err := errors.Join(append(errs, tfconfig.UseLocalState(dir))...); err != nil {
		return nil, err
	}
	if err := w.scan(); err != nil {
		return nil, err
	}
	if len(s.config.Text) == 0 {
		return nil, fmt.Errorf("there is no .tf file in %s", s.origin.path)
	}
	if s.config.HasRemoteModules && w.settings.Finder.Offline {
		return nil, w.unavailable(errors.New("the configuration calls a remote module, and --offline allows no download"))
	}
	// First, since installing modules checks that they agree with the root on the providers passed to them.
	if err := tfconfig.Redirect(dir, s.config.Redirected, s.sources); err != nil {
		return nil, err
	}
	if s.config.HasModules {
		if diagnostics, err := w.worker.workspace.GetModules(w.ctx); err != nil || diagnostics.Failed() {
			return diagnostics, err
		}
		if err := w.scan(); err != nil {
			return nil, err
		}
	}
	w.scrubber.Publish(s.config.Text)
	s.written = true
	return nil, nil
}

func (w *World) scan() error {
	values := map[string]any{}
	for name, v := range w.setup.values {
		values[name] = v.value
	}
	config, err := tfconfig.Scan(w.worker.workspace.Dir, values, w.setup.sources)
	w.setup.config = config
	w.noteVariables()
	if at, ok := errors.AsType[*tfconfig.Error](err); ok {
		return fmt.Errorf("%s: %s", w.setup.origin.locate(at.File, at.Line), at.Message)
	}
	return err
}

func (w *World) profiles() []string {
	var profiles []string
	if w.setup.config != nil {
		profiles = slices.Clone(w.setup.config.Profiles)
	}
	if profile := w.setup.env["AWS_PROFILE"]; profile != "" {
		profiles = append(profiles, profile)
	}
	return profiles
}
