package audit

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	jsonata "github.com/blues/jsonata-go"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/schema"
)

func transformParts(t *target) ([]jsonval.Pointer, bool) {
	var parts []jsonval.Pointer
	for _, transform := range t.schema.PropertyTransform {
		if p := transform.Pointer; t.attributes.at(p) != nil && !among(t.schema.WriteOnly, p) && !among(t.schema.ReadOnly, p) {
			parts = append(parts, p)
		}
	}
	return some(parts)
}

// spellings are ways to write a text. Most transforms change only a text that is not in its usual form.
var spellings = []func(string) string{
	func(text string) string { return text },
	strings.ToUpper,
	strings.ToLower,
	func(text string) string { return text + "\n" },
}

// addRewrite finds a value that the property's transform changes, and has the cloud return the result.
func addRewrite(tr *trial, p jsonval.Pointer) bool {
	i := slices.IndexFunc(tr.schema.PropertyTransform, func(t schema.Transform) bool { return slices.Equal(t.Pointer, p) })
	for _, spell := range spellings {
		m, ok := tr.with(tr.before, p, func(g generator, at jsonval.Pointer, _ any) any {
			v := g.sample(at, 0)
			if text, ok := v.(string); ok {
				return spell(text)
			}
			return v
		}, isScalar)
		if !ok {
			continue
		}
		for expression := range strings.SplitSeq(tr.schema.PropertyTransform[i].Expression, " $OR ") {
			if v, ok := tr.rewrite(m, p, expression); ok {
				tr.before = m
				tr.cloud = append(tr.cloud, fmt.Sprintf("the cloud returns %s of %s as %s", quote(first(p).String()), quote(tr.typeName), jsonval.Text(v)))
				return true
			}
		}
	}
	return false
}

// rewrite returns what an expression makes of the value at p, if that is another valid value.
func (t *target) rewrite(m model, p jsonval.Pointer, expression string) (any, bool) {
	old, _ := first(p).Get(m)
	v, ok := evaluate(expression, m, p)
	// An expression that reads a text, and makes the same of any other, has not understood it.
	if _, isText := old.(string); isText && strings.Contains(expression, p[len(p)-1]) {
		if other, changed := t.changing(m, p); changed {
			if same, _ := evaluate(expression, other, p); jsonval.Equal(v, same) {
				return nil, false
			}
		}
	}
	if text, isText := v.(string); isText && text != old && strings.ContainsAny(text, `^$*+?[(\`) {
		v, ok = t.matching(text, p, old)
	}
	return v, ok && v != nil && v != "" && !jsonval.Equal(v, old) && t.schema.Root.At(p).Accepts(v)
}

func evaluate(expression string, m model, p jsonval.Pointer) (v any, ok bool) {
	// Schemas write a nested property both by its own name and by its path from the top.
	scope, _ := first(p)[:len(p)-1].Get(m)
	if strings.Contains(expression, p[0]+".") {
		scope = m
	}
	compiled, err := jsonata.Compile(expression)
	if err != nil {
		return nil, false
	}
	result, err := compiled.EvalBytes(json.RawMessage(jsonval.Text(scope)))
	if err != nil {
		return nil, false
	}
	v, err = jsonval.Parse(string(result))
	return v, err == nil
}

// matching returns a text for a transform that gives a regular expression, unless the old value
// matches it already or is an ARN that it would wrap in another.
func (t *target) matching(pattern string, p jsonval.Pointer, old any) (any, bool) {
	whole, err := regexp.Compile("^(?:" + pattern + ")$")
	oldText, _ := old.(string)
	if err != nil || whole.MatchString(oldText) || strings.Count(pattern, "arn:") > 1 {
		return nil, false
	}
	sampler, name := generator{target: t}.sampler(p)
	// A lazy wildcard stands for one field of an ARN.
	v, _ := sampler.Value(name, &schema.Property{Pattern: strings.ReplaceAll(pattern, ".+?", "[^:]+")})
	text, _ := v.(string)
	return text, whole.MatchString(text)
}
