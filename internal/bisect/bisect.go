// Package bisect finds the provider release at which a scenario's verdict changes.
package bisect

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"

	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/suite"
)

// Options say which scenario to run, and on which releases.
type Options struct {
	Suite    suite.Options // must select one scenario
	Source   string
	From, To string
}

// A bisection is one scenario and the releases to run it on.
type bisection struct {
	options  suite.Options
	scenario *feature.Scenario
	source   provider.Source
	releases []string
}

// Run prints each release that it tries and its conclusion. It reports whether it placed a change at one release.
func Run(ctx context.Context, o Options) (placed bool, err error) {
	b := bisection{options: o.Suite}
	if strings.Contains(o.Source, "=") {
		return false, fmt.Errorf("--provider: expected a source alone, such as hashicorp/awscc, found %q; --from and --to give the versions", o.Source)
	}
	if b.source, err = provider.ParseSource(o.Source); err != nil {
		return false, fmt.Errorf("--provider: %w", err)
	}
	from, to, err := parseRange(o.From, o.To)
	if err != nil {
		return false, err
	}
	if b.scenario, err = selectOne(o.Suite); err != nil {
		return false, err
	}
	if b.releases, err = b.releasesIn(ctx, from, to); err != nil {
		return false, err
	}
	fmt.Fprintf(o.Suite.Out, "%s: %d releases of %s from %s to %s\n\n", b.scenario.Name, len(b.releases), b.source, from, to)
	found, err := search(len(b.releases), func(i int) (report.Verdict, error) { return b.try(ctx, b.releases[i]) })
	if err != nil {
		return false, err
	}
	b.conclude(o.Suite.Out, found)
	return found.changes() && found.high == found.low+1, nil
}

func parseRange(fromText, toText string) (from, to *version.Version, err error) {
	if from, err = version.NewVersion(fromText); err != nil {
		return nil, nil, fmt.Errorf("--from: expected a version such as 1.7.0, found %q", fromText)
	}
	if to, err = version.NewVersion(toText); err != nil {
		return nil, nil, fmt.Errorf("--to: expected a version such as 1.7.0, found %q", toText)
	}
	if !from.LessThan(to) {
		return nil, nil, fmt.Errorf("expected --from to be an earlier release than --to, found %s and %s", from, to)
	}
	return from, to, nil
}

func selectOne(o suite.Options) (*feature.Scenario, error) {
	scenarios, err := suite.Select(o)
	if err != nil {
		return nil, err
	}
	if len(scenarios) != 1 {
		var list strings.Builder
		for _, s := range scenarios {
			fmt.Fprintf(&list, "\n  %s:%d  %s", s.File, s.Line, s.Name)
		}
		return nil, fmt.Errorf("expected one scenario, found %d. Choose one with FEATURE:LINE or --name:%s", len(scenarios), list.String())
	}
	return scenarios[0], nil
}

// releasesIn lists both ends, whether or not they can be had, and the releases between them that are not prereleases.
func (b bisection) releasesIn(ctx context.Context, from, to *version.Version) ([]string, error) {
	s, err := suite.Open(ctx, b.options)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	all, err := s.Finder.Versions(ctx, b.source)
	between := slices.DeleteFunc(all, func(text string) bool {
		v := version.Must(version.NewVersion(text))
		return v.Prerelease() != "" || !v.GreaterThan(from) || !v.LessThan(to)
	})
	return slices.Concat([]string{from.String()}, between, []string{to.String()}), err
}

// try runs the scenario on one release and prints the verdict.
func (b bisection) try(ctx context.Context, release string) (report.Verdict, error) {
	o := b.options
	o.Providers, o.SkipUnavailable = []string{b.source.String() + "=" + release}, true
	s, err := suite.Open(ctx, o)
	if err != nil {
		return "", err
	}
	defer s.Close()
	result := report.Result{Verdict: report.Skipped}
	if _, err := s.Finder.Find(ctx, b.source, release, ""); err != nil {
		result.Message = err.Error()
	} else {
		result = s.Run(ctx, b.scenario)
	}
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	verdict, why := result.Verdict, gist(result.Message)
	switch {
	case verdict == report.Diverged:
		verdict, why = unknown, "diverged from the cassette (--emulate needs none): "+why
	case verdict == report.Skipped:
		verdict = unknown
	case !slices.Contains(result.Providers, b.source.String()+" "+release):
		verdict, why = unknown, "the scenario did not run "+b.source.String()+": "+cmp.Or(why, "it used "+strings.Join(result.Providers, ", "))
	case verdict != report.Failed:
		why = ""
	}
	fmt.Fprintln(o.Out, strings.TrimSpace(fmt.Sprintf("%-10s %-10s %s", release, verdict, why)))
	if o.Verbose && result.Name != "" || len(result.Notes) > 0 {
		fmt.Fprintf(o.Out, "%s\n\n", report.Describe(result, o.Verbose))
	}
	return verdict, nil
}

// gist puts a message on one line. Of a long one it keeps both ends, since an error's cause comes last.
func gist(message string) string {
	const end = 100
	line := []rune(strings.Join(strings.Fields(message), " "))
	if len(line) > 2*end {
		return string(line[:end]) + " … " + string(line[len(line)-end:])
	}
	return string(line)
}

func (b bisection) conclude(out io.Writer, s span) {
	if s.low >= s.high {
		fmt.Fprintf(out, "\nNo change can be placed: fewer than two releases of %s gave a verdict.\n", b.source)
		return
	}
	low, high := b.releases[s.low], b.releases[s.high]
	if !s.changes() {
		fmt.Fprintf(out, "\nNo change: the verdict is %q at both %s and %s.\n", s.verdicts[s.low], low, high)
		return
	}
	fmt.Fprintf(out, "\nThe verdict changes from %q to %q ", s.verdicts[s.low], s.verdicts[s.high])
	if between := b.releases[s.low+1 : s.high]; len(between) > 0 {
		fmt.Fprintf(out, "after %s and by %s. Where is unknown, because no verdict came from %s.\n", low, high, strings.Join(between, ", "))
		return
	}
	fmt.Fprintf(out, "at %s %s. The release before it, of those available, is %s.\n", b.source, high, low)
}
