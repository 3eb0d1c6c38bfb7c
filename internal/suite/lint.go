package suite

import (
	"errors"
	"fmt"

	"github.com/reapply/reapply/internal/cloud"
	"github.com/reapply/reapply/internal/feature"
)

// Lint checks the features and cassettes at the paths without running anything, and returns the number of scenarios.
// Unlike a run, it also reports cassettes that have no scenario.
func Lint(paths []string) (int, error) {
	o := Options{Paths: paths}.withDefaults()
	scenarios, err := Select(o)
	if err != nil {
		return 0, err
	}
	cassettes := cassettesOf(scenarios)
	errs := []error{cloud.Choice{}.CheckCassettes(cassettes)}
	for _, orphan := range orphans(o.Paths, cassettes) {
		errs = append(errs, fmt.Errorf("%s: no scenario has this cassette: delete it, or rename it after its scenario", orphan))
	}
	return len(scenarios), errors.Join(errs...)
}

// orphans returns the cassettes that go with the features at the paths, and are not among those owned.
func orphans(paths, owned []string) []string {
	isOwned := map[string]bool{}
	for _, path := range owned {
		isOwned[absolute(path)] = true
	}
	var found []string
	for _, path := range paths {
		if _, line := splitLine(path); line != anyLine {
			continue
		}
		files, _ := filesUnder(feature.Cassettes(path), ".yaml") // With no folder, there are no cassettes.
		for _, file := range files {
			if !isOwned[absolute(file)] {
				found = append(found, file)
			}
		}
	}
	return found
}
