package drift

import (
	"slices"

	"github.com/reapply/reapply/internal/jsonval"
)

// A kind is one sort of cause, and the usual way round it.
type kind struct{ name, workaround string }

var (
	reordered   = kind{"reordered by the cloud", "write the items in the order returned; if that is alphabetical, use toset() or sort()"}
	rewritten   = kind{"rewritten by the cloud", "write the value as it is returned, or add the attribute to ignore_changes"}
	defaulted   = kind{"defaulted by the cloud", "set it to the value returned, or add the attribute to ignore_changes"}
	omitted     = kind{"omitted by the cloud", "add the attribute to ignore_changes"}
	reformatted = kind{"JSON reformatted by the cloud", "format the JSON as it is returned, or add the attribute to ignore_changes"}
	ignored     = kind{"update ignored by the cloud", "replace the resource, or go back to the value returned"}
	outside     = kind{"changed outside Terraform", "apply to undo the change, or add the attribute to ignore_changes to keep it"}
	dropped     = kind{"returned, but left out of the state by the provider", "add the attribute to ignore_changes"}
	valueless   = kind{"unknown because it has no value in the configuration or the cloud", "avoid the update; ignore_changes on this attribute does not help"}
	missent     = kind{"not sent as configured", ""}
	edited      = kind{"changed in the configuration", ""}
	dependent   = kind{"depends on a value that is known only after apply", ""}
	unsure      = kind{"cause not known", ""}
)

// departure is the way in which the cloud's value departs from the one sent, which is not the same.
func departure(sent, returned any) kind {
	switch {
	case returned == nil:
		return omitted
	case sent == nil:
		return defaulted
	case inAnyOrder(sent, returned):
		return reordered
	}
	_, isText := sent.(string)
	if isText && jsonval.Equal(decode(sent), decode(returned)) {
		return reformatted
	}
	// A list or an object is of the kind that all its differences share.
	var kinds []kind
	for _, d := range jsonval.Diff(sent, returned) {
		if len(d.At) == 0 {
			return rewritten
		}
		kinds = append(kinds, departure(d.A, d.B))
	}
	if kinds = slices.Compact(kinds); len(kinds) == 1 {
		return kinds[0]
	}
	return rewritten
}
