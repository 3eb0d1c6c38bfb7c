package project

import (
	"context"
	"maps"

	"github.com/hashicorp/terraform-exec/tfexec"

	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/warm"
)

// attach gives the workspace its environment, variables and providers, and starts the warm ones if need be.
func (p *Project) attach(ctx context.Context) error { return p.attachWith(ctx, p.isWarm) }

// isWarm reports whether reapply starts a provider, and not Terraform. That always holds for one that
// generates values, since only then can its values be pinned.
func (p *Project) isWarm(source provider.Source) bool {
	isFast := !p.options.Tools.Plain && p.options.Cloud.AllowsWarm()
	// A Terraform that a provisioner runs would attach to the provider too, and get the wrong folder and types.
	isFast = isFast && (warm.Reuses(source) || !p.hasProvisioner())
	return warm.Works && (isFast || warm.Generates(source))
}

func (p *Project) attachWith(ctx context.Context, isWarm func(provider.Source) bool) error {
	env, err := p.Environment(ctx)
	if err != nil {
		return err
	}
	setup := terraform.Setup{Env: maps.Clone(env), Variables: p.declaredValues(), Running: map[provider.Source]tfexec.ReattachConfig{}}
	setup.Env["PWD"] = p.files.link
	// The state keeps the marks of an earlier configuration.
	mayMark := p.MayHaveSecrets() || p.config.Mentions("sensitive", "ephemeral")
	for source, types := range p.providers.types {
		need := warm.Need{Package: p.providers.current[source], Env: env, Own: p.env, Types: types, Era: p.eraOfNextCommand()}
		if !isWarm(source) {
			setup.Packages = append(setup.Packages, need.Package)
			mayMark = true // Its schema has not been seen.
			continue
		}
		if !warm.Reuses(source) {
			need.Env = setup.Env // It may run programs, which are to find the folder under the same name as Terraform.
		}
		attached, err := p.worker.Pool.Attach(ctx, need)
		if err != nil {
			return err
		}
		setup.Running[source] = attached.ReattachConfig
		mayMark = mayMark || attached.HasSensitive
	}
	p.mayHaveSecrets.Store(mayMark)
	if len(setup.Packages) == 0 && !p.hasProvisioner() {
		collectLess(setup.Env)
	}
	if len(setup.Packages) == 0 && !p.mayStartPrograms() {
		delete(setup.Env, "PATH") // Or else Terraform runs uname three times as it starts, for a backend's library.
		setup.OneCore = p.isSmall()
	}
	return p.worker.Workspace.Use(setup)
}

// NoteOutsideChange says that something other than Terraform may write a file that a provider reads.
func (p *Project) NoteOutsideChange() { p.era = warm.NewEra() }

// eraOfNextCommand is none if the command itself may write such a file, by a provisioner or a provider such as local.
func (p *Project) eraOfNextCommand() warm.Era {
	for source := range p.providers.types {
		if !warm.Reuses(source) {
			return 0
		}
	}
	if p.hasProvisioner() {
		return 0
	}
	return p.era
}

func (p *Project) hasProvisioner() bool { return p.config.Mentions("provisioner") }

// mayStartPrograms reports whether a command may look for a program other than a provider.
// A backend may sign in with one, and OpenTofu may encrypt the state with one.
func (p *Project) mayStartPrograms() bool {
	isBare := p.options.Tools.Terraform.IsDirect && !p.options.Tools.Plain
	return !isBare || p.hasProvisioner() || p.config.Mentions("terraform_remote_state", "key_provider", `method "external"`)
}

// isSmall reports whether a command has so few resources that it would lose more by moving between cores than it gained.
func (p *Project) isSmall() bool {
	const few = 5
	mayHaveMore := p.config.HasModules || p.config.HasRepeats || p.files.tests != ""
	return !mayHaveMore && len(p.config.Blocks) <= few && len(p.state.Instances()) <= few
}

// collectLess has Terraform collect no garbage until it nears a limit of memory, unless the environment says otherwise.
// A provider or a provisioner that Terraform starts would inherit this.
func collectLess(env map[string]string) {
	if env["GOGC"]+env["GOMEMLIMIT"] == "" {
		env["GOGC"], env["GOMEMLIMIT"] = "off", "768MiB"
	}
}
