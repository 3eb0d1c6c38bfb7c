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
	try int
}

// A maker returns the value for a place. Current is nil if there is none yet.
type maker func(g generator, at jsonval.Pointer, current any) any

// minimal returns a model with only what the two schemas require.
func (t *target) minimal() (model, error) {
	var problems []string
	for try := range tries {
		g := generator{t, try}
		m := g.fitModel(g.sample(nil, 0))
		if problems = t.problems(m); problems == nil {
			return m, nil
		}
	}
	return nil, fmt.Errorf("found no configuration that both the provider and the resource schema accept: %s", strings.Join(problems, "; "))
}

func (t *target) problems(m model) []string {
	problems := t.schema.Validate(m)
	for _, key := range slices.Sorted(maps.Keys(t.attributes.fields)) {
		a := t.attributes.fields[key]
		if a.required && !slices.ContainsFunc(jsonval.Keys(m), func(name string) bool { return squash(name) == key }) {
			problems = append(problems, "no value for the required attribute "+a.name)
		}
	}
	return problems
}

// with returns a copy of m that has a value at p, where "*" is the first item, and that wanted approves of.
func (t *target) with(m model, p jsonval.Pointer, value maker, wanted func(v any) bool) (model, bool) {
	if t.attributes.at(p) == nil || t.schema.Root.At(p) == nil {
		return m, false
	}
	for try := range tries {
		g := generator{t, try}
		next := g.fitModel(g.place(jsonval.Clone(m), p, 0, value))
		if v, ok := first(p).Get(next); ok && wanted(v) && t.problems(next) == nil {
			return next, true
		}
	}
	return m, false
}

// having is with for any value, with optional keys to the given depth. It keeps a value that is there.
func (t *target) having(m model, p jsonval.Pointer, depth int) (model, bool) {
	return t.with(m, p, func(g generator, at jsonval.Pointer, current any) any {
		if current != nil && (depth == 0 || isScalar(current)) {
			return current
		}
		v := g.sample(at, depth)
		for less := depth - 1; less >= 0 && len(jsonval.Leaves(v)) > mostLeaves; less-- {
			v = g.sample(at, less)
		}
		return v
	}, func(any) bool { return true })
}

// changing returns a copy of m in which the value at p, and nothing else, is another.
func (t *target) changing(m model, p jsonval.Pointer) (model, bool) {
	old, _ := first(p).Get(m)
	return t.with(m, p, func(g generator, at jsonval.Pointer, _ any) any {
		if _, isText := old.(string); !isText && t.attributes.at(p).shape == stringShape {
			return model{"Key": "other"}
		}
		if flag, ok := old.(bool); ok {
			return !flag
		}
		g.try += tries
		return g.sample(at, 0)
	}, func(v any) bool { return !jsonval.Equal(v, old) })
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

// among reports whether p is at or below one of the pointers.
func among(pointers []jsonval.Pointer, p jsonval.Pointer) bool {
	return slices.ContainsFunc(pointers, func(q jsonval.Pointer) bool { return len(q) <= len(p) && q.Overlaps(p) })
}

func (g generator) sampler(at jsonval.Pointer) (s schema.Sampler, name string) {
	for _, segment := range at {
		if _, err := strconv.Atoi(segment); err != nil && segment != "*" {
			name = segment
		}
	}
	return schema.Sampler{
		Seed: first(at).String() + strconv.Itoa(g.try), TypeName: g.schema.TypeName, Region: "us-east-1", Account: emulator.Account,
	}, name
}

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

// place puts a value at p in v, which stands at p[:depth], and makes what leads there.
func (g generator) place(v any, p jsonval.Pointer, depth int, value maker) any {
	if depth == len(p) {
		return value(g, p, v)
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
		items[0] = g.place(items[0], p, depth+1, value)
		return items
	}
	object, _ := v.(model)
	if object == nil {
		object = model{}
	}
	object[p[depth]] = g.place(object[p[depth]], p, depth+1, value)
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
	if a == nil || p == nil || among(g.schema.ReadOnly, at) {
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

func only[T any](v any) any {
	if _, ok := v.(T); ok {
		return v
	}
	return nil
}

// fitText takes a string attribute for a property that may be an object to hold JSON.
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
		switch {
		case len(fitted) == 0 || !p.Accepts(fitted):
		case !among(g.schema.WriteOnly, at.Child(key)):
			return fitted
		case fallback == nil:
			fallback = fitted
		}
	}
	return fallback
}

// fitKeys fits each value of an object, and adds those that either schema requires.
func (g generator) fitKeys(object model, at jsonval.Pointer, a *attribute) model {
	p, fitted := g.schema.Root.At(at), model{}
	for _, key := range slices.Concat(jsonval.Keys(object), keysOf(p)) {
		child := a.child(key)
		v, given := object[key]
		if child == nil || fitted[key] != nil || !given && !child.required && !slices.Contains(p.Required, key) {
			continue
		}
		if !given {
			v = g.sample(at.Child(key), 0)
		}
		if v = g.fit(v, at.Child(key), child); v != nil {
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
