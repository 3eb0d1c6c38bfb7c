package scenario

import (
	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/verdict"
)

// claims are the things that the steps say they test. At the end, each must have come into play.
type claims struct {
	behaviours []claimedBehaviour
	// edit is the latest step that changed the project, and runsBefore how often Terraform had run by then.
	edit       *feature.Step
	runsBefore int
	// variableLines holds the line on which each variable was last set.
	variableLines map[string]int
}

type claimedBehaviour struct {
	step feature.Step
	idle func() bool
}

// noteEdit notes that the step under way changes what Terraform would run.
func (w *World) noteEdit() {
	step := w.Step()
	w.claims.edit = &step
	w.claims.runsBefore = w.project.Runs()
}

// idle returns the steps whose claims never came into play.
func (w *World) idle() verdict.Idle {
	idle := verdict.Idle{File: w.script.File, Declared: w.project.Declared()}
	for _, b := range w.claims.behaviours {
		if b.idle() {
			idle.NoEffect = append(idle.NoEffect, b.step)
		}
	}
	if w.project.Runs() == w.claims.runsBefore {
		idle.Untried = w.claims.edit
	}
	for _, name := range w.project.Undeclared() {
		if !w.script.uses(name, 0) {
			idle.Unused = append(idle.Unused, verdict.Variable{Name: name, Line: w.claims.variableLines[name]})
		}
	}
	return idle
}
