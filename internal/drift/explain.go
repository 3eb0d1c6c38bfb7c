package drift

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"
)

// Explain says why a plan is not empty: for each resource that would change, the attributes that
// cause it and what became of them in the cloud. It returns "" for an empty plan. Values are never cut short.
func Explain(plan *tfjson.Plan, history func(address string) History) string {
	var lines []string
	for _, rc := range changing(plan) {
		lines = append(lines, headline(rc))
		for _, line := range why(plan, rc, history(rc.Address)) {
			lines = append(lines, "  "+line)
		}
	}
	return strings.Join(append(lines, outputs(plan)...), "\n")
}

var reasons = map[tfjson.ActionReason]string{
	tfjson.ActionReasonReplaceBecauseTainted:         "it is tainted: its creation did not finish",
	tfjson.ActionReasonReplaceByRequest:              "its replacement was asked for",
	tfjson.ActionReasonReplaceByTriggers:             "something in its replace_triggered_by changes",
	tfjson.ActionReasonDeleteBecauseNoResourceConfig: "it is no longer in the configuration",
	tfjson.ActionReasonDeleteBecauseNoModule:         "its module is no longer in the configuration",
	tfjson.ActionReasonDeleteBecauseWrongRepetition:  "its key does not fit the resource's count or for_each",
	tfjson.ActionReasonDeleteBecauseCountIndex:       "its index is beyond the resource's count",
	tfjson.ActionReasonDeleteBecauseEachKey:          "its key is no longer in the resource's for_each",
	tfjson.ActionReasonDeleteBecauseNoMoveTarget:     "it was moved to an address that is not in the configuration",
	tfjson.ActionReasonReadBecauseConfigUnknown:      "its arguments depend on a value that is known only after apply",
	tfjson.ActionReasonReadBecauseDependencyPending:  "it depends on a resource that would change",
	tfjson.ActionReasonReadBecauseCheckNested:        "it is in a check block",
}

func why(plan *tfjson.Plan, rc *tfjson.ResourceChange, h History) []string {
	if reason, ok := reasons[rc.ActionReason]; ok {
		return []string{reason}
	}
	refresh := refreshOf(plan, rc.Address)
	switch actions := rc.Change.Actions; {
	case actions.Update() || actions.Replace():
		return newInquiry(plan, rc, h).lines()
	case !actions.Create():
		return nil
	case h.ChangedOutside:
		return []string{"deleted outside Terraform"}
	case refresh == nil || !refresh.Actions.Delete():
		return []string{"it is not in the state"}
	case h.missing():
		return []string{"the cloud no longer has it: GetResource answered ResourceNotFoundException"}
	}
	return []string{"the provider no longer finds it"}
}

// refreshOf returns what the refresh did to a resource, or nil.
func refreshOf(plan *tfjson.Plan, address string) *tfjson.Change {
	for _, rc := range plan.ResourceDrift {
		if rc.Address == address {
			return rc.Change
		}
	}
	return nil
}

func newInquiry(plan *tfjson.Plan, rc *tfjson.ResourceChange, h History) inquiry {
	q := inquiry{
		change:         newChange(rc.Change),
		forcing:        forcing(rc.Change),
		expressions:    expressions(plan, rc),
		readings:       h.readings(),
		changedOutside: h.ChangedOutside,
	}
	if refresh := refreshOf(plan, rc.Address); refresh != nil {
		q.applied = refresh.Before
	}
	if rc.Type == "aws_cloudcontrolapi_resource" {
		q.before, q.after, q.applied, q.prefix = openDesiredState(q.before), openDesiredState(q.after), openDesiredState(q.applied), 1
	}
	return q
}

func openDesiredState(v any) any {
	attributes, ok := v.(map[string]any)
	if !ok {
		return v
	}
	attributes = maps.Clone(attributes)
	attributes["desired_state"] = decode(attributes["desired_state"])
	return attributes
}

var moduleCall = regexp.MustCompile(`module\.([^.\[]+)(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?`)

// expressions returns the arguments in a resource's block.
func expressions(plan *tfjson.Plan, rc *tfjson.ResourceChange) map[string]*tfjson.Expression {
	if plan.Config == nil {
		return nil
	}
	module := plan.Config.RootModule
	for _, call := range moduleCall.FindAllStringSubmatch(rc.ModuleAddress, -1) {
		if module == nil || module.ModuleCalls[call[1]] == nil {
			return nil
		}
		module = module.ModuleCalls[call[1]].Module
	}
	if module == nil {
		return nil
	}
	for _, r := range module.Resources {
		if r.Mode == rc.Mode && r.Type == rc.Type && r.Name == rc.Name {
			return r.Expressions
		}
	}
	return nil
}

func (q inquiry) lines() (lines []string) {
	causes, hidden := q.causes()
	_, unknowns := q.compare()
	if len(causes) == 0 {
		return q.unexplained(unknowns)
	}
	for _, c := range causes {
		lines = append(lines, q.describe(c)...)
		if get(q.after, c.at) == unknown {
			unknowns--
		}
	}
	if hidden {
		lines = append(lines, "the plan shows no changed value; this comes from the traffic")
	}
	if len(q.readings) == 0 && slices.ContainsFunc(causes, func(c cause) bool { return c.kind == unsure }) {
		lines = append(lines, noTraffic)
	}
	if unknowns > 0 {
		lines = append(lines, becomeUnknown(unknowns, "more ")+" only because of this")
	}
	return lines
}

const noTraffic = "there is no Cloud Control traffic to tell more"

func (q inquiry) unexplained(unknowns int) []string {
	lines := []string{unsure.name + ": the plan shows no changed value, and neither does the traffic"}
	if len(q.readings) == 0 {
		lines[0] = unsure.name + ": the plan shows no changed value, and " + noTraffic
	}
	for _, at := range q.forcing {
		lines = append(lines, q.name(at)+" forces replacement: "+q.arrow(at))
	}
	if unknowns > 0 {
		lines = append(lines, becomeUnknown(unknowns, ""))
	}
	return lines
}

func (q inquiry) describe(c cause) []string {
	title := c.kind.name
	if c.likely {
		title = "probably " + title
	}
	if q.forces(c) {
		title += "; forces replacement"
	}
	lines := []string{q.name(c.at) + "   " + title}
	for _, r := range c.evidence {
		value := "nothing"
		if r.value == unknown {
			value = text(unknown)
		} else if r.value != nil {
			value = q.show(c.at, set(r.value))
		}
		lines = append(lines, strings.TrimRight(fmt.Sprintf("  %-10s  %s   %s", r.label, value, r.source), " "))
	}
	if c.kind.workaround != "" {
		lines = append(lines, "  workaround  "+c.kind.workaround)
	}
	return lines
}
