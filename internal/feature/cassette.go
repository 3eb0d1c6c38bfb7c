package feature

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var notInSlug = regexp.MustCompile(`[^\pL\pM\pN]+`)

// slug is the scenario's name as a file name. A long one is cut, and ends in a digest of the whole.
func (s *Scenario) slug() string {
	const longest = 120
	slug := strings.Trim(notInSlug.ReplaceAllString(strings.ToLower(norm.NFC.String(s.Name)), "-"), "-")
	if len(slug) > longest {
		slug = fmt.Sprintf("%s-%.4x", strings.ToValidUTF8(slug[:longest], ""), sha256.Sum256([]byte(slug)))
	}
	return slug
}

// Cassette returns the path of the scenario's cassette.
func (s *Scenario) Cassette() string { return filepath.Join(Cassettes(s.File), s.slug()+".yaml") }

// Key identifies the scenario by its path under the features folder and its name: the same on every machine.
func (s *Scenario) Key() string {
	_, inside := split(s.File)
	return filepath.ToSlash(filepath.Join(inside, s.slug()))
}

// Cassettes returns the folder that mirrors a feature file, or a folder of them.
func Cassettes(path string) string {
	root, inside := split(path)
	return filepath.Join(root, "cassettes", inside)
}

// split divides path at the nearest features folder above it, else at its own folder.
func split(path string) (root, inside string) {
	start := path
	if filepath.Ext(path) == ".feature" {
		start, inside = filepath.Dir(path), strings.TrimSuffix(filepath.Base(path), ".feature")
	}
	absolute, err := filepath.Abs(start)
	for dir, below := start, inside; err == nil && absolute != filepath.Dir(absolute); absolute = filepath.Dir(absolute) {
		dir = filepath.Join(dir, "..")
		if filepath.Base(absolute) == "features" {
			return dir, below
		}
		below = filepath.Join(filepath.Base(absolute), below)
	}
	return start, inside
}

func checkNames(scenarios []*Scenario) error {
	var errs []error
	lines := map[string]int{}
	for _, s := range scenarios {
		slug := s.slug()
		if slug == "" {
			errs = append(errs, fmt.Errorf("%s:%d: the scenario needs a name with a letter or digit in it, to name its cassette", s.File, s.Line))
		} else if line, taken := lines[slug]; taken {
			errs = append(errs, fmt.Errorf("%s:%d: the scenario on line %d has the same cassette, %s.yaml: rename one", s.File, s.Line, line, slug))
		}
		lines[slug] = s.Line
	}
	return errors.Join(errs...)
}
