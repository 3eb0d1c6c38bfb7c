package drift_test

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scenario"
	"github.com/reapply/reapply/internal/suite"
	"github.com/reapply/reapply/internal/testbed/testkit"
)

var rewrite = flag.Bool("update", false, "rewrite the golden files")

func TestGoldenBundledSuite(t *testing.T) {
	goldens(t, suite.Options{Paths: []string{"../../features"}, SkipUnavailable: true})
}

func TestGoldenToy(t *testing.T) {
	goldens(t, suite.Options{
		Paths: []string{"testdata/toy.feature"}, Mode: scenario.Emulate,
		Mirrors: []string{testkit.ToyMirror(t)}, Schemas: testkit.ToySchemas(t),
	})
}

// goldens runs each scenario that has a known bug, and compares its explanation with a file in testdata.
// A scenario with no such file must have no explanation.
func goldens(t *testing.T, o suite.Options) {
	o.Terraform = testkit.Terraform(t)
	scenarios, err := suite.Prepare(o)
	if err != nil {
		t.Fatal(err)
	}
	s, err := suite.Open(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	for _, f := range scenarios {
		if !slices.ContainsFunc(f.Steps, func(step feature.Step) bool { return strings.HasPrefix(step.Text, "the known bug ") }) {
			continue
		}
		t.Run(f.Key(), func(t *testing.T) {
			t.Parallel()
			result := s.Run(t.Context(), f)
			if result.Verdict == report.Skipped {
				t.Skip(result.Message)
			}
			if result.Verdict != report.KnownBug {
				t.Fatal(report.Describe(result, false))
			}
			golden(t, filepath.Join("testdata", f.Key()+".txt"), result.Explanation)
		})
	}
}

func golden(t *testing.T, file, got string) {
	t.Helper()
	if *rewrite && got != "" {
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(got+"\n"), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	expect(t, got, strings.TrimSuffix(string(want), "\n"))
}
