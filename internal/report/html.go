package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"time"
)

//go:embed page.html page.css
var pageFiles embed.FS

var page = template.Must(template.New("page.html").Funcs(template.FuncMap{
	"brief":       brief,
	"class":       func(v Verdict) string { return strings.ReplaceAll(string(v), " ", "-") },
	"facts":       facts,
	"failingStep": failingStep,
	"featureName": featureName,
	"httpStatus":  httpStatus,
	"plural":      plural,
	"timeline":    timeline,
}).ParseFS(pageFiles, "page.html", "page.css"))

type pageData struct {
	Run      run
	Totals   string
	Counts   []verdictCount
	Failures []Result
	Features [][]Result // of the results that do not fail
}

type verdictCount struct {
	Verdict Verdict
	N       int
}

// A timedStep is a step with its bar, in percent of the time that all steps took.
type timedStep struct {
	Step
	State        stepState
	Ran          bool
	Start, Width string
}

func timeline(r Result) []timedStep {
	var total, at time.Duration
	for _, step := range r.Steps {
		total += step.Duration
	}
	percent := func(d time.Duration) string { return fmt.Sprintf("%.1f", 100*float64(d)/float64(max(total, 1))) }
	steps := make([]timedStep, len(r.Steps))
	for i, step := range r.Steps {
		state := stateOf(r, i)
		steps[i] = timedStep{Step: step, State: state, Ran: state != stepNotRun, Start: percent(at), Width: percent(step.Duration)}
		at += step.Duration
	}
	return steps
}

func writeHTML(w io.Writer, ended run) error {
	failures, rest := ended.split()
	data := pageData{Run: ended, Totals: ended.totals(), Failures: failures, Features: run{Results: rest}.features()}
	n := tally(ended.Results)
	for _, verdict := range verdicts {
		data.Counts = append(data.Counts, verdictCount{verdict, n[verdict]})
	}
	var b strings.Builder
	if err := page.Execute(&b, data); err != nil {
		return err
	}
	_, err := io.WriteString(w, defuseMarkup(b.String()))
	return err
}
