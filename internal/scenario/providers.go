package scenario

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/terraform-exec/tfexec"

	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/warm"
)

// UseProvider chooses a provider's version, whatever the configuration asks for. The state is kept.
func (w *World) UseProvider(name, constraint string) error {
	source, err := provider.ParseSource(name)
	if err != nil {
		return err
	}
	if w.last != nil {
		// Only the version that wrote a state is sure to read it. If it cannot, a later check says so.
		_, _ = w.State()
	}
	w.rewrite()
	w.setup.sources[source.Type] = source
	return w.resolve(source, constraint)
}

// resolve finds a provider's binary. The command line overrides the last version that a scenario names.
func (w *World) resolve(source provider.Source, constraint string) error {
	defer w.pauseClock()() // a download is no fault of the scenario
	var pkg provider.Package
	var err error
	if _, ok := w.settings.Overrides[source]; ok && !slices.Contains(w.script.Providers[w.index+1:], source) {
		pkg, err = w.settings.Override(w.ctx, source)
	} else {
		pkg, err = w.settings.Finder.Find(w.ctx, source, constraint, w.recordedVersion(source))
	}
	if errors.Is(err, provider.ErrUnavailable) {
		return w.unavailable(err)
	} else if err != nil {
		return setupError{err}
	}
	w.setup.packages[source], w.setup.used = pkg, append(w.setup.used, pkg)
	return nil
}

// Override finds the provider that the command line names for a source.
func (s *Settings) Override(ctx context.Context, source provider.Source) (provider.Package, error) {
	finder, with := s.Finder, s.Overrides[source]
	if with == "latest" {
		versions, err := finder.Versions(ctx, source)
		if err != nil {
			return provider.Package{}, err
		}
		with = ""
		for _, v := range versions {
			if !strings.Contains(v, "-") {
				with = v
			}
		}
		return finder.Find(ctx, source, with, "")
	}
	if _, err := version.NewSemver(with); err == nil {
		return finder.Find(ctx, source, with, "")
	}
	return finder.Local(source, with)
}

// recordedVersion is the version that the cassette used at this point, if any.
func (w *World) recordedVersion(source provider.Source) string {
	if w.cloud.cassette == nil {
		return ""
	}
	versions := w.cloud.cassette.Providers[source.String()]
	for _, pkg := range w.setup.used {
		if pkg.Source == source && len(versions) > 0 {
			versions = versions[1:]
		}
	}
	if len(versions) == 0 || versions[0] == "local" {
		return ""
	}
	return versions[0]
}

func (w *World) unavailable(err error) error {
	if w.settings.SkipUnavailable {
		return skip{err.Error()}
	}
	return setupError{fmt.Errorf("%w\n--skip-unavailable skips such scenarios", err)}
}

// resolveRest finds the providers that no step names, as the configuration and its lock file ask, and notes the types in use.
func (w *World) resolveRest() error {
	s := &w.setup
	for _, i := range w.state.Instances {
		if i.Provider != (provider.Source{}) {
			s.types[i.Provider] = append(s.types[i.Provider], i.Type)
		}
	}
	for source, p := range s.config.Providers {
		s.types[source] = append(s.types[source], p.Types...)
	}
	for _, source := range slices.SortedFunc(maps.Keys(s.types), func(a, b provider.Source) int { return strings.Compare(a.String(), b.String()) }) {
		slices.Sort(s.types[source])
		s.types[source] = append([]string{}, slices.Compact(s.types[source])...)
		var constraints []string
		if p := s.config.Providers[source]; p != nil {
			if constraints = slices.Clone(p.Constraints); p.Locked != "" {
				constraints = append(constraints, p.Locked)
			}
		}
		constraint := strings.Join(constraints, ", ")
		if pkg, ok := s.packages[source]; ok && (s.sources[source.Type] == source || w.settings.Overrides[source] != "" || allows(constraint, pkg.Version)) {
			continue
		}
		if err := w.resolve(source, constraint); err != nil {
			return err
		}
	}
	return nil
}

func allows(constraint, v string) bool {
	allowed, err := version.NewConstraint(constraint)
	parsed, parseErr := version.NewVersion(v)
	return constraint == "" || err == nil && parseErr == nil && allowed.Check(parsed)
}

// prepare readies the workspace for an action.
func (w *World) prepare() (terraform.Diagnostics, error) {
	w.setup.untried = nil
	if diagnostics, err := w.writeConfiguration(); err != nil || diagnostics.Failed() {
		return diagnostics, err
	}
	if w.setup.config.HasImports {
		if err := w.adopt(); err != nil {
			return nil, err
		}
	}
	if err := w.resolveRest(); err != nil {
		return nil, err
	}
	return nil, w.attach()
}

// environment returns the variables of the scenario's child processes.
func (w *World) environment() (map[string]string, error) {
	if c := w.cloud.real; c != nil {
		c.signIn(w.ctx, w.settings.Caller, w.profiles())
	}
	return w.worker.environment(w.settings.live(), w.cloud.region, w.profiles(), w.setup.env)
}

// attach tells the workspace where its providers are, starting the warm ones if need be.
func (w *World) attach() error {
	env, err := w.environment()
	if err != nil {
		return err
	}
	setup := terraform.Setup{Env: env, Variables: w.declaredVariables(), Running: map[provider.Source]tfexec.ReattachConfig{}}
	for source, types := range w.setup.types {
		pkg := w.setup.packages[source]
		// Recording from a real service takes the plain path and its proving replay the fast one, so each checks the other.
		if w.settings.Plain || w.cloud.real != nil || !warm.Supports(source) {
			setup.Packages = append(setup.Packages, pkg)
		} else if setup.Running[source], err = w.worker.pool.Attach(w.ctx, pkg, env, types); err != nil {
			return err
		}
	}
	return w.worker.workspace.Use(setup)
}
