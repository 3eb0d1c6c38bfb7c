package scenario

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/suggest"
	"github.com/reapply/reapply/internal/terraform"
)

// A Value is the subject of a check.
type Value struct {
	// Name says where it is: an attribute's path, or a pointer.
	Name string
	// JSON is nil if it is not set.
	JSON any
	// Hint says what exists, where a property does not.
	Hint string

	// Terraform's marks: true, or JSON of the same shape with true at some places.
	sensitive, unknown any
}

// Sensitive reports whether Terraform marks the whole value as sensitive.
func (v Value) Sensitive() bool { return v.sensitive == true }

// Unknown reports whether the whole value is known only after apply.
func (v Value) Unknown() bool { return v.unknown == true }

// PartlyUnknown reports whether any of the value is known only after apply.
func (v Value) PartlyUnknown() bool { return marked(v.unknown) }

func marked(marks any) bool {
	return slices.ContainsFunc(jsonval.Leaves(marks), func(m jsonval.Match) bool { return m.Value == true })
}

// Text is the value for a report.
func (v Value) Text() string {
	switch {
	case v.Unknown():
		return "(known after apply)"
	case marked(v.sensitive):
		return "(sensitive)"
	case v.PartlyUnknown():
		return jsonval.Text(v.JSON) + " and more known after apply"
	}
	return jsonval.Text(v.JSON)
}

func markAt(marks any, path jsonval.Pointer) any {
	for _, segment := range path {
		if marks == true {
			break
		}
		marks, _ = jsonval.Pointer{segment}.Get(marks)
	}
	return marks
}

// at returns the part of v at a path. One that does not exist is an error.
func (v Value) at(path jsonval.Pointer) (Value, error) {
	for _, segment := range path {
		step := jsonval.Pointer{segment}
		inner, exists := step.Get(v.JSON)
		next := Value{Name: v.Name + spellPath(step), JSON: inner, sensitive: markAt(v.sensitive, step), unknown: markAt(v.unknown, step)}
		if !exists && !next.Unknown() {
			keys := append(jsonval.Keys(v.JSON), jsonval.Keys(v.unknown)...)
			slices.Sort(keys)
			instead := suggest.Among(segment, slices.Compact(keys))
			if items, ok := v.JSON.([]any); ok {
				instead = fmt.Sprintf("%s has %d elements", v.Name, len(items))
			} else if len(keys) == 0 {
				instead = v.Name + " is " + v.Text()
			}
			return v, fmt.Errorf("there is no %s; %s", next.Name, instead)
		}
		v = next
	}
	return v, nil
}

// differences lists where other differs from v, leaving out excepted and unknown places.
func (v Value) differences(other any, excepted []jsonval.Pointer) (lines []string) {
	for _, d := range jsonval.Diff(v.JSON, other) {
		isExcepted := func(p jsonval.Pointer) bool { return len(p) <= len(d.At) && p.Overlaps(d.At) }
		if slices.ContainsFunc(excepted, isExcepted) || markAt(v.unknown, d.At) == true {
			continue
		}
		marks := markAt(v.sensitive, d.At)
		lines = append(lines, fmt.Sprintf("%s: %s -> %s", strings.TrimPrefix(spellPath(d.At), "."),
			Value{JSON: d.A, sensitive: marks}.Text(), Value{JSON: d.B, sensitive: marks}.Text()))
	}
	return lines
}

var (
	pathSegment = regexp.MustCompile(`\["((?:[^"\\]|\\.)*)"\]|\[([^\]]*)\]|([^.\[]+)`)
	plainName   = regexp.MustCompile(`^[\pL_][\pL\pN_-]*$`)
	// addressAndPath splits module.m["k"].data.type.name[0] from the attribute path after it.
	addressAndPath = regexp.MustCompile(`^((?:module\.[^.\[]+(?:\["(?:[^"\\]|\\.)*"\]|\[\d+\])?\.)*(?:data\.)?[^.\[]+\.[^.\[]+(?:\["(?:[^"\\]|\\.)*"\]|\[\d+\])?)\.(.+)$`)
)

// parsePath reads an attribute path such as target_ips[0].port or tags["a.b"].
func parsePath(text string) (path jsonval.Pointer) {
	for _, m := range pathSegment.FindAllStringSubmatch(strings.TrimSpace(text), -1) {
		path = append(path, m[1]+m[2]+m[3])
	}
	return path
}

func spellPath(path jsonval.Pointer) (text string) {
	for _, segment := range path {
		if _, err := strconv.Atoi(segment); err == nil {
			text += "[" + segment + "]"
		} else if plainName.MatchString(segment) {
			text += "." + segment
		} else {
			text += "[" + strconv.Quote(segment) + "]"
		}
	}
	return text
}

// SplitAttribute divides ADDR.PATH.
func SplitAttribute(text string) (address string, path jsonval.Pointer, err error) {
	m := addressAndPath.FindStringSubmatch(text)
	if m == nil {
		return "", nil, fmt.Errorf("%q is not a resource address followed by an attribute, as in awscc_logs_log_group.this.arn", text)
	}
	return m[1], parsePath(m[2]), nil
}

func (w *World) attributes(state *terraform.State, address string) (Value, error) {
	shown, err := w.showState(state)
	if err != nil {
		return Value{}, err
	}
	var addresses []string
	var modules []*tfjson.StateModule
	if shown.Values != nil && shown.Values.RootModule != nil {
		modules = append(modules, shown.Values.RootModule)
	}
	for ; len(modules) > 0; modules = append(modules[1:], modules[0].ChildModules...) {
		for _, r := range modules[0].Resources {
			if r.Address == address && r.DeposedKey == "" {
				sensitive, _ := jsonval.Parse(string(r.SensitiveValues)) // none is no marks
				return Value{Name: address, JSON: r.AttributeValues, sensitive: sensitive}, nil
			}
			addresses = append(addresses, r.Address)
		}
	}
	return Value{}, fmt.Errorf("the state has no %s; %s", address, suggest.Among(address, addresses))
}

// CanChangeState refuses a last action across which every state compares as unchanged.
func (w *World) CanChangeState() error {
	if w.last != nil && w.last.onlyPlans {
		return errors.New("there is nothing to judge: a plan never changes the state; apply it, or check a `planned attribute`")
	}
	return nil
}

// stateOf returns the state and the names of its outputs: now, or before the last action.
func (w *World) stateOf(before bool) (*terraform.State, []string) {
	if before && w.last != nil {
		return w.last.before, w.last.outputsBefore
	}
	return w.state, w.outputs
}

// Attribute returns ADDR.PATH from the state: now, or before the last action.
func (w *World) Attribute(attribute string, before bool) (Value, error) {
	address, path, err := SplitAttribute(attribute)
	if err != nil {
		return Value{}, err
	}
	state, _ := w.stateOf(before)
	resource, err := w.attributes(state, address)
	if err != nil {
		return Value{}, err
	}
	return resource.at(path)
}

// Output returns an output from the state: now, or before the last action. A path may follow its name.
func (w *World) Output(name string, before bool) (Value, error) {
	state, outputs := w.stateOf(before)
	shown, err := w.showState(state)
	if err != nil {
		return Value{}, err
	}
	values, sensitive := map[string]any{}, map[string]any{}
	for _, applied := range outputs {
		values[applied] = nil
	}
	if shown.Values != nil {
		for name, output := range shown.Values.Outputs {
			values[name], sensitive[name] = output.Value, output.Sensitive
		}
	}
	path := parsePath(name)
	if _, ok := path[:min(1, len(path))].Get(values); !ok || len(path) == 0 {
		return Value{}, fmt.Errorf("the state has no output %q; %s", name, suggest.Among(name, slices.Sorted(maps.Keys(values))))
	}
	return Value{Name: "output", JSON: values, sensitive: sensitive}.at(path)
}

// PlannedAttribute returns ADDR.PATH from the last action's plan.
func (w *World) PlannedAttribute(attribute string) (Value, error) {
	address, path, err := SplitAttribute(attribute)
	if err != nil {
		return Value{}, err
	}
	_, change, err := w.plannedChange(address)
	if err != nil {
		return Value{}, err
	}
	return Value{Name: address, JSON: change.After, sensitive: change.AfterSensitive, unknown: change.AfterUnknown}.at(path)
}
