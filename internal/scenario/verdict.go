package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/report"
)

type knownBug struct{ reference, text string }

// ExpectBug says how the scenario fails today.
func (w *World) ExpectBug(reference, text string) { w.bug = &knownBug{reference, text} }

// An Outcome is what a scenario came to.
type Outcome struct {
	report.Result
	// BadSetup says that the scenario failed for want of something that it needs.
	BadSetup bool
	// Recording is the scrubbed traffic, in a mode that records.
	Recording *cassette.Cassette
	// Literals are the kinds of secret that are written out in the scenario, where replay cannot scrub them.
	Literals []string
	// Redact scrubs this scenario's secrets from other text.
	Redact func(string) string
}

// Finish judges the scenario, removes what it made in a real cloud, and frees the worker.
func (w *World) Finish() Outcome {
	o := Outcome{Redact: w.redact, Result: report.Result{
		Feature: w.script.Feature, Name: w.script.Name, File: w.script.File, Line: w.script.Line, Tags: w.script.Tags,
		Terraform: w.settings.Terraform.Name + " " + w.settings.Terraform.Version.String(), Source: string(w.cloud.source),
	}}
	if w.ctx.Err() != nil {
		w.worker.kill()
	}
	w.cancel(nil)
	w.index = len(w.steps)
	w.judge(&o)

	var errs []error
	if w.cloud.recorder != nil {
		var err error
		o.Recording, err = w.cloud.recorder.Cassette(w.info())
		errs = append(errs, err)
	}
	errs = append(errs, w.keep(), w.disconnect())
	if err := errors.Join(errs...); err != nil {
		o.Verdict, o.Message = report.Failed, strings.TrimSpace(err.Error()+"\n\n"+o.Message)
	}
	o.Literals = w.scrubber.Literals()
	w.describe(&o.Result)
	return o
}

// judge works out the verdict.
func (w *World) judge(o *Outcome) {
	var err error
	var finding *Finding
	if w.failure != nil {
		err, o.Message = w.failure.err, w.failure.err.Error()
		if w.failure.step >= 0 {
			o.FailedLine = w.steps[w.failure.step].Line
		}
		if errors.As(err, &finding) {
			o.Explanation = finding.Explanation
		}
	}
	if w.bug != nil {
		o.Bug = w.bug.reference
	}
	_, o.BadSetup = errors.AsType[setupError](err)
	_, skipped := errors.AsType[skip](err)
	_, diverged := errors.AsType[divergence](err)
	atTheEnd := finding != nil && w.failure.step >= w.lastAction()
	shows := w.bug != nil && atTheEnd && contains(finding.Found, w.bug.text)

	switch {
	case skipped:
		o.Verdict = report.Skipped
	case diverged:
		o.Verdict = report.Diverged
	case err != nil && !shows:
		o.Verdict = report.Failed
		if w.bug != nil && atTheEnd {
			o.Message += fmt.Sprintf("\nThis is not the known bug, which shows as %q.", w.bug.text)
		} else if w.bug != nil && finding != nil {
			o.Message += "\nThis is not the known bug, which would show in the last action or after it."
		}
	case err == nil && w.bug != nil:
		o.Verdict = report.Fixed
		o.Message = fmt.Sprintf("the known bug %s no longer shows as %q. If it is fixed, remove that step and record again.", w.bug.reference, w.bug.text)
		if idle := w.idleSteps(); idle != nil {
			o.Explanation = "It may only be hidden:\n" + idle.Error()
		}
	default:
		o.Verdict = report.Passed
		if shows {
			o.Verdict = report.KnownBug
		}
		if problem := w.looseEnds(); problem != nil {
			o.Verdict, o.Message, o.Explanation, o.FailedLine = report.Failed, problem.Error(), "", 0
			if _, diverged := errors.AsType[divergence](problem); diverged {
				o.Verdict = report.Diverged
			}
		}
	}
}

// looseEnds finds what makes a pass doubtful: something that the scenario or its cassette says, and that never came into play.
func (w *World) looseEnds() error {
	if w.cloud.replayer != nil {
		if unsent := w.cloud.replayer.Unsent(); len(unsent) > 0 {
			return divergence{strings.Join(unsent, "\n")}
		}
	}
	if err := w.staleSchemas(); err != nil {
		return err
	}
	return w.idleSteps()
}

// idleSteps reports the steps that had no effect on what was tested.
func (w *World) idleSteps() error {
	var errs []error
	for _, effect := range w.cloud.effects {
		if !effect.used() {
			errs = append(errs, fmt.Errorf("%s:%d: this step never took effect; is its type, pointer or operation misspelt?\n  %s",
				w.script.File, effect.step.Line, effect.step.Text))
		}
	}
	if step := w.setup.untried; step != nil {
		errs = append(errs, fmt.Errorf("%s:%d: Terraform never ran after this step, so nothing tested it: add an action, such as `I apply`\n  %s",
			w.script.File, step.Line, step.Text))
	}
	return errors.Join(append(errs, w.unusedVariables())...)
}

// keep copies the workspace to where it will stay, if the user asked for that.
func (w *World) keep() error {
	if !w.settings.Keep || w.setup.config == nil {
		return nil
	}
	dir, err := os.MkdirTemp("", "reapply-kept-")
	if err != nil {
		return err
	}
	w.notes = append(w.notes, "workspace kept, with any secrets in its state, in "+workspaceIn(dir))
	if err := os.CopyFS(dir, os.DirFS(w.worker.tree)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(workspaceIn(dir), "reapply.auto.tfvars.json"), []byte(jsonval.Indented(w.declaredVariables())), 0o600)
}

// describe fills in the rest of the result, and scrubs all of its text.
func (w *World) describe(r *report.Result) {
	redact := w.redact
	exchanges := w.log.All()
	for _, record := range w.steps {
		step := record.Step
		step.Text = redact(step.Text)
		for _, e := range exchanges[record.from:max(record.from, record.to)] {
			step.Calls = append(step.Calls, report.Call{
				Summary: redact(e.Request.String()), Write: !e.Request.IsRead(), Status: e.Response.Status,
				Request: readable(redact(cmp.Or(e.Request.Body, e.Request.URL.RawQuery))), Response: readable(redact(e.Response.Body)),
			})
		}
		r.Steps = append(r.Steps, step)
	}
	for _, pkg := range w.setup.used {
		r.Providers = append(r.Providers, pkg.Source.String()+" "+pkg.Version)
	}
	r.Notes = w.notes
	r.Message, r.Explanation, r.Duration = redact(r.Message), redact(r.Explanation), time.Since(w.started)
}

// readable decodes a scrubbed body for a report, and cuts a long one short.
func readable(body string) string {
	const longest = 16 << 10
	body = protocol.Response{Body: body}.Decode().String()
	if len(body) > longest {
		body = fmt.Sprintf("%s\n… and %d more bytes", body[:longest], len(body)-longest)
	}
	return strings.ToValidUTF8(body, "\uFFFD")
}
