package audit

import (
	"strconv"
	"testing"

	"github.com/reapply/reapply/internal/jsonval"
)

func TestOnlyALargeSetIsNotSearchedToTheBottom(t *testing.T) {
	objectWith := func(name string, a *attribute, others int) *attribute {
		a.settable = true
		object := &attribute{shape: objectShape, fields: map[string]*attribute{name: a}}
		for i := range others {
			object.fields["other"+strconv.Itoa(i)] = &attribute{}
		}
		return object
	}
	for _, c := range []struct {
		shape   shape
		others  int
		place   string
		tooDeep bool
	}{
		{setShape, 200, "/Items/*/A/B/C/D", true},
		{setShape, 200, "/Items/*/A/B/C", false},
		{setShape, 100, "/Items/*/A/B/C/D", false},
		{listShape, 200, "/Items/*/A/B/C/D", false},
	} {
		item := objectWith("a", objectWith("b", objectWith("c", objectWith("d", &attribute{}, c.others), 0), 0), 0)
		crate := &target{attributes: objectWith("items", &attribute{shape: c.shape, element: item}, 0)}
		place, _ := jsonval.ParsePointer(c.place)
		if got := crate.isDeepInLargeSet(place); got != c.tooDeep {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
