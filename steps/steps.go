// Package steps is the scenario language: one table of phrases, help texts and handlers.
package steps

import (
	"fmt"
	"strings"

	"github.com/reapply/reapply/internal/phrase"
	"github.com/reapply/reapply/internal/scenario"
)

type (
	world = *scenario.World
	args  = phrase.Args
	table = []phrase.Definition
)

var sections = []struct {
	title, intro string
	table        table
}{
	{"Setting up", "", setupSteps},
	{"Acting", "An action that fails ends the scenario, unless the next step is `it fails with`.", actionSteps},
	{"Outside Terraform", "These happen in the cloud when recording or emulating. Replay has their effects in the cassette.", outsideSteps},
	{"Describing the cloud", "These shape the emulator, from where they stand. With a real service and in replay they do nothing. " +
		"When emulating, one that never takes effect fails the scenario.", cloudSteps},
	{"Faults", "A real service cannot be told to fail, so recording from one skips a scenario that has a fault.", faultSteps},
	{"Checking", "A check with nothing to judge is an error, and so is an address or attribute that does not exist.", checkSteps},
}

// The table is registered, not exported, because its types are internal.
func init() {
	phrase.Register(valueSteps())
	for _, section := range sections {
		phrase.Register(section.table)
	}
}

// Reference returns the list of steps in Markdown, which reads as plain text too.
func Reference() string {
	var b strings.Builder
	item := func(phrase, help string) {
		fmt.Fprintf(&b, "- `%s`\n", phrase)
		if help != "" {
			fmt.Fprintf(&b, "  %s\n", help)
		}
	}
	for _, section := range sections {
		fmt.Fprintf(&b, "%s\n\n", strings.TrimSpace("## "+section.title+"\n\n"+section.intro))
		for _, d := range section.table {
			item(d.Phrase, d.Help)
		}
		b.WriteString("\n")
	}
	b.WriteString("## Checking a value\n\nA value check is a subject and a predicate: `attribute \"awscc_x.y.target_ips[0].port\" is \"53\"`.\n\nSubjects:\n\n")
	for _, s := range subjects {
		item(s.phrase, s.help)
	}
	b.WriteString("\nPredicates:\n\n")
	for _, p := range predicates {
		item(p.phrase, p.help)
	}
	return b.String()
}
