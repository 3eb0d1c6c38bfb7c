package vocabulary

import (
	"github.com/reapply/reapply/internal/behaviour"
	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/scenario"
)

var cloudSteps = table{
	{
		Phrase: `the schemas in "PATH"`, Kind: scenario.Setup,
		Help: "A folder or zip, ahead of `--schemas`. AWS changes schemas, so an old bug needs the old one.",
		Run:  func(w world, a args) error { return w.UseSchemas(w.Resolve(a.Text("PATH"))) },
	},
	{
		Phrase: `the cloud returns "POINTER" of "TYPE" sorted`, Kind: scenario.Behaviour, Run: quirk(behaviour.Sorts),
		Help: "Patches then apply to that order.",
	},
	{Phrase: `the cloud returns "POINTER" of "TYPE" reversed`, Kind: scenario.Behaviour, Run: quirk(behaviour.Reverses)},
	{
		Phrase: `the cloud returns "POINTER" of "TYPE" as JSON`, Kind: scenario.Behaviour, Run: quirk(behaviour.Rewrites),
		Help: "Rewrites or adds. `/Tags/-` appends.",
	},
	{
		Phrase: `the cloud defaults "POINTER" of "TYPE" to JSON`, Kind: scenario.Behaviour, Run: quirk(behaviour.Defaults),
		Help: "Only where it is absent.",
	},
	{Phrase: `the cloud omits "POINTER" of "TYPE"`, Kind: scenario.Behaviour, Run: quirk(behaviour.Omits)},
	{
		Phrase: `the cloud reformats the JSON in "POINTER" of "TYPE"`, Kind: scenario.Behaviour, Run: quirk(behaviour.ReformatsJSON),
		Help: "Keys sorted, indented by two spaces.",
	},
	{Phrase: `the cloud ignores updates to "POINTER" of "TYPE"`, Kind: scenario.Behaviour, Run: quirk(behaviour.IgnoresUpdates)},
}

func quirk(kind behaviour.Kind) handler {
	return func(w world, a args) error {
		w.Follow(behaviour.Quirk{Kind: kind, TypeName: a.Text("TYPE"), Pointer: a.Pointer(), Value: a.JSON()})
		return nil
	}
}

var faultSteps = table{
	{
		Phrase: `the next N "OPERATION" (calls fail|call fails) with "EXCEPTION"[ after the next write][ saying "TEXT"]`,
		Kind:   scenario.Fault,
		Help:   "They fail at once, as `GetResource` with `ResourceNotFoundException`.",
		Run:    failCalls,
	},
	{
		Phrase: `the next (create|update|delete) of "TYPE" ends with "ERRORCODE"[ after taking effect][ saying "TEXT"]`,
		Kind:   scenario.Fault,
		Help: "A FAILED progress event that carries the identifier, and one of Cloud Control's error codes. " +
			"Nothing changes in the cloud, unless it takes effect.",
		Run: failWrite,
	},
}

func failCalls(w world, a args) error {
	w.Follow(behaviour.Fault{
		Operation:      a.Text("OPERATION"),
		Count:          a.N(),
		Exception:      a.Text("EXCEPTION"),
		Message:        a.Text("TEXT"),
		AfterNextWrite: a.Says("after the next write"),
	})
	return nil
}

var writes = map[string]string{
	"create": cloudcontrol.CreateResource,
	"update": cloudcontrol.UpdateResource,
	"delete": cloudcontrol.DeleteResource,
}

func failWrite(w world, a args) error {
	w.Follow(behaviour.Ending{
		Operation:   writes[a.Text("CHOICE")],
		TypeName:    a.Text("TYPE"),
		ErrorCode:   a.Text("ERRORCODE"),
		Message:     a.Text("TEXT"),
		TakesEffect: a.Says("after taking effect"),
	})
	return nil
}
