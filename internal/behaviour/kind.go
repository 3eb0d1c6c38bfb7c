package behaviour

// A Kind is one way in which a service departs from the value that it was given. The zero value is none.
//
// A new kind needs a constant and its words here, a case in the emulator's applyAt, a row among the
// cloud steps, and a case in drift's departure if traffic can show it.
type Kind int

// The emulator applies quirks in this order, and those of one kind in the order in which they were stated.
const (
	IgnoresUpdates Kind = iota + 1 // the value stays as it was before the update
	Defaults                       // Value, where there is none
	Rewrites                       // Value, whatever there is; a last segment "-" adds it to an array that lacks it
	ReformatsJSON                  // a string of JSON gets sorted keys and an indent of two spaces
	Omits                          // no value
	Sorts                          // an array in ascending order
	Reverses                       // an array in the opposite order to that in which its items came
	Reorders                       // an array in some other order; only inferred, since a step must say which
)

type words struct{ effect, workaround string }

var reordered = words{
	"reordered by the cloud",
	"write the items in the order returned; if that is alphabetical, use toset() or sort()",
}

var wordsFor = map[Kind]words{
	IgnoresUpdates: {"update ignored by the cloud", "replace the resource, or go back to the value returned"},
	Defaults:       {"defaulted by the cloud", "set it to the value returned, or add the attribute to ignore_changes"},
	Rewrites:       {"rewritten by the cloud", "write the value as it is returned, or add the attribute to ignore_changes"},
	ReformatsJSON:  {"JSON reformatted by the cloud", "format the JSON as it is returned, or add the attribute to ignore_changes"},
	Omits:          {"omitted by the cloud", "add the attribute to ignore_changes"},
	Sorts:          reordered,
	Reverses:       reordered,
	Reorders:       reordered,
}

// String says what became of a value, as in "omitted by the cloud".
func (k Kind) String() string { return wordsFor[k].effect }

// Workaround says how a configuration usually gets round the drift that the behaviour causes.
func (k Kind) Workaround() string { return wordsFor[k].workaround }
