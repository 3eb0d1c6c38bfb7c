package audit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/schema"
)

// mostParts bounds the lists, writeOnly values or rewritten values in one trial.
const mostParts = 12

// A probe is one question that is put to every resource type.
type probe struct {
	kind    string // names its findings and their files
	title   string // names its scenarios
	assumes string // what the cloud must do for a finding to hold, beyond following the schema
	// parts lists the properties to try, or returns false if the question does not arise for the type.
	parts func(*target) ([]jsonval.Pointer, bool)
	// add puts one part into a trial, if it can.
	add func(*trial, jsonval.Pointer) bool
	// finish, if set, completes a trial that has its parts.
	finish func(*trial) bool
	// partless says that a trial with no parts still asks the question.
	partless bool
}

// probes run in this order. The first also decides whether a type can be audited at all.
var probes = []*probe{
	{kind: "create", title: "Applying only what is required", partless: true, parts: noParts},
	{kind: "reapply", title: "Reapplying an unchanged configuration", parts: optionalParts, add: addOptional},
	{kind: "update", title: "Updating a mutable property", partless: true, parts: updateParts, add: addValue, finish: changeMutable},
	{kind: "write-only", title: "Updating a writeOnly property", parts: writeOnlyParts, add: addChange},
	{kind: "import", title: "Importing an existing resource", partless: true, parts: noParts, finish: importExisting},
	{
		kind: "order", title: "Reading an unordered list in another order", parts: unorderedParts, add: addReversal,
		assumes: "the cloud returns an unordered list in another order",
	},
	{
		kind: "transform", title: "Reading a value that the cloud has rewritten", parts: transformParts, add: addRewrite,
		assumes: "the cloud rewrites a value as propertyTransform allows",
	},
}

// basis says what a finding rests on.
func (p *probe) basis() string {
	if p.assumes != "" {
		return "assumed"
	}
	return "schema"
}

func (p *probe) restsOn() string {
	if p.assumes != "" {
		return "assumes that " + p.assumes
	}
	return "follows from the resource schema alone"
}

func probeOf(kind string) *probe {
	return probes[slices.IndexFunc(probes, func(p *probe) bool { return p.kind == kind })]
}

// A trial is one probe of one type, ready to be written as a scenario.
type trial struct {
	*target
	probe         *probe
	parts         []jsonval.Pointer
	before, after model    // after is nil unless the configuration changes
	existing      model    // if set, the resource is made outside Terraform and imported
	ignored       []string // attributes that an import cannot bring
	cloud, checks []string // steps
}

// trial builds the probe from those of the parts that can be configured together.
func (p *probe) trial(t *target, parts []jsonval.Pointer) (*trial, bool) {
	tr := &trial{target: t, probe: p, before: t.base}
	for _, part := range parts {
		if p.add(tr, part) {
			tr.parts = append(tr.parts, part)
		}
	}
	return tr, (p.partless || tr.parts != nil) && (p.finish == nil || p.finish(tr))
}

func some(parts []jsonval.Pointer) ([]jsonval.Pointer, bool) {
	return parts[:min(len(parts), mostParts)], len(parts) > 0
}

func noParts(*target) ([]jsonval.Pointer, bool) { return nil, true }

// optionalParts is every top-level property, and the writeOnly ones below them.
func optionalParts(t *target) ([]jsonval.Pointer, bool) {
	top := slices.DeleteFunc(t.places(), func(p jsonval.Pointer) bool {
		v, required := t.base[p[0]]
		return len(p) > 1 || required && isScalar(v)
	})
	nested, _ := some(slices.DeleteFunc(t.writeOnly(), func(p jsonval.Pointer) bool { return len(p) == 1 }))
	return append(top, nested...), len(top) > 0
}

func addOptional(tr *trial, p jsonval.Pointer) (ok bool) {
	tr.before, ok = tr.having(tr.before, p, 3)
	return ok
}

func addValue(tr *trial, p jsonval.Pointer) (ok bool) {
	tr.before, ok = tr.having(tr.before, p, 0)
	return ok
}

// writeOnly lists the outermost writeOnly properties that can be set.
func (t *target) writeOnly() []jsonval.Pointer {
	return slices.DeleteFunc(slices.Clone(t.schema.WriteOnly), func(p jsonval.Pointer) bool {
		return among(t.schema.WriteOnly, p[:len(p)-1]) || among(t.schema.ReadOnly, p) || t.attributes.at(p) == nil
	})
}

// mutable reports whether the schema promises that the value at p can be updated in place.
func (t *target) mutable(p jsonval.Pointer) bool {
	s := t.schema
	return s.Supports("update") && !slices.ContainsFunc(slices.Concat(s.CreateOnly, s.ConditionalCreateOnly, s.PrimaryIdentifier, s.ReadOnly), p.Overlaps)
}

// mutableLeaves lists what an update can change and a read can show.
func (t *target) mutableLeaves() []jsonval.Pointer {
	leaves := slices.DeleteFunc(t.places(), func(p jsonval.Pointer) bool {
		a := t.attributes.at(p)
		return cmp.Or(a.element, a).shape == objectShape || !t.mutable(p) || slices.ContainsFunc(t.schema.WriteOnly, p.Overlaps)
	})
	// A description is the change that a real service is least likely to refuse.
	if i := slices.IndexFunc(leaves, func(p jsonval.Pointer) bool { return p.String() == "/Description" }); i > 0 {
		leaves[0], leaves[i] = leaves[i], leaves[0]
	}
	return leaves
}

func updateParts(t *target) ([]jsonval.Pointer, bool) {
	return t.writeOnly(), len(t.mutableLeaves()) > 0
}

func changeMutable(tr *trial) bool {
	for _, p := range tr.mutableLeaves() {
		if before, ok := tr.having(tr.before, p, 0); ok {
			if after, ok := tr.changing(before, p); ok {
				tr.before, tr.after = before, after
				return true
			}
		}
	}
	return false
}

func writeOnlyParts(t *target) ([]jsonval.Pointer, bool) {
	return some(slices.DeleteFunc(t.writeOnly(), func(p jsonval.Pointer) bool { return !t.mutable(p) }))
}

// addChange sets a writeOnly property in both configurations, and changes one value within it.
func addChange(tr *trial, p jsonval.Pointer) bool {
	before, ok := tr.having(tr.before, p, 0)
	after := before
	if ok && tr.after != nil {
		after, ok = tr.having(tr.after, p, 0)
	}
	if !ok {
		return false
	}
	v, _ := first(p).Get(after)
	places := []jsonval.Pointer{p}
	for _, leaf := range slices.Backward(jsonval.Leaves(v)) {
		places = slices.Insert(places, 0, slices.Concat(p, leaf.At))
	}
	for _, at := range places {
		if after, ok := tr.changing(after, at); ok {
			tr.before, tr.after = before, after
			// A provider may send a JSON document as an object or as a string.
			predicate := "is set"
			if v, _ := first(at).Get(after); isScalar(v) {
				predicate = "is " + jsonval.Text(v)
			}
			tr.checks = append(tr.checks, fmt.Sprintf("sent property %s of %s %s", quote(first(at).String()), quote(tr.address()), predicate))
			return true
		}
	}
	return false
}

// importExisting leaves out of the comparison what holds a writeOnly value, which no provider could read.
func importExisting(tr *trial) bool {
	tr.existing, _ = tr.withDefaults(tr.before, nil).(model)
	for _, key := range jsonval.Keys(tr.before) {
		if slices.ContainsFunc(tr.schema.WriteOnly, func(p jsonval.Pointer) bool { return p[0] == key && len(p.Find(tr.before)) > 0 }) {
			tr.ignored = append(tr.ignored, tr.attributes.child(key).name)
		}
	}
	tr.checks = []string{"the plan keeps " + quote(tr.address())}
	return tr.schema.Validate(tr.existing) == nil
}

// withDefaults adds the schema's defaults, which a service fills in and the emulator does not.
func (t *target) withDefaults(v any, at jsonval.Pointer) any {
	p := t.schema.Root.At(at)
	if p == nil {
		return v
	}
	switch v := jsonval.Clone(v).(type) {
	case []any:
		for i, item := range v {
			v[i] = t.withDefaults(item, at.Child("*"))
		}
		return v
	case model:
		for _, key := range keysOf(p) {
			child := p.At(jsonval.Pointer{key})
			for _, part := range append([]*schema.Property{child}, child.AllOf...) {
				if v[key] == nil && part.Default != nil {
					v[key] = part.Default
				}
			}
		}
		for key, item := range v {
			v[key] = t.withDefaults(item, at.Child(key))
		}
		return v
	}
	return v
}

// unorderedParts leaves out sets, whose order Terraform itself ignores.
func unorderedParts(t *target) ([]jsonval.Pointer, bool) {
	return some(slices.DeleteFunc(t.places(), func(p jsonval.Pointer) bool {
		list := t.schema.Root.At(p)
		return t.attributes.at(p).shape != listShape || list.InsertionOrder || list.MaxItems != nil && *list.MaxItems < 2 || among(t.schema.WriteOnly, p)
	}))
}

func addReversal(tr *trial, p jsonval.Pointer) (ok bool) {
	tr.before, ok = tr.with(tr.before, p, func(g generator, at jsonval.Pointer, current any) any {
		items, _ := current.([]any)
		if items == nil {
			items, _ = g.sample(at, 0).([]any)
		}
		if len(items) < 2 {
			items = append(items, g.sample(at.Child("1"), 0))
		}
		return items
	}, func(v any) bool {
		items, _ := v.([]any)
		return len(items) > 1 && !jsonval.Equal(items[0], items[len(items)-1])
	})
	if ok {
		tr.cloud = append(tr.cloud, fmt.Sprintf("the cloud returns %s of %s reversed", quote(p.String()), quote(tr.typeName)))
	}
	return ok
}
