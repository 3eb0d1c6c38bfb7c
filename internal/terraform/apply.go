package terraform

import (
	"cmp"
	"context"
	"io"

	"github.com/hashicorp/terraform-exec/tfexec"
)

// ApplyOptions say how to apply a plan. The zero value is as Terraform does.
type ApplyOptions struct {
	// EvenIfEmpty says to apply a saved plan that would leave the state as it is.
	EvenIfEmpty bool
}

// Apply applies a plan. By default it runs nothing for one that would leave the state as it is.
func (w *Workspace) Apply(ctx context.Context, plan *Plan, o ApplyOptions) (Diagnostics, error) {
	if !o.EvenIfEmpty && !plan.HasChanges && keepsState(plan.file, cmp.Or(plan.state, w.StateFile())) {
		return nil, nil
	}
	options := []tfexec.ApplyOption{tfexec.DirOrPlan(plan.file), stateOption(plan.state)}
	if w.binary.hasEphemerals() { // A plan does not hold ephemeral variables.
		options = append(options, tfexec.VarFile(w.varFile()))
	}
	return w.apply(ctx, options, func(event) {})
}

// PlanAndApply plans and applies in one command. The plan is not saved, and is nil if the command failed before it applied anything.
func (w *Workspace) PlanAndApply(ctx context.Context, what PlanOptions) (*Plan, Diagnostics, error) {
	options := []tfexec.ApplyOption{
		tfexec.VarFile(w.varFile()), stateOption(what.State),
		tfexec.Destroy(what.Destroy), tfexec.RefreshOnly(what.RefreshOnly), tfexec.Refresh(!what.NoRefresh),
	}
	if what.Target != "" {
		options = append(options, tfexec.Target(what.Target))
	}
	if what.Replace != "" {
		options = append(options, tfexec.Replace(what.Replace))
	}
	plan, hasBegun := &Plan{}, false
	diagnostics, err := w.apply(ctx, options, func(e event) {
		plan.note(e)
		hasBegun = hasBegun || (e.Type == "apply_start" && e.Hook.Action != "read")
	})
	if (err != nil || diagnostics.Failed()) && !hasBegun {
		return nil, diagnostics, err
	}
	return plan, diagnostics, err
}

// apply runs the command, and tells note of each event.
func (w *Workspace) apply(ctx context.Context, options []tfexec.ApplyOption, note func(event)) (Diagnostics, error) {
	options = append(options, tfexec.Reattach(w.reattach), w.parallelism())
	return w.run(ctx, "apply", func(stdout io.Writer) error {
		return w.tf.ApplyJSON(ctx, io.MultiWriter(stdout, events(note)), options...)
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
