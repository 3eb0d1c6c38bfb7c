package drift

import (
	"slices"
	"strconv"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
)

// A blank stands in a planned value for a part that cannot be shown.
type blank string

const (
	unknown   blank = "(known after apply)"
	sensitive blank = "(sensitive)"
)

// overlay returns a copy of v with b wherever the mask, one of a plan's, holds true.
func overlay(v, mask any, b blank) any {
	if !marked(mask) {
		return v
	}
	switch mask := mask.(type) {
	case map[string]any:
		object, ok := jsonval.Clone(v).(map[string]any)
		if !ok {
			return v
		}
		for key, inner := range mask {
			if marked(inner) {
				object[key] = overlay(object[key], inner, b)
			}
		}
		return object
	case []any:
		items, ok := jsonval.Clone(v).([]any)
		if !ok {
			return v
		}
		for i := range min(len(items), len(mask)) {
			items[i] = overlay(items[i], mask[i], b)
		}
		return items
	}
	return b
}

// marked reports whether a mask holds true anywhere.
func marked(mask any) bool { return count(mask, true) > 0 }

func count(v, leaf any) (n int) {
	for _, m := range jsonval.Leaves(v) {
		if m.Value == leaf {
			n++
		}
	}
	return n
}

// text is a whole value on one line: JSON, but for its blanks.
func text(v any) string {
	var parts []string
	switch v := v.(type) {
	case blank:
		return string(v)
	case []any:
		for _, item := range v {
			parts = append(parts, text(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case map[string]any:
		for _, key := range jsonval.Keys(v) {
			parts = append(parts, jsonval.Text(key)+":"+text(v[key]))
		}
		return "{" + strings.Join(parts, ",") + "}"
	}
	return jsonval.Text(v)
}

// set returns v without its unset and unknown attributes.
func set(v any) any {
	return jsonval.Map(v, func(v any) any {
		object, _ := v.(map[string]any)
		for key, item := range object {
			if item == nil || item == unknown {
				delete(object, key)
			}
		}
		return v
	})
}

// squash gives an attribute and its property one name.
func squash(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// field returns the key of an object that has the name, in either spelling, and its value.
func field(v any, name string) (key string, value any) {
	object, _ := v.(map[string]any)
	if value, ok := object[name]; ok {
		return name, value
	}
	for _, key := range jsonval.Keys(v) {
		if squash(key) == squash(name) {
			return key, object[key]
		}
	}
	return "", nil
}

// property returns the place and value of an attribute in a resource's properties. Both are nil if it has none.
func property(properties any, attribute jsonval.Pointer) (at jsonval.Pointer, v any) {
	v = properties
	for _, name := range attribute {
		var key string
		if key, v = field(v, name); key == "" {
			return nil, nil
		}
		at = at.Child(key)
	}
	return at, v
}

// A likeness is a way of comparing values, each of which may be an attribute or a property.
// An unknown is like anything.
type likeness struct{ anyOrder bool }

var (
	same       = likeness{}.holds
	inAnyOrder = likeness{anyOrder: true}.holds
)

func (l likeness) holds(a, b any) bool {
	if a == unknown || b == unknown {
		return true
	}
	a, b = decodeBeside(a, b), decodeBeside(b, a)
	switch a := a.(type) {
	case map[string]any:
		if _, ok := b.(map[string]any); !ok {
			return false
		}
		return !slices.ContainsFunc(append(jsonval.Keys(a), jsonval.Keys(b)...), func(key string) bool {
			_, x := field(a, key)
			_, y := field(b, key)
			return !l.holds(x, y)
		})
	case []any:
		rest, ok := b.([]any)
		if !ok || len(a) != len(rest) {
			return false
		}
		rest = slices.Clone(rest)
		for _, item := range a {
			i := slices.IndexFunc(rest, func(other any) bool { return l.holds(item, other) })
			if i < 0 || i > 0 && !l.anyOrder {
				return false
			}
			rest = slices.Delete(rest, i, i+1)
		}
		return true
	}
	return jsonval.Equal(a, b)
}

// decodeBeside decodes v if it is text and the other is an object: a provider holds a free-form property as a string of JSON.
func decodeBeside(v, other any) any {
	if _, ok := other.(map[string]any); ok {
		return decode(v)
	}
	return v
}

// decode returns the object or array that a string holds as JSON, and any other value as it is.
func decode(v any) any {
	s, _ := v.(string)
	switch inner, _ := jsonval.Parse(s); inner.(type) {
	case map[string]any, []any:
		return inner
	}
	return v
}

// pathText writes a place in v as Terraform does: target_ips[0].port.
func pathText(at jsonval.Pointer, values ...any) string {
	var b strings.Builder
	for i, segment := range at {
		switch {
		case inList(at[:i], values...):
			b.WriteString("[" + segment + "]")
		case segment == "" || strings.ContainsAny(segment, ".[]\" \n"):
			b.WriteString("[" + strconv.Quote(segment) + "]")
		default:
			b.WriteString("." + segment)
		}
	}
	return strings.TrimPrefix(b.String(), ".")
}

// inList reports whether one of the values has a list at the place.
func inList(at jsonval.Pointer, values ...any) bool {
	return slices.ContainsFunc(values, func(v any) bool {
		_, ok := get(v, at).([]any)
		return ok
	})
}

func get(v any, at jsonval.Pointer) any {
	v, _ = at.Get(v)
	return v
}
