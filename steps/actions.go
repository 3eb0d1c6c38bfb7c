package steps

import (
	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/scenario"
)

var actionSteps = table{
	{
		Phrase: `I apply`, Kind: scenario.Action,
		Help: "Plans, then applies that plan.",
		Run:  func(w world, _ args) error { return w.Apply() },
	},
	{
		Phrase: `I reapply`, Kind: scenario.Action,
		Help: "The same, expecting nothing to do. If it fails, the report also says why its plan was not empty.",
		Run:  func(w world, _ args) error { return w.Reapply() },
	},
	{
		Phrase: `I plan`, Kind: scenario.Action,
		Run: func(w world, _ args) error { return w.Plan() },
	},
	{
		Phrase: `I refresh`, Kind: scenario.Action,
		Run: func(w world, _ args) error { return w.Refresh() },
	},
	{
		Phrase: `I destroy[ "ADDR"]`, Kind: scenario.Action,
		Help: "Everything, or one resource or module. Fails if a Cloud Control resource survives it.",
		Run:  func(w world, a args) error { return w.Destroy(a.Text("ADDR")) },
	},
	{
		Phrase: `I replace "ADDR"`, Kind: scenario.Action,
		Run: func(w world, a args) error { return w.Replace(a.Text("ADDR")) },
	},
	{
		Phrase: `I import "ADDR" with id "ID"`, Kind: scenario.Action,
		Run: func(w world, a args) error { return w.Import(a.Text("ADDR"), a.Text("ID")) },
	},
	{Phrase: `I set variable "NAME" to JSON`, Kind: scenario.Setup, Run: setVariable},
	{Phrase: `I change the configuration to:`, Kind: scenario.Setup, Run: configure},
	{Phrase: `I change the configuration to "PATH"`, Kind: scenario.Setup, Run: configureFrom},
	{
		Phrase: `I switch provider "SOURCE" to version "CONSTRAINT"`, Kind: scenario.Setup, Run: useProvider,
		Help: "An upgrade test: the state is kept.",
	},
}

var outsideSteps = table{
	{
		Phrase: `an existing "TYPE"[ in region "REGION"] with its id in variable "NAME":`, Kind: scenario.Outside, Lint: lintDocJSON,
		Help: "The doc string is its desired state.",
		Run: func(w world, a args) error {
			return w.CreateOutside(a.Text("TYPE"), a.Text("REGION"), a.DocJSON(), a.Text("NAME"))
		},
	},
	{
		Phrase: `"ADDR" is changed outside Terraform:`, Kind: scenario.Outside, Lint: lintPatch,
		Help: "The doc string is a JSON patch.",
		Run:  func(w world, a args) error { return w.PatchOutside(a.Text("ADDR"), a.DocJSON()) },
	},
	{
		Phrase: `"ADDR" is deleted outside Terraform`, Kind: scenario.Outside,
		Run: func(w world, a args) error { return w.DeleteOutside(a.Text("ADDR")) },
	},
	{
		Phrase: `I run outside Terraform:`, Kind: scenario.Outside,
		Help: "The doc string is a script for `sh -e`, run in the feature's folder. Its traffic goes to the same cloud, unrecorded.",
		Run:  func(w world, a args) error { return w.RunOutside(a.DocScript()) },
	},
}

func lintPatch(a args) error {
	if err := lintDocJSON(a); err != nil {
		return err
	}
	_, err := cloudcontrol.ParsePatch(a.DocJSON())
	return err
}
