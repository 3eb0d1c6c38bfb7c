// Package drift says why a plan is not empty and why a write was refused, from the plan and the traffic.
package drift

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/reapply/reapply/internal/jsonval"
)

// Differences returns the plain facts of a plan, one a line, with whole values. An empty plan has none.
func Differences(plan *tfjson.Plan) []string {
	var lines []string
	for _, rc := range changing(plan) {
		lines = append(lines, headline(rc))
		if rc.Change.Before == nil || rc.Change.After == nil {
			continue
		}
		c := newChange(rc.Change)
		places, unknowns := c.compare()
		for _, at := range places {
			lines = append(lines, fmt.Sprintf("%s %s: %s", rc.Address, c.name(at), c.arrow(at)))
		}
		for _, at := range forcing(rc.Change) {
			lines = append(lines, fmt.Sprintf("%s %s forces replacement", rc.Address, c.name(at)))
		}
		if unknowns > 0 {
			lines = append(lines, rc.Address+" "+becomeUnknown(unknowns, ""))
		}
	}
	return append(lines, outputs(plan)...)
}

func changing(plan *tfjson.Plan) []*tfjson.ResourceChange {
	return slices.DeleteFunc(slices.Clone(plan.ResourceChanges), func(rc *tfjson.ResourceChange) bool {
		return rc.Change.Actions.NoOp() && rc.Change.Importing == nil && !moved(rc)
	})
}

func moved(rc *tfjson.ResourceChange) bool {
	return rc.PreviousAddress != "" && rc.PreviousAddress != rc.Address
}

func headline(rc *tfjson.ResourceChange) string {
	var fate string
	switch actions := rc.Change.Actions; {
	case actions.Create():
		fate = "created"
	case actions.Update():
		fate = "updated"
	case actions.Replace():
		fate = "replaced"
	case actions.Delete():
		fate = "destroyed"
	case actions.Read():
		fate = "read during apply"
	case actions.Forget():
		fate = "forgotten"
	case !actions.NoOp():
		fate = fmt.Sprintf("changed by %v", actions)
	}
	also := func(other string) {
		if fate != "" {
			fate += " and "
		}
		fate += other
	}
	if rc.Change.Importing != nil {
		also("imported")
	}
	if moved(rc) {
		also("moved from " + rc.PreviousAddress)
	}
	return rc.Address + " would be " + fate
}

func outputs(plan *tfjson.Plan) (lines []string) {
	for _, name := range slices.Sorted(maps.Keys(plan.OutputChanges)) {
		if output := plan.OutputChanges[name]; !output.Actions.NoOp() {
			lines = append(lines, fmt.Sprintf("output %s: %s", name, newChange(output).arrow(nil)))
		}
	}
	return lines
}

func becomeUnknown(n int, more string) string {
	if n == 1 {
		return "1 " + more + "attribute becomes unknown"
	}
	return fmt.Sprintf("%d %sattributes become unknown", n, more)
}

// forcing returns the attributes that force a replacement.
func forcing(c *tfjson.Change) (places []jsonval.Pointer) {
	for _, path := range c.ReplacePaths {
		var at jsonval.Pointer
		steps, _ := path.([]any)
		for _, step := range steps {
			switch step.(type) {
			case map[string]any, []any: // a set's item is named by its value, which may be sensitive
			default:
				at = at.Child(fmt.Sprint(step))
				continue
			}
			break
		}
		places = append(places, at)
	}
	slices.SortFunc(places, slices.Compare)
	return slices.CompactFunc(places, slices.Equal)
}

// A change is the two sides of a resource or an output.
type change struct {
	before, after any // after holds unknowns
	masks         []any
}

func newChange(c *tfjson.Change) change {
	return change{c.Before, overlay(c.After, c.AfterUnknown, unknown), []any{c.BeforeSensitive, c.AfterSensitive}}
}

// compare returns the places where known values differ, and how many others become unknown.
// A list that changes its length or only its order differs as a whole.
func (c change) compare() (places []jsonval.Pointer, unknowns int) {
	var walk func(at jsonval.Pointer, before, after any)
	walk = func(at jsonval.Pointer, before, after any) {
		objectA, isObjectA := before.(map[string]any)
		objectB, isObjectB := after.(map[string]any)
		listA, isListA := before.([]any)
		listB, isListB := after.([]any)
		switch {
		case after == unknown:
			unknowns++
		case c.hidden(at) && len(at) > 0: // even the keys of a sensitive map are secret
			if !jsonval.Equal(before, after) {
				places = append(places, at)
			}
		case isObjectA && isObjectB:
			keys := append(jsonval.Keys(before), jsonval.Keys(after)...)
			slices.Sort(keys)
			for _, key := range slices.Compact(keys) {
				walk(at.Child(key), objectA[key], objectB[key])
			}
		case isListA && isListB && len(listA) == len(listB) && (same(before, after) || !inAnyOrder(before, after)):
			for i := range listA {
				walk(at.Child(strconv.Itoa(i)), listA[i], listB[i])
			}
		case !jsonval.Equal(before, after):
			places = append(places, at)
			unknowns += count(after, unknown)
		}
	}
	walk(nil, c.before, c.after)
	return places, unknowns
}

// hidden reports whether the place is, or lies within, a sensitive value.
func (c change) hidden(at jsonval.Pointer) bool {
	for i := range len(at) + 1 {
		if slices.ContainsFunc(c.masks, func(mask any) bool { return get(mask, at[:i]) == true }) {
			return true
		}
	}
	return false
}

// show writes a value of the attribute at a place. If any of the attribute is sensitive, all of it is:
// the other side, and the cloud, may hold the same secret at another index.
func (c change) show(at jsonval.Pointer, v any) string {
	if v != unknown && (c.hidden(at) || slices.ContainsFunc(c.masks, func(mask any) bool { return marked(get(mask, at)) })) {
		return text(sensitive)
	}
	return text(v)
}

func (c change) arrow(at jsonval.Pointer) string {
	return c.show(at, get(c.before, at)) + " -> " + c.show(at, get(c.after, at))
}

func (c change) name(at jsonval.Pointer) string { return pathText(at, c.before, c.after) }
