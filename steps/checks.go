package steps

import (
	"strings"

	"github.com/reapply/reapply/internal/scenario"
)

var checkSteps = table{
	{
		Phrase: `I expect no changes`,
		Help:   "Judges the plan of `I plan` or `I reapply`. After any other step but a check, it makes a plan of its own. Outputs count.",
		Run:    func(w world, _ args) error { return w.ExpectNoChanges() },
	},
	{
		Phrase: `the plan (creates|updates|replaces|destroys|keeps) "ADDR"`,
		Help:   "The last action's plan.",
		Run:    func(w world, a args) error { return w.ExpectPlanned(a.Text("CHOICE"), a.Text("ADDR")) },
	},
	{
		Phrase: `it fails with "TEXT"`, Kind: scenario.FailsWith,
		Run: func(w world, a args) error { return w.ExpectFailure(a.Text("TEXT")) },
	},
	{
		Phrase: `it warns "TEXT"`,
		Run:    func(w world, a args) error { return w.ExpectWarning(a.Text("TEXT")) },
	},
	{
		Phrase: `"ADDR" imports without changes[ except "ATTRIBUTES"]`,
		Help:   "Imports it by its id into a scratch state, and compares state and plan. Commas separate the attributes.",
		Run: func(w world, a args) error {
			return w.ExpectCleanImport(a.Text("ADDR"), strings.FieldsFunc(a.Text("ATTRIBUTES"), func(r rune) bool { return r == ',' || r == ' ' }))
		},
	},
	{
		Phrase: `"ADDR" is tainted`,
		Run:    func(w world, a args) error { return w.ExpectTainted(a.Text("ADDR")) },
	},
	{
		Phrase: `"ADDR" is gone from the cloud`,
		Run:    func(w world, a args) error { return w.ExpectGone(a.Text("ADDR")) },
	},
	{
		Phrase: `no write is sent`,
		Help:   "By the last action, to any API.",
		Run:    func(w world, _ args) error { return w.ExpectNoWrite() },
	},
	{
		Phrase: `the patch for "ADDR" has "OP" at "POINTER"`,
		Help:   "The last action's patch.",
		Run:    func(w world, a args) error { return w.ExpectPatchOp(a.Text("ADDR"), a.Text("OP"), a.Pointer()) },
	},
	{
		Phrase: `the patch for "ADDR" leaves "POINTER" alone`,
		Help:   "It has no operation at, above or below the pointer.",
		Run:    func(w world, a args) error { return w.ExpectPatchLeaves(a.Text("ADDR"), a.Pointer()) },
	},
}
