package audit

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/report"
)

const caveat = "Every finding is a prediction of the emulator until it is recorded live with `reapply record`."

// result gives an outcome to the usual reports: a type with findings fails, and one that is not audited is skipped.
func (a *auditor) result(o outcome) report.Result {
	r := report.Result{
		Feature:   "Audit of " + a.pkg.String(),
		Name:      o.Type,
		File:      a.folder.outcomeFile(o.Type),
		Line:      1,
		Tags:      []string{"@audit"},
		Verdict:   report.Passed,
		Source:    string(cassette.Emulator),
		Terraform: a.suite.Tools.TerraformVersion(),
		Providers: []string{a.pkg.String()},
		Duration:  o.Duration,
	}
	if o.NotAudited != "" {
		r.Verdict, r.Message = report.Skipped, "not audited: "+o.NotAudited
		return r
	}
	for _, answer := range o.with(undecided) {
		r.Notes = append(r.Notes, answer.Kind+" is undecided: "+answer.Detail)
	}
	findings := o.with(found)
	if len(findings) == 0 {
		return r
	}
	var lines []string
	for _, answer := range findings {
		lines = append(lines, fmt.Sprintf("predicted %s (%s): %s", answer.Kind, probeOf(answer.Kind).basis(), answer.Detail))
	}
	r.Verdict, r.Message = report.Failed, strings.Join(lines, "\n")
	r.File = a.folder.findingFile(o.Type, findings[0].Kind)
	r.Rerun = a.rerun(filepath.Dir(r.File))
	return r
}

// rerun returns the command that runs the findings in a folder.
func (a *auditor) rerun(dir string) string {
	arguments := append(a.suite.Arguments(), dir)
	if a.pkg.Version == "local" {
		arguments = append(arguments, "--provider", a.pkg.Source.String()+"="+a.pkg.Binary)
	}
	return report.Command(arguments...)
}

// A row is one type's answer to a probe.
type row struct{ typeName, detail string }

// rowsOf returns the answers to a probe, by their status.
func rowsOf(p *probe, targets []*target) map[status][]row {
	rows := map[status][]row{}
	for _, t := range targets {
		for _, answer := range t.outcome.Answers {
			if answer.Kind == p.kind {
				rows[answer.Status] = append(rows[answer.Status], row{t.name, answer.Detail})
			}
		}
	}
	return rows
}

// writeTable lists the findings by kind and type, and then counts every probe's answers.
func (a *auditor) writeTable(out io.Writer, targets []*target) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	findings := 0
	for _, p := range probes {
		rows := rowsOf(p, targets)[found]
		findings += len(rows)
		if len(rows) > 0 {
			fmt.Fprintf(w, "\n%s: %s (%s)\n", p.kind, p.title, p.restsOn())
		}
		for _, r := range rows {
			fmt.Fprintf(w, "  %s\t%s\n", r.typeName, r.detail)
		}
	}
	fmt.Fprint(w, "\nkind\tbasis\tfindings\tpassed\tundecided\n")
	for _, p := range probes {
		rows := rowsOf(p, targets)
		fmt.Fprintf(w, "%s\t%s\t%d\t%d\t%d\n", p.kind, p.basis(), len(rows[found]), len(rows[clean]), len(rows[undecided]))
	}
	audited := 0
	for _, t := range targets {
		if t.outcome.NotAudited == "" {
			audited++
		}
	}
	fmt.Fprintf(w, "\n%s\n%s: %d of %d types audited, %d not audited. Findings in %s: %d\n",
		caveat, a.pkg, audited, len(targets), len(targets)-audited, a.folder, findings)
	return w.Flush()
}
