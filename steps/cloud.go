package steps

import (
	"github.com/reapply/reapply/internal/behaviour"
	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/emulator"
	"github.com/reapply/reapply/internal/scenario"
)

var cloudSteps = table{
	{
		Phrase: `the schemas in "PATH"`, Kind: scenario.Setup,
		Help: "A folder or zip, ahead of `--schemas`. AWS changes schemas, so an old bug needs the old one.",
		Run:  func(w world, a args) error { return w.UseSchemas(w.Resolve(a.Text("PATH"))) },
	},
	{
		Phrase: `the cloud returns "POINTER" of "TYPE" sorted`, Kind: scenario.Describe, Run: quirk(behaviour.Sorts),
		Help: "Patches then apply to that order.",
	},
	{Phrase: `the cloud returns "POINTER" of "TYPE" reversed`, Kind: scenario.Describe, Run: quirk(behaviour.Reverses)},
	{
		Phrase: `the cloud returns "POINTER" of "TYPE" as JSON`, Kind: scenario.Describe, Run: quirk(behaviour.Rewrites),
		Help: "Rewrites or adds. `/Tags/-` appends.",
	},
	{
		Phrase: `the cloud defaults "POINTER" of "TYPE" to JSON`, Kind: scenario.Describe, Run: quirk(behaviour.Defaults),
		Help: "Only where it is absent.",
	},
	{Phrase: `the cloud omits "POINTER" of "TYPE"`, Kind: scenario.Describe, Run: quirk(behaviour.Omits)},
	{
		Phrase: `the cloud reformats the JSON in "POINTER" of "TYPE"`, Kind: scenario.Describe, Run: quirk(behaviour.ReformatsJSON),
		Help: "Keys sorted, indented by two spaces.",
	},
	{Phrase: `the cloud ignores updates to "POINTER" of "TYPE"`, Kind: scenario.Describe, Run: quirk(behaviour.IgnoresUpdates)},
}

func quirk(kind behaviour.Kind) func(world, args) error {
	return func(w world, a args) error {
		q := behaviour.Quirk{Kind: kind, TypeName: a.Text("TYPE"), Pointer: a.Pointer(), Value: a.JSON()}
		w.Describe(func(e *emulator.Emulator) func() bool { return e.Follow(q) })
		return nil
	}
}

var faultSteps = table{
	{
		Phrase: `the next N "OPERATION" (calls fail|call fails) with "EXCEPTION"[ after the next write][ saying "TEXT"]`, Kind: scenario.Fault,
		Help: "They fail at once, as `GetResource` with `ResourceNotFoundException`.",
		Run: func(w world, a args) error {
			f := behaviour.Fault{
				Operation: a.Text("OPERATION"), Count: a.N(), Exception: a.Text("EXCEPTION"),
				Message: a.Text("TEXT"), AfterNextWrite: a.Says("after the next write"),
			}
			w.Describe(func(e *emulator.Emulator) func() bool { return e.Follow(f) })
			return nil
		},
	},
	{
		Phrase: `the next (create|update|delete) of "TYPE" ends with "ERRORCODE"[ after taking effect][ saying "TEXT"]`, Kind: scenario.Fault,
		Help: "A FAILED progress event that carries the identifier. Nothing changes in the cloud, unless it takes effect.",
		Run: func(w world, a args) error {
			operations := map[string]string{"create": cloudcontrol.CreateResource, "update": cloudcontrol.UpdateResource, "delete": cloudcontrol.DeleteResource}
			end := behaviour.Ending{
				Operation: operations[a.Text("CHOICE")], TypeName: a.Text("TYPE"), ErrorCode: a.Text("ERRORCODE"),
				Message: a.Text("TEXT"), TakesEffect: a.Says("after taking effect"),
			}
			w.Describe(func(e *emulator.Emulator) func() bool { return e.Follow(end) })
			return nil
		},
	},
}
