package terraform

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/hashicorp/terraform-exec/tfexec"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/reapply/reapply/internal/jsonval"
)

// PlanOptions choose the kind of plan. The zero value is an ordinary one.
type PlanOptions struct {
	Destroy, RefreshOnly, NoRefresh bool
	Target, Replace                 string
	// State is a state file to use in place of the workspace's.
	State string
}

func stateOption(path string) *tfexec.StateOption {
	return tfexec.State(path) //nolint:staticcheck // the alternative, a local backend, needs init
}

// A Plan is a saved plan.
type Plan struct {
	// HasChanges is true if the exit status says so, or any change is listed. A wrapper may hide the first.
	HasChanges bool
	// Changes are those to resources.
	Changes []Change

	file, state string
	summarised  bool
	shown       *tfjson.Plan
}

// Plan makes a plan, which is nil if Terraform refused.
func (w *Workspace) Plan(ctx context.Context, o PlanOptions) (*Plan, Diagnostics, error) {
	plan := &Plan{file: w.NewFile(".tfplan"), state: o.State}
	w.latest = plan
	options := []tfexec.PlanOption{
		tfexec.Out(plan.file), tfexec.VarFile(w.varFile()), tfexec.Reattach(w.reattach), stateOption(o.State),
		tfexec.Destroy(o.Destroy), tfexec.RefreshOnly(o.RefreshOnly), tfexec.Refresh(!o.NoRefresh),
	}
	if o.Target != "" {
		options = append(options, tfexec.Target(o.Target))
	}
	if o.Replace != "" {
		options = append(options, tfexec.Replace(o.Replace))
	}
	diagnostics, err := w.run(ctx, "plan", func(stdout io.Writer) error {
		byStatus, err := w.tf.PlanJSON(ctx, io.MultiWriter(stdout, events(plan.note)), options...)
		plan.HasChanges = plan.HasChanges || byStatus
		return err
	})
	if err != nil || diagnostics.Failed() {
		return nil, diagnostics, err
	}
	if !plan.summarised && !plan.HasChanges {
		const format = "%s plan did not print what it would change: if %s is a wrapper, name the real binary with --terraform"
		return nil, nil, fmt.Errorf(format, w.binary.Name, w.binary.Path)
	}
	return plan, diagnostics, nil
}

// PlanImport plans the import of an instance by its identity into a state that lacks it.
func (w *Workspace) PlanImport(ctx context.Context, state string, instance Instance) (*Plan, Diagnostics, error) {
	// In JSON configuration every string is a template.
	asText := strings.NewReplacer("${", "$${", "%{", "%%{")
	identity := jsonval.Map(instance.Identity, func(v any) any {
		if text, ok := v.(string); ok {
			return asText.Replace(text)
		}
		return v
	})
	block := map[string]any{"import": map[string]any{"to": instance.Address, "identity": identity}}
	file := filepath.Join(w.Dir, "reapply-import.tf.json")
	if err := os.WriteFile(file, []byte(jsonval.Text(block)), 0o600); err != nil {
		return nil, nil, err
	}
	defer os.Remove(file)
	return w.Plan(ctx, PlanOptions{State: state, Target: instance.Address})
}

// TakeLatest returns the plan of the latest Plan, once, and the state that it starts from. Terraform
// saves even a plan that failed, with all that it had read. If there is none, both are nil.
func (w *Workspace) TakeLatest() (*Plan, *State) {
	plan := w.latest
	w.latest = nil
	if plan == nil {
		return nil, nil
	}
	raw, err := refreshedState(plan.file)
	if err != nil {
		return nil, nil
	}
	state, err := parseState(raw)
	if err != nil {
		return nil, nil
	}
	return plan, state
}

// ApplyOptions say how to apply a plan. The zero value is as Terraform does.
type ApplyOptions struct {
	// OnCreate, if not nil, is told the address of each instance as its create begins, and again if that succeeds.
	OnCreate func(address string, done bool)
	// OneAtATime says to begin no change until the one before has ended.
	OneAtATime bool
}

// Apply applies a plan. It runs nothing for one that would leave the state as it is.
func (w *Workspace) Apply(ctx context.Context, plan *Plan, o ApplyOptions) (Diagnostics, error) {
	if !plan.HasChanges && keepsState(plan.file, cmp.Or(plan.state, w.StateFile())) {
		return nil, nil
	}
	options := []tfexec.ApplyOption{tfexec.DirOrPlan(plan.file), tfexec.Reattach(w.reattach), stateOption(plan.state)}
	if w.binary.hasEphemerals() { // A plan does not hold ephemeral variables.
		options = append(options, tfexec.VarFile(w.varFile()))
	}
	if o.OneAtATime {
		options = append(options, tfexec.Parallelism(1))
	}
	watch := events(func(e event) {
		done := e.Type == "apply_complete"
		if (done || e.Type == "apply_start") && e.Hook.Action == "create" && o.OnCreate != nil {
			o.OnCreate(e.Hook.Resource.Addr, done)
		}
	})
	return w.run(ctx, "apply", func(stdout io.Writer) error {
		return w.tf.ApplyJSON(ctx, io.MultiWriter(stdout, watch), options...)
	})
}

// hasEphemerals reports whether the binary has ephemeral variables. One that has none takes no variables with a saved plan.
func (b Binary) hasEphemerals() bool {
	since := 10
	if b.Name == "tofu" {
		since = 11
	}
	version := b.Version.Segments()
	return version[0] > 1 || version[1] >= since
}
