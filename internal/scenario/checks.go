package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/reapply/reapply/internal/drift"
	"github.com/reapply/reapply/internal/suggest"
	"github.com/reapply/reapply/internal/terraform"
)

var (
	errNoAction = errors.New("there is nothing to judge yet: no action has run")
	errNoPlan   = errors.New("there is nothing to judge: the last action made no plan")
)

// State returns the state as `terraform show -json` gives it.
func (w *World) State() (*tfjson.State, error) { return w.showState(w.state) }

func (w *World) showState(state *terraform.State) (*tfjson.State, error) {
	if w.last == nil {
		return nil, errNoAction
	}
	if err := w.attach(); err != nil {
		return nil, err
	}
	return w.worker.workspace.ShowState(w.ctx, state)
}

// LastPlan returns the last action's plan.
func (w *World) LastPlan() (*tfjson.Plan, error) {
	if w.last == nil {
		return nil, errNoAction
	}
	if w.last.plan == nil {
		return nil, errNoPlan
	}
	return w.show(w.last.plan)
}

func (w *World) show(plan *terraform.Plan) (*tfjson.Plan, error) {
	if err := w.attach(); err != nil {
		return nil, err
	}
	return w.worker.workspace.ShowPlan(w.ctx, plan)
}

// ExpectNoChanges judges the plan of `I plan` or `I reapply`, if nothing has happened since. Otherwise it makes one.
func (w *World) ExpectNoChanges() (err error) {
	const expected = "expected no changes"
	if w.last == nil {
		return errNoAction
	}
	plan := w.last.plan
	if !w.last.judged || !w.current {
		if plan, err = w.planAside(expected, terraform.PlanOptions{}); err != nil {
			return err
		}
	}
	if plan == nil {
		return errNoPlan
	} else if !plan.HasChanges {
		return nil
	}
	shown, err := w.show(plan)
	if err != nil {
		return err
	}
	return &Finding{Expected: expected + ", but the plan has some", Found: drift.Differences(shown), Explanation: drift.Explain(shown, w.history)}
}

// planAside makes a plan for a check, which is not the last action's.
func (w *World) planAside(expected string, options terraform.PlanOptions) (plan *terraform.Plan, err error) {
	diagnostics, err := w.terraform(func() (diagnostics terraform.Diagnostics, err error) {
		plan, diagnostics, err = w.worker.workspace.Plan(w.ctx, options)
		return diagnostics, err
	})
	if err == nil && diagnostics.Failed() {
		err = w.diagnosticFinding(expected+", but the plan failed", diagnostics.Errors())
	}
	return plan, err
}

// plannedChange finds a resource in the last action's plan.
func (w *World) plannedChange(address string) (*tfjson.Plan, *tfjson.Change, error) {
	plan, err := w.LastPlan()
	if err != nil {
		return nil, nil, err
	}
	var addresses []string
	for _, rc := range plan.ResourceChanges {
		if rc.Address == address && rc.DeposedKey == "" {
			return plan, rc.Change, nil
		}
		addresses = append(addresses, rc.Address)
	}
	return nil, nil, fmt.Errorf("the plan has no %s; %s", address, suggest.Among(address, addresses))
}

// ExpectPlanned checks that the last action's plan creates, updates, replaces, destroys or keeps a resource.
func (w *World) ExpectPlanned(verb, address string) error {
	plan, change, err := w.plannedChange(address)
	if err != nil {
		return err
	}
	actual := fmt.Sprint(change.Actions)
	for name, is := range map[string]func() bool{
		"creates": change.Actions.Create, "updates": change.Actions.Update, "replaces": change.Actions.Replace,
		"destroys": change.Actions.Delete, "keeps": change.Actions.NoOp, "reads": change.Actions.Read, "forgets": change.Actions.Forget,
	} {
		if is() {
			actual = name
		}
	}
	if actual == verb {
		return nil
	}
	found := slices.DeleteFunc(drift.Differences(plan), func(line string) bool { return !strings.HasPrefix(line, address+" ") })
	return &Finding{
		Expected: fmt.Sprintf("expected a plan that %s %s", verb, address),
		Found:    append([]string{fmt.Sprintf("the plan %s %s", actual, address)}, found...), Explanation: drift.Explain(plan, w.history),
	}
}

// ExpectFailure checks that the action before this step failed with the text.
func (w *World) ExpectFailure(text string) error {
	if w.last == nil {
		return errNoAction
	}
	if !w.last.diagnostics.Failed() {
		return &Finding{Expected: fmt.Sprintf("expected a failure with %q", text), Found: []string{"the action succeeded"}}
	}
	if contains(texts(w.last.diagnostics.Errors()), text) {
		return nil
	}
	return w.actionFinding(fmt.Sprintf("expected a failure with %q, but Terraform said", text))
}

// ExpectWarning checks that the last action warned with the text.
func (w *World) ExpectWarning(text string) error {
	if w.last == nil {
		return errNoAction
	}
	warnings := w.last.diagnostics.Warnings()
	if len(warnings) == 0 {
		return &Finding{Expected: fmt.Sprintf("expected a warning with %q", text), Found: []string{"there was no warning"}}
	}
	if contains(texts(warnings), text) {
		return nil
	}
	return w.diagnosticFinding(fmt.Sprintf("expected a warning with %q, but Terraform said", text), warnings)
}

// ExpectTainted checks that a resource is tainted.
func (w *World) ExpectTainted(address string) error {
	i, err := w.instance(address)
	if err != nil || i.Tainted {
		return err
	}
	return &Finding{Expected: "expected " + address + " to be tainted", Found: []string{address + " is in the state and sound"}}
}
