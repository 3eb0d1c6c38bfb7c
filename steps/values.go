package steps

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/phrase"
	"github.com/reapply/reapply/internal/scenario"
)

// A home is where a subject's value lives, which decides what can be asked of it.
type home int

const (
	anywhere home = iota
	inState
	inPlan
)

type subject struct {
	phrase, help string
	home         home
	// get returns the value now or, in the state, before the last action.
	get func(w world, a args, before bool) (scenario.Value, error)
}

var subjects = []subject{
	{`attribute "ADDR.PATH"`, "In the state.", inState,
		func(w world, a args, before bool) (scenario.Value, error) {
			return w.Attribute(a.Text("ADDR.PATH"), before)
		}},
	{`output "NAME"`, "In the state.", inState,
		func(w world, a args, before bool) (scenario.Value, error) { return w.Output(a.Text("NAME"), before) }},
	{`planned attribute "ADDR.PATH"`, "In the last action's plan.", inPlan,
		func(w world, a args, _ bool) (scenario.Value, error) { return w.PlannedAttribute(a.Text("ADDR.PATH")) }},
	{`cloud property "POINTER" of "ADDR"`, "What GetResource returns now. With a `*`, the list of all that the pointer leads to.", anywhere,
		func(w world, a args, _ bool) (scenario.Value, error) {
			return w.CloudProperty(a.Text("ADDR"), a.Pointer())
		}},
	{`sent property "POINTER" of "ADDR"`, "What the last create or update carried: the way to check a writeOnly value.", anywhere,
		func(w world, a args, _ bool) (scenario.Value, error) {
			return w.SentProperty(a.Text("ADDR"), a.Pointer())
		}},
}

// A check is one value check under way.
type check struct {
	args
	scenario.Value
	world   world
	subject subject
	// expected is what the report says should have been, if not the step's own words.
	expected string
}

type predicate struct {
	phrase, help string
	home         home
	// unknowns says that it can judge a value of which part is known only after apply.
	unknowns bool
	holds    func(c *check) (bool, error)
}

var predicates = []predicate{
	{phrase: `is JSON`, holds: func(c *check) (bool, error) { return jsonval.Equal(c.Value.JSON, c.args.JSON()), nil }},
	{phrase: `is JSON in any order`, help: "Lists at any depth may be in another order.",
		holds: func(c *check) (bool, error) { return jsonval.EqualInAnyOrder(c.Value.JSON, c.args.JSON()), nil }},
	{phrase: `is set`, unknowns: true, holds: func(c *check) (bool, error) { return c.Value.JSON != nil, nil }},
	{phrase: `is not set`, help: "Null is not set.", holds: func(c *check) (bool, error) { return c.Value.JSON == nil, nil }},
	{phrase: `matches "REGEXP"`, help: "In Go's syntax, anywhere in the value. Other values than strings are matched as JSON.", holds: matches},
	{phrase: `has N (elements|element)`, help: "Of a list or an object.", unknowns: true, holds: hasElements},
	{phrase: `equals attribute "OTHER.PATH"`, help: "Both must be set.", holds: equalsAttribute},
	{phrase: `contains JSON`, help: "A substring, an item of a list, or some keys of an object.", unknowns: true, holds: contains},
	{phrase: `is unchanged`, help: "By the last action, which cannot be `I plan`. For attributes and outputs.", home: inState, holds: changed(false)},
	{phrase: `has changed`, help: "By the last action, which cannot be `I plan`. For attributes and outputs.", home: inState, holds: changed(true)},
	{phrase: `is sensitive`, help: "For attributes and outputs.", home: inState,
		holds: func(c *check) (bool, error) { return c.Sensitive(), nil }},
	{phrase: `is unknown`, help: "For planned attributes.", home: inPlan, unknowns: true,
		holds: func(c *check) (bool, error) { return c.Unknown(), nil }},
}

// valueSteps is every subject with every predicate that suits it.
func valueSteps() (all table) {
	for _, s := range subjects {
		for _, p := range predicates {
			if p.home == anywhere || p.home == s.home {
				all = append(all, phrase.Definition{
					Phrase: s.phrase + " " + p.phrase,
					Run:    func(w world, a args) error { return judge(&check{args: a, world: w, subject: s}, p) },
				})
			}
		}
	}
	return all
}

func judge(c *check, p predicate) (err error) {
	if c.Value, err = c.subject.get(c.world, c.args, false); err != nil {
		return err
	}
	if p.unknowns || !c.PartlyUnknown() {
		if holds, err := p.holds(c); holds || err != nil {
			return err
		}
	}
	found := c.Name + ": " + c.Value.Text()
	f := &scenario.Finding{Expected: "expected that " + c.world.Step().Text + c.expected + ", but found", Found: []string{found}}
	if c.Hint != "" {
		f.Shown = c.Name + " is absent; " + c.Hint
	}
	return f
}

func matches(c *check) (bool, error) {
	pattern, err := c.Regexp()
	if err != nil || c.Value.JSON == nil {
		return false, err
	}
	if text, ok := c.Value.JSON.(string); ok {
		return pattern.MatchString(text), nil
	}
	return pattern.MatchString(jsonval.Text(c.Value.JSON)), nil
}

func hasElements(c *check) (bool, error) {
	switch v := c.Value.JSON.(type) {
	case []any:
		return len(v) == c.N(), nil
	case map[string]any:
		return len(v) == c.N() && !c.PartlyUnknown(), nil // a plan leaves out the keys whose values it does not know
	}
	return false, nil
}

func equalsAttribute(c *check) (bool, error) {
	other, err := c.world.Attribute(c.args.Text("OTHER.PATH"), false)
	if err != nil {
		return false, err
	}
	if other.JSON == nil && c.Value.JSON == nil {
		return false, fmt.Errorf("there is nothing to judge: neither %s nor %s is set", c.Name, other.Name)
	}
	c.expected = ", which is " + other.Text()
	return jsonval.Equal(c.Value.JSON, other.JSON), nil
}

func changed(want bool) func(*check) (bool, error) {
	return func(c *check) (bool, error) {
		if err := c.world.CanChangeState(); err != nil {
			return false, err
		}
		before, err := c.subject.get(c.world, c.args, true)
		if err != nil {
			return false, fmt.Errorf("before the last action, %w", err)
		}
		c.expected = " from " + before.Text()
		return jsonval.Equal(c.Value.JSON, before.JSON) != want, nil
	}
}

func contains(c *check) (bool, error) {
	part := c.args.JSON()
	if _, isList := c.Value.JSON.([]any); !isList && (part == "" || jsonval.Text(part) == "{}") {
		return false, fmt.Errorf("there is nothing to judge: every value contains %s; to check for an empty one, write `is`", jsonval.Text(part))
	}
	return containsValue(c.Value.JSON, part), nil
}

func containsValue(whole, part any) bool {
	switch whole := whole.(type) {
	case string:
		text, ok := part.(string)
		return ok && strings.Contains(whole, text)
	case []any:
		return slices.ContainsFunc(whole, func(item any) bool { return jsonval.Equal(item, part) })
	case map[string]any:
		keys, ok := part.(map[string]any)
		for key, value := range keys {
			have, exists := whole[key]
			ok = ok && exists && jsonval.Equal(have, value)
		}
		return ok
	}
	return false
}
