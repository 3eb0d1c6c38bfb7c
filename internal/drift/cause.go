package drift

import (
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/reapply/reapply/internal/jsonval"
)

// A cause is an attribute that makes a resource change, with the values that show why.
type cause struct {
	at       jsonval.Pointer
	kind     kind
	likely   bool // the evidence allows other causes too
	evidence []row
}

// A row is one value of an attribute, and where it was seen.
type row struct {
	label  string
	value  any
	source string
}

// An inquiry is everything known about one resource that would be updated or replaced.
type inquiry struct {
	change
	forcing        []jsonval.Pointer
	applied        any                           // the state before the refresh; nil if the refresh changed nothing
	expressions    map[string]*tfjson.Expression // of the arguments that are configured
	readings       []reading
	changedOutside bool
	prefix         int // how many segments of an attribute's path lead to the properties
}

// causes returns what the plan shows, or else what the traffic shows that the plan hides.
func (q inquiry) causes() (causes []cause, hidden bool) {
	places, _ := q.compare()
	for _, at := range slices.CompactFunc(q.outermostLists(places), slices.Equal) {
		causes = append(causes, q.explain(at))
	}
	causes = append(causes, q.dependencies()...)
	if hidden = len(causes) == 0; hidden {
		if causes = q.departures(); len(causes) == 0 {
			causes = q.defaultedBlocks()
		}
	}
	if len(causes) > 0 && !slices.ContainsFunc(causes, q.forces) {
		causes = append(causes, q.unreturned()...)
	}
	return causes, hidden
}

func (q inquiry) forces(c cause) bool { return slices.ContainsFunc(q.forcing, c.at.Overlaps) }

// outermostLists cuts each place at its first list, since the cloud need not keep an item at its index.
func (q inquiry) outermostLists(places []jsonval.Pointer) []jsonval.Pointer {
	if len(q.readings) == 0 {
		return places
	}
	for i, at := range places {
		for n := len(at) - 1; n > 0; n-- {
			if inList(at[:n], q.before, q.after) {
				places[i] = at[:n]
			}
		}
	}
	return places
}

// A sighting is one attribute in one reading.
type sighting struct {
	sent, returned any
	writes         int
}

// sightings returns the attribute in every reading, and its pointer, which is nil if the traffic never names it.
func (q inquiry) sightings(at jsonval.Pointer) (all []sighting, pointer jsonval.Pointer) {
	if len(at) <= q.prefix {
		return nil, nil
	}
	for _, r := range q.readings {
		sentAt, sent := property(r.sent, at[q.prefix:])
		returnedAt, returned := property(r.returned, at[q.prefix:])
		all = append(all, sighting{sent, returned, r.writes})
		for _, p := range []jsonval.Pointer{sentAt, returnedAt} {
			if p != nil {
				pointer = p
			}
		}
	}
	return all, pointer
}

// refreshed cuts sightings after the one that the plan was made from: the last that agrees with the state.
func refreshed(all []sighting, state any) []sighting {
	for len(all) > 0 && !inAnyOrder(state, all[len(all)-1].returned) {
		all = all[:len(all)-1]
	}
	return all
}

// explain finds the cause of a difference that the plan shows.
func (q inquiry) explain(at jsonval.Pointer) cause {
	before, after := get(q.before, at), get(q.after, at)
	wanted := row{"configured", after, ""}
	if q.expressions[at[0]] == nil && after != nil {
		wanted = row{"planned", after, "by the provider"}
	}
	plain := cause{at: at, kind: unsure, evidence: []row{wanted, {"in state", before, ""}}}

	all, pointer := q.sightings(at)
	seen := refreshed(all, before)
	if len(seen) == 0 && before == nil && pointer != nil {
		return cause{at: at, kind: dropped, evidence: []row{wanted, returnedRow(all[len(all)-1], pointer), {"in state", nil, ""}}}
	}
	if len(seen) == 0 || pointer == nil {
		// The state's value is not the cloud's, so it is the one that was last applied.
		wasSent := slices.ContainsFunc(all, func(s sighting) bool { return same(before, s.sent) })
		if wasSent && (pointer != nil || all[len(all)-1].writes > 0) && !q.unedited(at) {
			plain.kind = edited
		}
		return plain
	}

	last := seen[len(seen)-1]
	c := cause{at: at, evidence: []row{wanted}}
	asConfigured := same(after, last.sent)
	if !asConfigured && last.writes > 0 {
		c.evidence = append(c.evidence, row{"sent", last.sent, ""})
	}
	c.evidence = append(c.evidence, returnedRow(last, pointer))
	switch {
	case q.movedOutside(seen):
		c.kind = outside
	case last.writes == 0 && last.returned == nil:
		c.kind, c.likely = omitted, true
	case last.writes == 0:
		c.kind = unsure
	case asConfigured && same(last.sent, last.returned):
		return plain
	case asConfigured:
		c.kind = cloudKind(seen)
	case q.unedited(at):
		c.kind = missent
	default:
		c.kind = edited
	}
	return c
}

func returnedRow(s sighting, pointer jsonval.Pointer) row {
	return row{"returned", s.returned, "GetResource " + pointer.String()}
}

// unedited reports whether the configuration is known to be as it was at the last apply.
func (q inquiry) unedited(at jsonval.Pointer) bool {
	return q.applied != nil && same(get(q.applied, at), get(q.after, at))
}

// movedOutside reports whether this attribute is one that the change outside Terraform altered:
// the cloud first answered the value sent in another way.
func (q inquiry) movedOutside(seen []sighting) bool {
	last := seen[len(seen)-1]
	first := slices.IndexFunc(seen, func(s sighting) bool { return same(s.sent, last.sent) })
	if first == len(seen)-1 {
		return q.changedOutside && last.writes > 0 && !inAnyOrder(last.sent, last.returned)
	}
	return q.changedOutside && !same(seen[first].returned, last.returned)
}

// cloudKind says what the cloud did with the last value sent.
func cloudKind(seen []sighting) kind {
	last := seen[len(seen)-1]
	k := departure(last.sent, last.returned)
	if k == rewritten && slices.ContainsFunc(seen, func(s sighting) bool {
		return s.writes < last.writes && same(s.sent, last.returned) && same(s.returned, last.returned)
	}) {
		return ignored
	}
	return k
}

// dependencies are the arguments that are unknown because of what they refer to.
func (q inquiry) dependencies() (causes []cause) {
	for _, name := range jsonval.Keys(q.after) {
		at, e := jsonval.Pointer{name}, q.expressions[name]
		if get(q.after, at) == unknown && e != nil && e.ExpressionData != nil && len(e.References) > 0 {
			causes = append(causes, cause{at: at, kind: dependent, evidence: []row{
				{"configured", unknown, "from " + strings.Join(innermost(e.References), ", ")},
				{"in state", get(q.before, at), ""},
			}})
		}
	}
	return causes
}

// innermost drops the references that Terraform lists only because they hold another.
func innermost(references []string) []string {
	return slices.DeleteFunc(slices.Clone(references), func(outer string) bool {
		return slices.ContainsFunc(references, func(r string) bool {
			return strings.HasPrefix(r, outer+".") || strings.HasPrefix(r, outer+"[")
		})
	})
}

// departures are the attributes that were sent and that the state holds otherwise. A provider may
// keep such a difference out of the plan after it has already made the computed attributes unknown.
func (q inquiry) departures() (causes []cause) {
	for _, name := range jsonval.Keys(q.before) {
		at := jsonval.Pointer{name}
		all, pointer := q.sightings(at)
		seen := refreshed(all, get(q.before, at))
		if len(seen) == 0 {
			continue
		}
		last := seen[len(seen)-1]
		if last.sent == nil || same(last.sent, get(q.before, at)) || same(last.sent, last.returned) {
			continue
		}
		c := cause{at: at, kind: cloudKind(seen), evidence: []row{{"sent", last.sent, ""}, returnedRow(last, pointer)}}
		if e := q.expressions[name]; e != nil && e.ExpressionData != nil && len(e.References) == 0 && same(e.ConstantValue, last.sent) {
			c.evidence[0] = row{"configured", e.ConstantValue, ""}
		}
		if q.movedOutside(seen) {
			c.kind = outside
		}
		causes = append(causes, c)
	}
	// A computed value inside a configured one is harmless, so defaults count only if nothing else does.
	if others := slices.DeleteFunc(slices.Clone(causes), func(c cause) bool { return c.kind == defaulted }); len(others) > 0 {
		return others
	}
	for i := range causes {
		causes[i].likely = true
	}
	return causes
}

// unreturned are the attributes that turn an update into a replacement only by becoming unknown.
func (q inquiry) unreturned() (causes []cause) {
	for _, at := range q.forcing {
		c := cause{at: at, kind: unsure, evidence: []row{{"planned", get(q.after, at), "by the provider"}, {"in state", get(q.before, at), ""}}}
		if _, pointer := q.sightings(at); len(q.readings) > 0 && pointer == nil && get(q.before, at) == nil {
			c.kind, c.evidence[1] = valueless, row{"returned", nil, "GetResource"}
		}
		causes = append(causes, c)
	}
	return causes
}

// defaultedBlocks are the nested attributes that only the cloud has set. Terraform takes one for a block that
// was removed from the configuration if it has a part that is not computed, which a plan does not tell.
func (q inquiry) defaultedBlocks() (causes []cause) {
	for _, name := range jsonval.Keys(q.before) {
		at := jsonval.Pointer{name}
		before := get(q.before, at)
		all, pointer := q.sightings(at)
		seen := refreshed(all, before)
		nested := len(jsonval.Keys(before))+len(jsonval.Keys(get(before, jsonval.Pointer{"0"}))) > 0
		if !nested || q.expressions[name] != nil || len(seen) == 0 || seen[len(seen)-1].sent != nil {
			continue
		}
		causes = append(causes, cause{at: at, kind: defaulted, likely: true, evidence: []row{
			{"configured", nil, ""}, returnedRow(seen[len(seen)-1], pointer),
		}})
	}
	return causes
}
