package scenario

import (
	"fmt"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/terraform"
)

// ExpectCleanImport imports a resource into a copy of the state that lacks it. Apart from the
// excepted attributes, it must come out the same and plan no change.
func (w *World) ExpectCleanImport(address string, except []string) error {
	i, err := w.instance(address)
	if err != nil {
		return err
	}
	if !i.Managed || i.ID == "" {
		return fmt.Errorf("%s is a data source or has no id attribute, so there is no id to import it by; `I import` takes any id", address)
	}
	original, err := w.attributes(w.state, address)
	if err != nil {
		return err
	}
	var excepted []jsonval.Pointer
	for _, path := range except {
		if _, err := original.at(parsePath(path)); err != nil {
			return err
		}
		excepted = append(excepted, parsePath(path))
	}
	expected := "expected " + address + " to import without changes"
	workspace := w.worker.workspace
	scratch := workspace.NewFile(".tfstate")
	if err := w.state.WriteWithout(i, scratch); err != nil {
		return err
	}
	diagnostics, err := w.terraform(func() (terraform.Diagnostics, error) { return workspace.Import(w.ctx, scratch, address, i.ID) })
	if err != nil {
		return err
	} else if diagnostics.Failed() {
		return w.diagnosticFinding(expected+", but the import failed", diagnostics.Errors())
	}
	state, err := terraform.ReadState(scratch)
	if err != nil {
		return err
	}
	imported, err := w.attributes(state, address)
	if err != nil {
		return err
	}
	found := original.differences(imported.JSON, excepted)

	plan, err := w.planAside(expected, terraform.PlanOptions{State: scratch, Target: address})
	if err != nil {
		return err
	}
	if plan.HasChanges {
		shown, err := w.show(plan)
		if err != nil {
			return err
		}
		found = append(found, plannedAfterImport(shown, address, original, excepted)...)
	}
	if len(found) > 0 {
		return &Finding{Expected: expected + "; from the state to the imported resource", Found: found}
	}
	return nil
}

// plannedAfterImport lists what a plan does to an imported resource, other than to update excepted attributes.
func plannedAfterImport(plan *tfjson.Plan, address string, original Value, excepted []jsonval.Pointer) (found []string) {
	for _, rc := range plan.ResourceChanges {
		if rc.Address != address || rc.Change.Actions.NoOp() {
			continue
		}
		if !rc.Change.Actions.Update() {
			return []string{"after the import, " + address + " would be replaced"}
		}
		before := Value{JSON: rc.Change.Before, sensitive: original.sensitive, unknown: rc.Change.AfterUnknown}
		for _, line := range before.differences(rc.Change.After, excepted) {
			found = append(found, "then planned: "+line)
		}
		if len(found) == 0 && len(excepted) == 0 {
			found = append(found, "after the import, "+address+" would be updated")
		}
	}
	return found
}
