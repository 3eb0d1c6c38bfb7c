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
	{
		kind: "update", title: "Updating a mutable property", partless: true,
		parts: updateParts, add: addValue, finish: changeMutable,
	},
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
	if tr.parts == nil && !p.partless {
		return tr, false
	}
	if p.finish == nil {
		return tr, true
	}
	return tr, p.finish(tr)
}

// limitParts returns as many of the parts as one trial takes, and whether there are any.
func limitParts(parts []jsonval.Pointer) ([]jsonval.Pointer, bool) {
	return parts[:min(len(parts), mostParts)], len(parts) > 0
}

func noParts(*target) ([]jsonval.Pointer, bool) { return nil, true }

// optionalParts lists the top-level properties, but for the scalars that every model has, and then the nested writeOnly ones.
func optionalParts(t *target) ([]jsonval.Pointer, bool) {
	top := slices.DeleteFunc(t.places(), func(p jsonval.Pointer) bool {
		v, required := t.base[p[0]]
		return len(p) > 1 || (required && isScalar(v))
	})
	nested := slices.DeleteFunc(t.writeOnly(), func(p jsonval.Pointer) bool { return len(p) == 1 })
	nested, _ = limitParts(nested)
	return append(top, nested...), len(top) > 0
}

func addOptional(tr *trial, p jsonval.Pointer) (ok bool) {
	tr.before, ok = tr.ensureValue(tr.before, p, 3)
	return ok
}

func addValue(tr *trial, p jsonval.Pointer) (ok bool) {
	tr.before, ok = tr.ensureValue(tr.before, p, 0)
	return ok
}

// writeOnly lists the outermost writeOnly properties that can be set.
func (t *target) writeOnly() []jsonval.Pointer {
	return slices.DeleteFunc(slices.Clone(t.schema.WriteOnly), func(p jsonval.Pointer) bool {
		parent := p[:len(p)-1]
		return parent.Within(t.schema.WriteOnly...) || p.Within(t.schema.ReadOnly...) || t.attributes.at(p) == nil
	})
}

// mutable reports whether the schema promises that the value at p can be updated in place.
func (t *target) mutable(p jsonval.Pointer) bool {
	s := t.schema
	immutable := slices.Concat(s.CreateOnly, s.ConditionalCreateOnly, s.PrimaryIdentifier, s.ReadOnly)
	return s.Supports("update") && !slices.ContainsFunc(immutable, p.Overlaps)
}

// mutableLeaves lists what an update can change and a read can show.
func (t *target) mutableLeaves() []jsonval.Pointer {
	leaves := slices.DeleteFunc(t.places(), func(p jsonval.Pointer) bool {
		a := t.attributes.at(p)
		holdsObjects := cmp.Or(a.element, a).shape == objectShape
		return holdsObjects || !t.mutable(p) || slices.ContainsFunc(t.schema.WriteOnly, p.Overlaps)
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

// changeMutable gives the trial a second configuration, in which the first value that can be updated is another.
func changeMutable(tr *trial) bool {
	for _, p := range tr.mutableLeaves() {
		before, ok := tr.ensureValue(tr.before, p, 0)
		if !ok {
			continue
		}
		if after, ok := tr.changeValue(before, p); ok {
			tr.before, tr.after = before, after
			return true
		}
	}
	return false
}

func writeOnlyParts(t *target) ([]jsonval.Pointer, bool) {
	mutable := slices.DeleteFunc(t.writeOnly(), func(p jsonval.Pointer) bool { return !t.mutable(p) })
	return limitParts(mutable)
}

// addChange sets a writeOnly property in both configurations, and changes one value within it.
func addChange(tr *trial, p jsonval.Pointer) bool {
	before, ok := tr.ensureValue(tr.before, p, 0)
	after := before
	if ok && tr.after != nil {
		after, ok = tr.ensureValue(tr.after, p, 0)
	}
	if !ok {
		return false
	}
	v, _ := first(p).Get(after)
	// A change to one leaf is tried before a change to the whole value.
	var places []jsonval.Pointer
	for _, leaf := range jsonval.Leaves(v) {
		places = append(places, slices.Concat(p, leaf.At))
	}
	places = append(places, p)
	for _, at := range places {
		if changed, ok := tr.changeValue(after, at); ok {
			tr.before, tr.after = before, changed
			tr.checks = append(tr.checks, tr.sentCheck(first(at)))
			return true
		}
	}
	return false
}

// sentCheck returns the step that checks that the provider sent the second configuration's value at p.
func (tr *trial) sentCheck(p jsonval.Pointer) string {
	// A provider may send a JSON document as an object or as a string, so only a scalar is compared.
	predicate := "is set"
	if v, _ := p.Get(tr.after); isScalar(v) {
		predicate = "is " + jsonval.Text(v)
	}
	return fmt.Sprintf("sent property %s of %s %s", quote(p.String()), quote(tr.address()), predicate)
}

// importExisting makes the trial import a resource that matches its configuration.
// It ignores the attributes that hold a writeOnly value, which no provider could read.
func importExisting(tr *trial) bool {
	tr.existing, _ = tr.withDefaults(tr.before, nil).(model)
	for _, key := range jsonval.Keys(tr.before) {
		setUnderKey := func(p jsonval.Pointer) bool { return p[0] == key && len(p.Find(tr.before)) > 0 }
		if slices.ContainsFunc(tr.schema.WriteOnly, setUnderKey) {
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

// unorderedParts lists the lists that the cloud may return in another order.
// It leaves out sets, whose order Terraform itself ignores.
func unorderedParts(t *target) ([]jsonval.Pointer, bool) {
	var parts []jsonval.Pointer
	for _, p := range t.places() {
		list := t.schema.Root.At(p)
		unordered := t.attributes.at(p).shape == listShape && !list.InsertionOrder
		takesTwo := list.MaxItems == nil || *list.MaxItems >= 2
		if unordered && takesTwo && !p.Within(t.schema.WriteOnly...) {
			parts = append(parts, p)
		}
	}
	return limitParts(parts)
}

// addReversal gives a list two items or more, and has the cloud return them in reverse.
func addReversal(tr *trial, p jsonval.Pointer) (ok bool) {
	twoItems := func(g generator, at jsonval.Pointer, current any) any {
		items, _ := current.([]any)
		if items == nil {
			items, _ = g.sample(at, 0).([]any)
		}
		if len(items) < 2 {
			items = append(items, g.sample(at.Child("1"), 0))
		}
		return items
	}
	endsDiffer := func(v any) bool {
		items, _ := v.([]any)
		return len(items) > 1 && !jsonval.Equal(items[0], items[len(items)-1])
	}
	tr.before, ok = tr.setValue(tr.before, p, twoItems, endsDiffer)
	if ok {
		tr.cloud = append(tr.cloud, fmt.Sprintf("the cloud returns %s of %s reversed", quote(p.String()), quote(tr.typeName)))
	}
	return ok
}
