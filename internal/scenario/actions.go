package scenario

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/drift"
	"github.com/reapply/reapply/internal/suggest"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/traffic"
)

// An action is one step's run of Terraform.
type action struct {
	plan          *terraform.Plan // nil if none was made
	judged        bool            // `I expect no changes` is about this plan
	onlyPlans     bool
	diagnostics   terraform.Diagnostics
	before        *terraform.State
	outputsBefore []string
	from, to      int // in the log
}

// Apply plans, and applies that plan.
func (w *World) Apply() error { return w.planAndApply(terraform.PlanOptions{}, false) }

// Reapply is Apply, with a plan that is expected to be empty.
func (w *World) Reapply() error { return w.planAndApply(terraform.PlanOptions{}, true) }

// Refresh brings the state up to date with the cloud.
func (w *World) Refresh() error {
	return w.planAndApply(terraform.PlanOptions{RefreshOnly: true}, false)
}

// Plan only plans.
func (w *World) Plan() error {
	return w.act(func(a *action) (diagnostics terraform.Diagnostics, err error) {
		a.plan, diagnostics, err = w.worker.workspace.Plan(w.ctx, terraform.PlanOptions{})
		a.judged, a.onlyPlans = true, true
		return diagnostics, err
	})
}

// Replace applies a plan that replaces one resource.
func (w *World) Replace(address string) error {
	if _, err := w.instance(address); err != nil {
		return err
	}
	return w.planAndApply(terraform.PlanOptions{Replace: address}, false)
}

// Destroy destroys a resource or module, or everything if address is "". No Cloud Control resource may survive that.
func (w *World) Destroy(address string) error {
	within := func(i terraform.Instance) bool {
		rest, ok := strings.CutPrefix(i.Address, address)
		return i.Managed && ok && (address == "" || rest == "" || rest[0] == '.' || rest[0] == '[')
	}
	if address != "" && !slices.ContainsFunc(w.state.Instances, within) {
		return w.noSuchInstance(address)
	}
	var err error
	if slices.Contains(w.script.Kinds[w.index:], Check) { // which may look at the plan
		err = w.planAndApply(terraform.PlanOptions{Destroy: true, Target: address}, false)
	} else {
		err = w.act(func(*action) (terraform.Diagnostics, error) { return w.worker.workspace.Destroy(w.ctx, address) })
	}
	if err != nil || w.last.diagnostics.Failed() {
		return err
	}
	return w.survivors(w.last.before)
}

// Import imports an existing resource.
func (w *World) Import(address, id string) error {
	if err := w.adopt(); err != nil {
		return err
	}
	return w.act(func(*action) (terraform.Diagnostics, error) {
		return w.worker.workspace.Import(w.ctx, w.worker.workspace.StateFile(), address, id)
	})
}

func (w *World) planAndApply(options terraform.PlanOptions, judged bool) error {
	return w.act(func(a *action) (diagnostics terraform.Diagnostics, err error) {
		a.judged = judged
		if a.plan, diagnostics, err = w.worker.workspace.Plan(w.ctx, options); a.plan == nil {
			return diagnostics, err
		}
		if err := w.beforeApply(); err != nil {
			return nil, err
		}
		more, err := w.worker.workspace.Apply(w.ctx, a.plan)
		if options.Destroy {
			w.outputs = nil
		} else if !more.Failed() {
			w.outputs = w.setup.config.Outputs
		}
		return append(diagnostics, more...), err
	})
}

// act runs an action. Its failure ends the scenario, unless the next step expects it.
func (w *World) act(run func(*action) (terraform.Diagnostics, error)) (err error) {
	a := &action{before: w.state, outputsBefore: w.outputs, from: len(w.log.All())}
	a.diagnostics, err = w.terraform(func() (terraform.Diagnostics, error) { return run(a) })
	w.last, w.current, a.to = a, true, len(w.log.All())
	if err := errors.Join(err, w.readState()); err != nil {
		return err
	}
	if next := w.index + 1; !a.diagnostics.Failed() || next < len(w.script.Kinds) && w.script.Kinds[next] == FailsWith {
		return nil
	}
	return w.actionFinding("Terraform failed")
}

// terraform prepares the workspace and runs commands in it. A provider that dies leaves its last words in the diagnostics.
func (w *World) terraform(run func() (terraform.Diagnostics, error)) (terraform.Diagnostics, error) {
	diagnostics, err := w.prepare()
	if err != nil || diagnostics.Failed() {
		return diagnostics, err
	}
	diagnostics, err = run()
	if crash := w.worker.pool.Crash(); crash != "" {
		diagnostics = append(diagnostics, terraform.Failure("The provider crashed:\n"+crash))
	}
	// There, only providers that read AWS_CA_BUNDLE can be made to trust the proxy.
	if (runtime.GOOS == "darwin" || runtime.GOOS == "windows") && contains(texts(diagnostics.Errors()), "x509:") {
		return nil, skipf("the provider needs SSL_CERT_FILE to trust reapply's proxy, and that has no effect on %s", runtime.GOOS)
	}
	return diagnostics, err
}

// actionFinding is the last action's errors, and what lies behind them.
func (w *World) actionFinding(expected string) error {
	a := w.last
	f := w.diagnosticFinding(expected, a.diagnostics.Errors())
	explanations := []string{drift.Refusals(traffic.Calls(w.log.All()[a.from:a.to]), w.schemaAtHand)}
	if a.judged && a.plan != nil && a.plan.HasChanges {
		if plan, err := w.show(a.plan); err == nil {
			explanations = append(explanations, drift.Explain(plan, w.history))
		}
	}
	if w.cloud.emulator != nil && len(w.cloud.emulator.Unknown()) > 0 {
		explanations = append(explanations, "The emulator has no schema for "+strings.Join(w.cloud.emulator.Unknown(), ", ")+": check --schemas.")
	}
	f.Explanation = strings.Join(slices.DeleteFunc(explanations, func(text string) bool { return text == "" }), "\n\n")
	return f
}

func (w *World) diagnosticFinding(expected string, diagnostics terraform.Diagnostics) *Finding {
	var shown []string
	instances := map[string][]string{} // where the line does not tell which
	for _, d := range diagnostics {
		text := d.Summary
		if d.Range != nil {
			text = w.setup.origin.locate(d.Range.Filename, d.Range.Start.Line) + ": " + text
		}
		if detail := strings.TrimSpace(d.Detail); detail != "" {
			text += "\n" + indent(strings.ReplaceAll(detail, "\n\n", "\n"))
		}
		if !slices.Contains(shown, text) {
			shown = append(shown, text)
		}
		if strings.Contains(d.Address, "[") || strings.HasPrefix(d.Address, "module.") {
			instances[text] = append(instances[text], d.Address)
		}
	}
	for i, text := range shown {
		switch addresses := instances[text]; {
		case len(addresses) == 1:
			shown[i] += "\n  with " + addresses[0]
		case len(addresses) > 1:
			shown[i] += fmt.Sprintf("\n  with %s and %d more", slices.Min(addresses), len(addresses)-1)
		}
	}
	return &Finding{Expected: expected, Found: texts(diagnostics), Shown: strings.Join(shown, "\n")}
}

func texts(diagnostics terraform.Diagnostics) (found []string) {
	for _, d := range diagnostics {
		found = append(found, d.Text())
	}
	return found
}

// instance finds a resource instance in the state.
func (w *World) instance(address string) (terraform.Instance, error) {
	for _, i := range w.state.Instances {
		if i.Address == address {
			return i, nil
		}
	}
	return terraform.Instance{}, w.noSuchInstance(address)
}

func (w *World) noSuchInstance(address string) error {
	var addresses []string
	for _, i := range w.state.Instances {
		addresses = append(addresses, i.Address)
	}
	return fmt.Errorf("the state has no %s; %s", address, suggest.Among(address, addresses))
}
