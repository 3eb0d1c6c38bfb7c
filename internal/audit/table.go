package audit

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/suite"
)

const caveat = "Every finding is a prediction of the emulator until it is recorded live with `reapply record`."

// result gives an outcome to the usual reports: a type with findings fails, and one that is not audited is skipped.
func (a *auditor) result(o outcome) report.Result {
	r := report.Result{
		Feature: "Audit of " + a.provider(), Name: o.Type, File: a.folder.outcomeFile(o.Type), Line: 1, Tags: []string{"@audit"},
		Verdict: report.Passed, Source: "emulator", Providers: []string{a.provider()}, Duration: o.Duration,
		Terraform: a.suite.Terraform.Name + " " + a.suite.Terraform.Version.String(),
	}
	if o.NotAudited != "" {
		r.Verdict, r.Message = report.Skipped, "not audited: "+o.NotAudited
		return r
	}
	for _, answer := range o.with(undecided) {
		r.Notes = append(r.Notes, answer.Kind+" is undecided: "+answer.Detail)
	}
	var lines []string
	for _, answer := range o.with(found) {
		lines = append(lines, fmt.Sprintf("predicted %s (%s): %s", answer.Kind, probeOf(answer.Kind).basis(), answer.Detail))
	}
	if lines != nil {
		r.Verdict, r.Message = report.Failed, strings.Join(lines, "\n")
		r.File = a.folder.findingFile(o.Type, o.with(found)[0].Kind)
		arguments := []string{"run", "--emulate", filepath.Dir(r.File)}
		if a.pkg.Version == "local" {
			arguments = append(arguments, "--provider", a.pkg.Source.String()+"="+a.pkg.Binary)
		}
		r.Rerun = suite.Command(arguments...)
	}
	return r
}

// writeTable lists the findings by kind and type, and then counts every probe's answers.
func (a *auditor) writeTable(out io.Writer, outcomes []outcome) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	counts := map[string]map[status]int{}
	findings, audited := 0, 0
	for _, p := range probes {
		counts[p.kind] = map[status]int{}
		for _, o := range outcomes {
			for _, answer := range o.Answers {
				if answer.Kind != p.kind {
					continue
				}
				if counts[p.kind][answer.Status]++; answer.Status != found {
					continue
				}
				if findings++; counts[p.kind][found] == 1 {
					fmt.Fprintf(w, "\n%s: %s (%s)\n", p.kind, p.title, p.restsOn())
				}
				fmt.Fprintf(w, "  %s\t%s\n", o.Type, answer.Detail)
			}
		}
	}
	fmt.Fprint(w, "\nkind\tbasis\tfindings\tpassed\tundecided\n")
	for _, p := range probes {
		fmt.Fprintf(w, "%s\t%s\t%d\t%d\t%d\n", p.kind, p.basis(), counts[p.kind][found], counts[p.kind][clean], counts[p.kind][undecided])
	}
	for _, o := range outcomes {
		if o.NotAudited == "" {
			audited++
		}
	}
	fmt.Fprintf(w, "\n%s\n%s: %d of %d types audited, %d not audited. Findings in %s: %d\n",
		caveat, a.provider(), audited, len(outcomes), len(outcomes)-audited, a.folder, findings)
	return w.Flush()
}
