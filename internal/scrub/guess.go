package scrub

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
)

// A Guess is what the placeholders in a recorded request may stand for in one that is sent.
type Guess struct {
	Ties         Ties
	placeholders []string
	inside       map[string]bool
	// wholeOnly says to pass over placeholders that are part of longer text.
	wholeOnly bool
}

// from walks two trees side by side. Whole values come first, since a secret inside text may be escaped.
func (g *Guess) from(recorded, sent any) {
	for _, wholeOnly := range []bool{true, false} {
		g.wholeOnly = wholeOnly
		g.fromTrees(recorded, sent)
	}
}

func (g *Guess) fromTrees(recorded, sent any) {
	switch recorded := recorded.(type) {
	case []any:
		items, _ := sent.([]any)
		for i := range min(len(recorded), len(items)) {
			g.fromTrees(recorded[i], items[i])
		}
	case map[string]any:
		fields, _ := sent.(map[string]any)
		g.fromObjects(recorded, fields)
	default:
		g.fromTexts(Scalar(recorded), Scalar(sent))
	}
}

func (g *Guess) fromObjects(recorded, sent map[string]any) {
	others := slices.DeleteFunc(jsonval.Keys(sent), func(key string) bool { return recorded[key] != nil })
	for _, key := range jsonval.Keys(recorded) {
		sentKey := key
		if _, ok := sent[key]; !ok && len(others) > 0 { // The secret may be in the key.
			sentKey, others = others[0], others[1:]
			g.fromTexts(key, sentKey)
		}
		g.fromTrees(recorded[key], sent[sentKey])
	}
}

func (g *Guess) tie(placeholder, value string, inside bool) {
	// The first letters of a placeholder do not tell which secret they were cut from.
	isStub := len(value) >= shortest && strings.HasPrefix(Masked, value)
	if g.Ties[placeholder] == "" && value != "" && !isStub {
		g.Ties[placeholder] = value
		g.inside[placeholder] = inside
	}
}

func (g *Guess) fromTexts(recorded, sent string) {
	if slices.Contains(g.placeholders, recorded) {
		g.tie(recorded, sent, false)
		return
	}
	if len(placeholdersIn(recorded, g.placeholders)) == 0 {
		return
	}
	if a, b, ok := decodeBoth(recorded, sent); ok {
		g.fromTrees(a, b)
	} else if !g.wholeOnly {
		// A cassette of format 1 may have the text around a secret escaped as in a form.
		unescaped, err := url.QueryUnescape(recorded)
		if err == nil && strings.Contains(recorded, "%") && !strings.Contains(sent, "%") {
			recorded = unescaped
		}
		g.fromProse(recorded, sent)
	}
}

// decodeBoth undoes an encoding that two texts share.
func decodeBoth(recorded, sent string) (a, b any, ok bool) {
	if a, ok := encodedText(recorded); ok {
		b, err := decodeRun(sent)
		return a, b, err == nil
	}
	if strings.HasPrefix(recorded, "%7B") {
		a, errA := url.QueryUnescape(recorded)
		b, errB := url.QueryUnescape(sent)
		return a, b, cmp.Or(errA, errB) == nil
	}
	bodyA, bodyB := protocol.Salvage(recorded), protocol.Salvage(sent)
	isDocument := bodyA.Format == protocol.JSON || bodyA.Format == protocol.XML || isFormLike(recorded)
	isDecoded := Scalar(bodyA.Tree) != recorded
	return bodyA.Tree, bodyB.Tree, isDocument && isDecoded && bodyA.Format == bodyB.Format
}

// fromProse takes for each hole in the recorded text what the sent one has between the same surroundings.
func (g *Guess) fromProse(recorded, sent string) {
	before, hole, rest := g.cutAtHole(recorded)
	for hole != "" {
		var ok bool
		if sent, ok = strings.CutPrefix(sent, before); !ok {
			return
		}
		after, nextHole, nextRest := g.cutAtHole(rest)
		value := filling(sent, g.Ties[hole], after+g.Ties[nextHole], nextHole == "")
		if slices.Contains(g.placeholders, hole) {
			g.tie(hole, value, true)
		} else {
			g.fromTexts(hole, value)
		}
		sent = sent[len(value):]
		before, hole, rest = after, nextHole, nextRest
	}
}

// filling returns the beginning of sent that takes the place of a hole, which the text after follows.
func filling(sent, known, after string, isLast bool) string {
	switch {
	case known != "" && strings.HasPrefix(sent, known):
		return known
	case isLast:
		return strings.TrimSuffix(sent, after)
	}
	value, _, _ := strings.Cut(sent, after)
	return value
}

// cutAtHole divides text around its first hole: a placeholder, or a run of base64 that holds one.
func (g *Guess) cutAtHole(text string) (before, hole, after string) {
	holes := slices.Clone(g.placeholders)
	for run := range base64Text.piece.all(text) {
		if decoded, ok := encodedText(run); ok && run != text && len(placeholdersIn(decoded, g.placeholders)) > 0 {
			holes = append(holes, run)
		}
	}
	before = text
	for _, candidate := range holes {
		if head, tail, found := strings.Cut(text, candidate); found && len(head) < len(before) {
			before, hole, after = head, candidate, tail
		}
	}
	return before, hole, after
}
