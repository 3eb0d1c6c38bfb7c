package scenario

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/traffic"
)

// A World is one run of one scenario. Its driver calls Start, then Begin and End around each step, then Finish.
type World struct {
	settings *Settings
	script   Script
	worker   *Worker
	started  time.Time
	ctx      context.Context
	cancel   context.CancelCauseFunc
	deadline time.Time
	timer    *time.Timer

	scrubber scrub.Scrubber
	log      traffic.Log
	cloud    cloud
	setup    setup

	state   *terraform.State
	seen    map[string]terraform.Instance // every address that has been in the state
	outputs []string                      // those of the configuration last applied, which the state leaves out if they are null
	last    *action
	current bool // nothing has changed since the last action
	bug     *knownBug
	// changedOutside holds the length of the log when each address was last changed outside Terraform.
	changedOutside map[string]int

	index   int // of the step under way
	steps   []stepRecord
	failure *failure
	notes   []string

	mu     sync.Mutex
	misses []string
}

type stepRecord struct {
	report.Step
	started  time.Time
	from, to int // in the log
}

// A failure is the error that ended a scenario. Step is -1 if it belongs to none.
type failure struct {
	err  error
	step int
}

type worldKey struct{}

// From returns the world of the step that was given ctx, or nil.
func From(ctx context.Context) *World {
	w, _ := ctx.Value(worldKey{}).(*World)
	return w
}

// Start prepares a scenario on a worker. A replay plays the cassette at the given path.
// If the scenario cannot start, Failed is true at once.
func Start(ctx context.Context, settings *Settings, worker *Worker, script Script, cassettePath string) *World {
	w := &World{
		settings: settings, script: script, worker: worker, started: time.Now(), index: -1,
		state: &terraform.State{}, seen: map[string]terraform.Instance{}, setup: newSetup(), changedOutside: map[string]int{},
	}
	w.ctx, w.cancel = context.WithCancelCause(context.WithValue(ctx, worldKey{}, w))
	w.deadline = w.started.Add(settings.Timeout)
	w.timer = time.AfterFunc(settings.Timeout, func() {
		w.cancel(fmt.Errorf("the scenario took longer than %s; --timeout sets that", settings.Timeout))
	})
	context.AfterFunc(w.ctx, func() { w.timer.Stop() })

	for _, step := range script.Steps {
		w.steps = append(w.steps, stepRecord{Step: report.Step{Keyword: step.Keyword, Text: step.Text, Line: step.Line, Status: report.Skipped}})
		doc, _ := step.Doc()
		w.scrubber.Publish(step.Text + "\n" + doc)
	}
	if err := w.connect(cassettePath); err != nil {
		w.Abort(err)
		return w
	}
	w.worker.workspace.OnCommand = func(command string) {
		if w.index < len(w.steps) {
			w.steps[w.index].Commands = append(w.steps[w.index].Commands, command)
		}
	}
	return w
}

// pauseClock keeps the time until resume out of the scenario's timeout.
func (w *World) pauseClock() (resume func()) {
	w.timer.Stop()
	left := time.Until(w.deadline)
	return func() {
		w.deadline = time.Now().Add(left)
		w.timer.Reset(left)
	}
}

// Context ends when the scenario times out or is interrupted. From finds the world in it.
func (w *World) Context() context.Context { return w.ctx }

// Failed reports whether the scenario has ended early.
func (w *World) Failed() bool { return w.failure != nil }

// Step returns the step under way.
func (w *World) Step() feature.Step { return w.script.Steps[w.index] }

// Resolve returns the file that the scenario means by path.
func (w *World) Resolve(path string) string { return w.script.Resolve(path) }

// Begin starts the next step.
func (w *World) Begin() {
	w.index++
	w.steps[w.index].started, w.steps[w.index].from = time.Now(), len(w.log.All())
	if w.script.Kinds[w.index] != Check && w.script.Kinds[w.index] != FailsWith {
		w.current = false
	}
	place := cassette.Place{Step: w.Step().Text}
	for i, step := range w.script.Steps[:w.index+1] {
		if step.Text == place.Step {
			place.Occurrence++
		}
		if i < w.index && w.script.Kinds[i].unseen() {
			place.Changes++
		}
	}
	w.cloud.begin(place)
	w.settings.Progress(w.script.Name, w.scrubber.Text(w.Step().Text))
}

// unseen reports whether steps of this kind change the cloud in a way that no cassette holds.
func (k Kind) unseen() bool { return k == Outside || k == Describe || k == Fault }

// End takes the outcome of the step under way.
func (w *World) End(err error) {
	record := &w.steps[w.index]
	record.Duration, record.to, record.Status = time.Since(record.started), len(w.log.All()), report.Passed
	if w.ctx.Err() != nil {
		err = context.Cause(w.ctx)
	}
	// Whatever the step expected, it was not judging the provider if the cloud could not answer.
	if trouble := w.trouble(); trouble != nil {
		err = trouble
	}
	if err != nil {
		w.failure, record.Status = &failure{err, w.index}, report.Failed
		if _, skipped := errors.AsType[skip](err); skipped {
			record.Status = report.Skipped
		}
	}
}

// lastAction is the index of the scenario's last action, or -1.
func (w *World) lastAction() int {
	for i, kind := range slices.Backward(w.script.Kinds) {
		if kind == Action {
			return i
		}
	}
	return -1
}

// Abort fails the scenario for a reason that belongs to no step.
func (w *World) Abort(err error) { w.failure = &failure{err, -1} }
