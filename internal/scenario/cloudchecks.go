package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/suggest"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/traffic"
)

// ExpectGone checks that the cloud no longer has a resource.
func (w *World) ExpectGone(address string) error {
	call, err := w.directory().find(address)
	if err != nil {
		return err
	}
	return w.expectGone("expected "+address+" to be gone from the cloud", []traffic.Call{call})
}

// survivors checks that the cloud has lost every Cloud Control resource that the state has.
func (w *World) survivors(before *terraform.State) error {
	d := w.directory()
	kept := map[traffic.Resource]bool{}
	var destroyed []traffic.Call
	for _, state := range []*terraform.State{w.state, before} {
		for _, i := range state.Instances {
			for _, call := range d.candidates(i) {
				if state == before && i.Managed && !kept[call.Resource] {
					destroyed = append(destroyed, call)
				}
				kept[call.Resource] = kept[call.Resource] || i.Managed
			}
		}
	}
	return w.expectGone("Terraform destroyed without error, but", destroyed)
}

func (w *World) expectGone(expected string, calls []traffic.Call) error {
	var found []string
	for _, call := range calls {
		_, exists, err := w.read(call)
		if err != nil {
			return fmt.Errorf("cannot tell whether %s is gone: %w", call.Resource, err)
		}
		if exists {
			found = append(found, call.Resource.String()+" still exists")
		}
	}
	if len(found) > 0 {
		return &Finding{Expected: expected, Found: found}
	}
	return nil
}

// ExpectNoWrite checks that the last action only read, by any API.
func (w *World) ExpectNoWrite() error {
	if w.last == nil {
		return errNoAction
	}
	var found []string
	for _, call := range traffic.Calls(w.log.All()[w.last.from:w.last.to]) {
		if !call.Request.IsRead() {
			found = append(found, strings.TrimSpace(call.Request.String()+" "+call.In.DesiredState+call.In.PatchDocument))
		}
	}
	if len(found) > 0 {
		return &Finding{Expected: "expected no write, but the action sent", Found: found}
	}
	return nil
}

// lastPatch returns the operations that the last action sent for an address.
func (w *World) lastPatch(address string, pointer jsonval.Pointer) (patch cloudcontrol.Patch, err error) {
	if w.last == nil {
		return nil, errNoAction
	}
	d := w.directory()
	latest, err := d.find(address)
	if err != nil {
		return nil, err
	}
	for _, call := range slices.Backward(about(d.calls[w.last.from:w.last.to], latest.Resource)) {
		if call.Operation == cloudcontrol.UpdateResource {
			if patch, err = cloudcontrol.ParsePatch(call.In.PatchDocument); err != nil {
				return nil, fmt.Errorf("the patch for %s is malformed: %w", address, err)
			}
			return patch.Sorted(), d.checkPointer(latest.Resource, pointer)
		}
	}
	return nil, fmt.Errorf("there is nothing to judge: the last action sent no patch for %s", address)
}

func patchFinding(expected string, patch cloudcontrol.Patch) error {
	f := &Finding{Expected: expected + ", but it has"}
	for _, op := range patch {
		f.Found = append(f.Found, op.String())
	}
	if len(patch) == 0 {
		f.Found = []string{"no operation: []"}
	}
	return f
}

// ExpectPatchOp checks that the last action's patch has an operation at a pointer.
func (w *World) ExpectPatchOp(address, op string, pointer jsonval.Pointer) error {
	patch, err := w.lastPatch(address, pointer)
	if err != nil || slices.ContainsFunc(patch, func(o cloudcontrol.PatchOp) bool {
		return o.Op == op && len(o.Path) == len(pointer) && o.Path.Overlaps(pointer)
	}) {
		return err
	}
	return patchFinding(fmt.Sprintf("expected the patch for %s to have %s at %s", address, op, pointer), patch)
}

// ExpectPatchLeaves checks that the last action's patch has no operation at, above or below a pointer.
func (w *World) ExpectPatchLeaves(address string, pointer jsonval.Pointer) error {
	patch, err := w.lastPatch(address, pointer)
	if patch = slices.DeleteFunc(patch, func(o cloudcontrol.PatchOp) bool { return !o.Touches(pointer) }); err != nil || len(patch) == 0 {
		return err
	}
	return patchFinding(fmt.Sprintf("expected the patch for %s to leave %s alone", address, pointer), patch)
}

// CloudProperty returns what GetResource gives now.
func (w *World) CloudProperty(address string, pointer jsonval.Pointer) (Value, error) {
	call, err := w.directory().find(address)
	if err != nil {
		return Value{}, err
	}
	text, exists, err := w.read(call)
	if err != nil {
		return Value{}, err
	} else if !exists {
		return Value{}, fmt.Errorf("there is nothing to judge: the cloud has no %s", call.Resource)
	}
	properties, err := jsonval.Parse(text)
	if err != nil {
		return Value{}, fmt.Errorf("the properties of %s are malformed: %w", call.Resource, err)
	}
	return property(properties, pointer), w.directory().checkPointer(call.Resource, pointer)
}

// SentProperty returns what the last create or update of a resource carried.
func (w *World) SentProperty(address string, pointer jsonval.Pointer) (Value, error) {
	d := w.directory()
	latest, err := d.find(address)
	if err != nil {
		return Value{}, err
	}
	for _, call := range slices.Backward(about(d.calls, latest.Resource)) {
		var carried any
		switch call.Operation {
		case cloudcontrol.CreateResource:
			carried, err = jsonval.Parse(call.In.DesiredState)
		case cloudcontrol.UpdateResource:
			var patch cloudcontrol.Patch
			patch, err = cloudcontrol.ParsePatch(call.In.PatchDocument)
			carried = patch.Carried()
		default:
			continue
		}
		if err != nil {
			return Value{}, fmt.Errorf("%s is malformed: %w", call.Request, err)
		}
		return property(carried, pointer), d.checkPointer(latest.Resource, pointer)
	}
	return Value{}, fmt.Errorf("there is nothing to judge: no create or update was sent for %s", address)
}

// property returns the value at a pointer. With a "*" in it, that is the list of all that it leads to.
func property(properties any, pointer jsonval.Pointer) Value {
	v := Value{Name: pointer.String()}
	var items []any
	for _, m := range pointer.Find(properties) {
		items = append(items, m.Value)
	}
	switch {
	case len(items) == 0:
		v.Hint = "of its properties, " + suggest.Among(strings.Join(pointer, "/"), jsonval.Keys(properties))
	case slices.Contains(pointer, "*"):
		v.JSON = items
	default:
		v.JSON = items[0]
	}
	return v
}
