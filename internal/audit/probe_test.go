package audit

import (
	"fmt"
	"slices"
	"testing"

	"github.com/reapply/reapply/internal/jsonval"
)

func TestWhatEachProbeTriesAndChanges(t *testing.T) {
	c := crate(t)
	for _, want := range []struct{ kind, parts, changed string }{
		{"create", "[]", "[]"},
		{"reapply", "[/KMSKeyId /Layers /Lid /Name /Policy /Slots /Source /Lid/Code]", "[]"},
		{"update", "[/Lid/Code]", "[/KMSKeyId]"},
		{"write-only", "[/Lid/Code]", "[/Lid/Code]"},
		{"import", "[]", "[]"},
		{"order", "[/Slots]", "[]"},
		{"transform", "[/KMSKeyId /Name]", "[]"},
	} {
		tr := c.trialOf(probeOf(want.kind))
		var changed []jsonval.Pointer
		if tr.after != nil {
			for _, difference := range jsonval.Diff(tr.before, tr.after) {
				changed = append(changed, difference.At)
			}
		}
		if fmt.Sprint(tr.parts) != want.parts || fmt.Sprint(changed) != want.changed {
			t.Errorf("%s: tries %s and changes %s, want %s and %s", want.kind, tr.parts, changed, want.parts, want.changed)
		}
	}
}

func TestTheWriteOnlyProbeExpectsTheNewValue(t *testing.T) {
	tr := crate(t).trialOf(probeOf("write-only"))
	code, _ := jsonval.Pointer{"Lid", "Code"}.Get(tr.after)
	want := []string{`sent property "/Lid/Code" of "toy_shop_crate.this" is ` + jsonval.Text(code)}
	if !slices.Equal(tr.checks, want) {
		t.Errorf("got %q, want %q", tr.checks, want)
	}
}
