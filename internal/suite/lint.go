package suite

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/scenario"
	"github.com/reapply/reapply/internal/textfile"
)

// Lint checks features and cassettes without running anything, and returns the number of scenarios.
// Unlike a run, it also reports cassettes that have no scenario.
func Lint(o Options) (int, error) {
	scenarios, err := Select(o)
	if err != nil {
		return 0, err
	}
	errs := []error{lintCassettes(scenarios)}
	owned := map[string]bool{}
	for _, s := range scenarios {
		path, _ := filepath.Abs(s.Cassette())
		owned[path] = true
	}
	for _, path := range o.withDefaults().Paths {
		if withLine.MatchString(path) {
			continue
		}
		files, _ := filesUnder(feature.Cassettes(path), ".yaml") // no folder, no cassettes
		for _, file := range files {
			if absolute, _ := filepath.Abs(file); !owned[absolute] {
				errs = append(errs, fmt.Errorf("%s: no scenario has this cassette: delete it, or rename it after its scenario", file))
			}
		}
	}
	return len(scenarios), errors.Join(errs...)
}

// lintCassettes reports the cassettes that cannot be opened. One that is missing is its scenario's to report.
func lintCassettes(scenarios []*feature.Scenario) error {
	var errs []error
	for _, s := range scenarios {
		if _, err := cassette.Load(s.Cassette()); !errors.Is(err, fs.ErrNotExist) {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

var liveSource = regexp.MustCompile(`(?m)^\s+source: live\s*$`)

// protectLive refuses to replace what only real AWS could give. It reads the text, so that a damaged cassette counts too.
func protectLive(scenarios []*feature.Scenario) error {
	var errs []error
	for _, s := range scenarios {
		if text, err := textfile.Read(s.Cassette(), cassette.MaxSize); err == nil && liveSource.MatchString(text) {
			errs = append(errs, fmt.Errorf("%s was recorded live: --force replaces it all the same", s.Cassette()))
		}
	}
	return errors.Join(errs...)
}

// Prepare is Select, and then checks the cassettes as the mode requires.
func Prepare(o Options) ([]*feature.Scenario, error) {
	scenarios, err := Select(o)
	switch {
	case err != nil:
	case o.Mode == scenario.Replay:
		err = lintCassettes(scenarios)
	case !o.Force && (o.Mode == scenario.RecordEmulator || o.Endpoint != ""):
		err = protectLive(scenarios)
	}
	return scenarios, err
}

// checkFolders reports a mirror that does not exist, which would otherwise look like a missing provider.
func checkFolders(mirrors []string) error {
	for _, mirror := range mirrors {
		if _, err := os.Stat(mirror); err != nil && mirror != "" {
			return fmt.Errorf("--mirror: %w", err)
		}
	}
	return nil
}
