package emulator

import (
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
)

// applyPatch returns a patched copy of the model. It follows RFC 6902, except that, as at AWS,
// removing a key that its object lacks does nothing.
func applyPatch(model map[string]any, patch cloudcontrol.Patch) (map[string]any, *refusal) {
	p := patcher{box: map[string]any{"": clone(model)}}
	for _, op := range patch {
		if no := p.apply(op); no != nil {
			return nil, no
		}
	}
	patched, ok := p.box[""].(map[string]any)
	if !ok {
		return nil, invalid("Invalid patch update: the patched model is not a JSON object")
	}
	return patched, nil
}

// A patcher keeps the model in a box, so that the whole model has a parent like any other value.
type patcher struct {
	box    map[string]any
	copied int // bytes: each copy can double the model
}

func boxed(p jsonval.Pointer) jsonval.Pointer { return slices.Concat(jsonval.Pointer{""}, p) }

func (p *patcher) apply(op cloudcontrol.PatchOp) *refusal {
	at := boxed(op.Path)
	switch op.Op {
	case "add":
		return p.add(op, jsonval.Clone(op.Value))
	case "move", "copy":
		v, no := p.get(op, op.From)
		if no != nil {
			return no
		}
		if op.Op == "copy" {
			if p.copied += len(jsonval.Text(v)); p.copied > MaxDocumentLength {
				return tooLong()
			}
			return p.add(op, jsonval.Clone(v))
		}
		if len(op.Path) > len(op.From) && slices.Equal(op.Path[:len(op.From)], op.From) {
			return invalid("[MOVE Operation] a value cannot be moved into itself, path provided : /%s", op.Path)
		}
		remove(p.box, boxed(op.From))
		return p.add(op, v)
	case "remove":
		holder, _ := at[:len(at)-1].Get(p.box)
		if _, inObject := holder.(map[string]any); !inObject {
			if _, no := p.get(op, op.Path); no != nil {
				return no
			}
		}
		remove(p.box, at)
		return nil
	}
	v, no := p.get(op, op.Path)
	switch {
	case no != nil:
		return no
	case op.Op == "replace":
		set(p.box, at, jsonval.Clone(op.Value))
	case !jsonval.Equal(v, op.Value):
		return invalid("[TEST Operation] value mismatch, path provided : /%s", op.Path)
	}
	return nil
}

func (p *patcher) get(op cloudcontrol.PatchOp, path jsonval.Pointer) (any, *refusal) {
	at := boxed(path)
	holder, hasParent := at[:len(at)-1].Get(p.box)
	v, ok := at.Get(p.box)
	if items, isArray := holder.([]any); isArray {
		_, ok = index(at[len(at)-1], len(items))
	}
	if !ok {
		return nil, noSuchPath(op, path, hasParent)
	}
	return v, nil
}

func (p *patcher) add(op cloudcontrol.PatchOp, v any) *refusal {
	at := boxed(op.Path)
	parent, last := at[:len(at)-1], at[len(at)-1]
	holder, hasParent := parent.Get(p.box)
	switch holder := holder.(type) {
	case map[string]any:
		holder[last] = v
		return nil
	case []any:
		i, ok := index(last, len(holder)+1)
		if last == "-" {
			i, ok = len(holder), true
		}
		if ok && set(p.box, parent, slices.Insert(holder, i, v)) {
			return nil
		}
	}
	return noSuchPath(op, op.Path, hasParent)
}

// noSuchPath has AWS's doubled slash, and its space before the colon when only the last segment is missing.
func noSuchPath(op cloudcontrol.PatchOp, path jsonval.Pointer, hasParent bool) *refusal {
	colon := ":"
	if hasParent {
		colon = " :"
	}
	return invalid("[%s Operation] noSuchPath in source, path provided%s /%s", strings.ToUpper(op.Op), colon, path)
}

func tooLong() *refusal {
	return invalid("Invalid patch update: the patched model is longer than %d characters", MaxDocumentLength)
}
