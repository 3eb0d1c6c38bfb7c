package audit

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/reapply/reapply/internal/emulator"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/schema"
)

const (
	// tries is how many seeds a generator uses before it gives up on a value.
	tries = 8
	// mostLeaves bounds one optional value, which keeps a finding short enough to read.
	mostLeaves = 24
)

// A model is a resource's properties. Those that a generator returns are valid under the
// resource schema, and each of their values has an attribute that can take it.
type model = map[string]any

// A generator makes values for one resource type. Equal generators make equal values.
type generator struct {
	*target
	try int // is part of the seed, so that each try makes other values
}

// A maker returns the value to put at a place. It is given the current value there, or nil.
type maker func(g generator, at jsonval.Pointer, current any) any

// minimal returns a model with only what the two schemas require.
func (t *target) minimal() (model, error) {
	var problems []string
	for try := range tries {
		g := generator{t, try}
		m := g.fitModel(g.sample(nil, 0))
		problems = t.problems(m)
		if problems == nil {
			return m, nil
		}
	}
	return nil, fmt.Errorf("found no configuration that both the provider and the resource schema accept: %s",
		strings.Join(problems, "; "))
}

// problems says why the resource schema or the provider would refuse m. It returns nil if neither would.
func (t *target) problems(m model) []string {
	problems := t.schema.Validate(m)
	for _, key := range slices.Sorted(maps.Keys(t.attributes.fields)) {
		a := t.attributes.fields[key]
		setsIt := func(property string) bool { return squash(property) == key }
		if a.required && !slices.ContainsFunc(jsonval.Keys(m), setsIt) {
			problems = append(problems, "no value for the required attribute "+a.name)
		}
	}
	return problems
}

// setValue returns a valid copy of m with a value from makeValue at p, where "*" means the first item.
// It tries several seeds until wanted approves of the value. If none will do, it returns m and false.
func (t *target) setValue(m model, p jsonval.Pointer, makeValue maker, wanted func(v any) bool) (model, bool) {
	if t.attributes.at(p) == nil || t.schema.Root.At(p) == nil {
		return m, false
	}
	for try := range tries {
		g := generator{t, try}
		next := g.fitModel(g.place(jsonval.Clone(m), p, 0, makeValue))
		if v, ok := first(p).Get(next); ok && wanted(v) && t.problems(next) == nil {
			return next, true
		}
	}
	return m, false
}

// ensureValue returns a valid copy of m that has some value at p, or else m and false.
// With a depth of 0 it keeps a value that is already there. With more, it makes an object or a list anew,
// with optional keys in up to that many levels of objects.
func (t *target) ensureValue(m model, p jsonval.Pointer, depth int) (model, bool) {
	keepOrSample := func(g generator, at jsonval.Pointer, current any) any {
		if current != nil && (depth == 0 || isScalar(current)) {
			return current
		}
		v := g.sample(at, depth)
		for less := depth - 1; less >= 0 && len(jsonval.Leaves(v)) > mostLeaves; less-- {
			v = g.sample(at, less)
		}
		return v
	}
	return t.setValue(m, p, keepOrSample, func(any) bool { return true })
}

// changeValue returns a valid copy of m that differs from it only in the value at p, or else m and false.
func (t *target) changeValue(m model, p jsonval.Pointer) (model, bool) {
	old, _ := first(p).Get(m)
	another := func(g generator, at jsonval.Pointer, _ any) any {
		_, isText := old.(string)
		holdsJSON := !isText && t.attributes.at(p).shape == stringShape
		if holdsJSON {
			return model{"Key": "other"}
		}
		if flag, ok := old.(bool); ok {
			return !flag
		}
		g.try += tries // past the seeds that may have made the old value
		return g.sample(at, 0)
	}
	return t.setValue(m, p, another, func(v any) bool { return !jsonval.Equal(v, old) })
}

// first returns p with the first item for every "*".
func first(p jsonval.Pointer) jsonval.Pointer {
	p = slices.Clone(p)
	for i := range p {
		if p[i] == "*" {
			p[i] = "0"
		}
	}
	return p
}

func isScalar(v any) bool {
	switch v.(type) {
	case map[string]any, []any:
		return false
	}
	return true
}

// sampler returns a sampler whose seed is the place and the try, and the name of the innermost property: Tags for /Tags/0.
func (g generator) sampler(at jsonval.Pointer) (s schema.Sampler, name string) {
	for _, segment := range at {
		if _, err := strconv.Atoi(segment); err != nil && segment != "*" {
			name = segment
		}
	}
	seed := first(at).String() + strconv.Itoa(g.try)
	return schema.Sampler{Seed: seed, TypeName: g.schema.TypeName, Region: "us-east-1", Account: emulator.Account}, name
}

// sample makes a value for a place from the resource schema alone.
// The argument optional says how many levels of objects also get the keys that are not required.
func (g generator) sample(at jsonval.Pointer, optional int) any {
	p := g.schema.Root.At(at)
	if p == nil {
		return nil
	}
	sampler, name := g.sampler(at)
	sampler.Optional = optional
	v, _ := sampler.Value(name, p)
	return v
}

// place returns v with a value from makeValue at p, making the objects and lists that lead there.
// The argument v is the part of the model at p[:depth], so the first call passes the whole model and 0.
func (g generator) place(v any, p jsonval.Pointer, depth int, makeValue maker) any {
	if depth == len(p) {
		return makeValue(g, p, v)
	}
	// A sample has made its choice in a oneOf, which may rule out p, so every other try starts from nothing.
	if v == nil && g.try%2 == 0 {
		v = g.sample(p[:depth], 0)
	}
	if p[depth] == "*" {
		items, _ := v.([]any)
		if len(items) == 0 {
			items = []any{nil}
		}
		items[0] = g.place(items[0], p, depth+1, makeValue)
		return items
	}
	object, _ := v.(model)
	if object == nil {
		object = model{}
	}
	object[p[depth]] = g.place(object[p[depth]], p, depth+1, makeValue)
	return object
}

func (g generator) fitModel(v any) model {
	object, _ := v.(model)
	return g.fitKeys(object, nil, g.attributes)
}

// fit returns v as the attribute can take it, or nil. It leaves nothing empty: a provider may
// send an empty list or object as no value at all.
func (g generator) fit(v any, at jsonval.Pointer, a *attribute) any {
	p := g.schema.Root.At(at)
	if a == nil || p == nil || at.Within(g.schema.ReadOnly...) {
		return nil
	}
	switch a.shape {
	case stringShape:
		return fitText(v, p)
	case numberShape:
		return only[json.Number](v)
	case boolShape:
		return only[bool](v)
	case listShape, setShape:
		return g.fitItems(v, at, a)
	case mapShape, objectShape:
		return g.fitObject(v, at, a)
	}
	return v
}

// only returns v if it is a T, and otherwise nil.
func only[T any](v any) any {
	if _, ok := v.(T); ok {
		return v
	}
	return nil
}

// fitText returns the value for a string attribute. Where the property may be an object, the string is taken
// to hold JSON, so the value is an object, which the configuration writes with jsonencode.
func fitText(v any, p *schema.Property) any {
	object, _ := v.(model)
	document := model{"Key": "value"}
	switch {
	case len(object) == 0 && p.Accepts(document):
		return document
	case !isScalar(v):
		return v
	}
	return only[string](v)
}

func (g generator) fitItems(v any, at jsonval.Pointer, a *attribute) any {
	items, _ := v.([]any)
	var fitted []any
	for i, item := range items {
		item = g.fit(item, at.Child(strconv.Itoa(i)), a.element)
		repeated := slices.ContainsFunc(fitted, func(other any) bool { return jsonval.Equal(item, other) })
		if item != nil && (a.shape == listShape || !repeated) {
			fitted = append(fitted, item)
		}
	}
	if fitted == nil {
		return nil
	}
	return fitted
}

// fitObject fits an object or a map. If that leaves it empty, it returns one with a single key, or else nil.
func (g generator) fitObject(v any, at jsonval.Pointer, a *attribute) any {
	object, _ := v.(model)
	if fitted := g.fitKeys(object, at, a); len(fitted) > 0 {
		return fitted
	}
	p := g.schema.Root.At(at)
	keys := keysOf(p)
	if a.shape == mapShape {
		keys = jsonval.Keys(g.sample(at, 1))
	}
	// A writeOnly value goes in last, so that only the probes that ask for one have one.
	var fallback any
	for _, key := range keys {
		fitted := g.fitKeys(model{key: g.sample(at.Child(key), 0)}, at, a)
		if len(fitted) == 0 || !p.Accepts(fitted) {
			continue
		}
		if !at.Child(key).Within(g.schema.WriteOnly...) {
			return fitted
		}
		if fallback == nil {
			fallback = fitted
		}
	}
	return fallback
}

// fitKeys fits each value of an object, and adds those that either schema requires.
func (g generator) fitKeys(object model, at jsonval.Pointer, a *attribute) model {
	p := g.schema.Root.At(at)
	fitted := model{}
	for _, key := range slices.Concat(jsonval.Keys(object), keysOf(p)) {
		child := a.child(key)
		if child == nil || fitted[key] != nil {
			continue
		}
		v, given := object[key]
		if !given {
			required := child.required || slices.Contains(p.Required, key)
			if !required {
				continue
			}
			v = g.sample(at.Child(key), 0)
		}
		v = g.fit(v, at.Child(key), child)
		if v != nil {
			fitted[key] = v
		}
	}
	return fitted
}

// keysOf returns the sorted names of an object's properties, those of its alternatives included.
func keysOf(p *schema.Property) []string {
	keys := slices.Collect(maps.Keys(p.Properties))
	for _, part := range slices.Concat(p.OneOf, p.AnyOf, p.AllOf) {
		keys = slices.AppendSeq(keys, maps.Keys(part.Properties))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
