package suite

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reapply/reapply/internal/feature"
)

// Select reads and lints the features, and returns the scenarios that the options choose. Choosing none is an error.
func Select(o Options) ([]*feature.Scenario, error) {
	o = o.withDefaults()
	name, err := regexp.Compile(o.Name)
	if err != nil {
		return nil, fmt.Errorf("--name: %w", err)
	}
	tags, err := parseTags(o.Tags)
	if err != nil {
		return nil, err
	}
	shard, err := ParseShard(o.Shard)
	if err != nil {
		return nil, err
	}
	scenarios, err := load(o)
	if err != nil {
		return nil, err
	}
	all := len(scenarios)
	scenarios = slices.DeleteFunc(scenarios, func(s *feature.Scenario) bool {
		return !name.MatchString(s.Name) || !tags.match(s.Tags) || !shard.Has(s.Key())
	})
	if len(scenarios) == 0 {
		return nil, fmt.Errorf("no scenario is selected: --name, --tags and --shard leave none of the %d in %s", all, strings.Join(o.Paths, ", "))
	}
	return scenarios, nil
}

var withLine = regexp.MustCompile(`^(.+):(\d{1,9})$`)

// load returns the scenarios at the paths, each once, and every fault that lint finds in their files.
func load(o Options) (scenarios []*feature.Scenario, _ error) {
	vocabulary := vocabularyWith(o.Steps)
	var faults []string
	note := func(err error) {
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			for _, err := range joined.Unwrap() {
				if !slices.Contains(faults, err.Error()) { // a Background's fault is every scenario's
					faults = append(faults, err.Error())
				}
			}
		} else if err != nil {
			faults = append(faults, err.Error())
		}
	}
	taken := map[string]*feature.Scenario{} // by cassette
	for _, path := range o.Paths {
		line := -1
		if m := withLine.FindStringSubmatch(path); m != nil {
			path = m[1]
			line, _ = strconv.Atoi(m[2])
		}
		files, err := featureFiles(path)
		note(err)
		for _, file := range files {
			read, err := feature.Read(file)
			note(err)
			chosen := 0
			for _, s := range read {
				_, err := vocabulary.Script(s)
				note(err)
				if line >= 0 && !s.At(line) {
					continue
				}
				chosen++
				cassette, _ := filepath.Abs(s.Cassette())
				if other := taken[cassette]; other == nil {
					scenarios, taken[cassette] = append(scenarios, s), s
				} else if !sameFile(other.File, s.File) {
					note(fmt.Errorf("%s:%d: the scenario at %s:%d has the same cassette, %s: rename one", s.File, s.Line, other.File, other.Line, s.Cassette()))
				}
			}
			if chosen == 0 && err == nil {
				note(fmt.Errorf("%s:%d: there is no scenario at this line", file, line))
			}
		}
	}
	if len(faults) > 0 {
		return nil, errors.New(strings.Join(faults, "\n"))
	}
	return scenarios, nil
}

func sameFile(a, b string) bool {
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return a == b
}

func featureFiles(path string) ([]string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: no such feature file or folder; `reapply init` writes a first one", path)
	case !info.IsDir() && filepath.Ext(path) != ".feature":
		return nil, fmt.Errorf("%s: the name of a feature file ends in .feature", path)
	case !info.IsDir():
		return []string{filepath.Clean(path)}, nil
	}
	files, err := filesUnder(path, ".feature")
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s: there is no .feature file in this folder", path)
	}
	return files, err
}

// filesUnder lists the files with an extension, leaving out what is hidden.
func filesUnder(dir, extension string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", dir, err)
		case path != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && filepath.Ext(path) == extension:
			files = append(files, filepath.Join(dir, path))
		}
		return nil
	})
	return files, err
}

// A tagFilter is godog's: alternatives divided by commas, each of terms joined by &&, where ~ negates a term.
type tagFilter [][]string

var tagTerm = regexp.MustCompile(`^(~?)\s*@?([^\s@~&|()]+)$`)

func parseTags(text string) (filter tagFilter, _ error) {
	if text == "" {
		return tagFilter{nil}, nil
	}
	for alternative := range strings.SplitSeq(text, ",") {
		var terms []string
		for term := range strings.SplitSeq(alternative, "&&") {
			m := tagTerm.FindStringSubmatch(strings.TrimSpace(term))
			if m == nil {
				return nil, fmt.Errorf("--tags %q: expected tags joined by && (and) or a comma (or), with ~ for not, as in '@a && ~@b'", text)
			}
			terms = append(terms, m[1]+"@"+m[2])
		}
		filter = append(filter, terms)
	}
	return filter, nil
}

func (f tagFilter) match(tags []string) bool {
	return slices.ContainsFunc(f, func(terms []string) bool {
		return !slices.ContainsFunc(terms, func(term string) bool {
			tag, negated := strings.CutPrefix(term, "~")
			return slices.Contains(tags, tag) == negated
		})
	})
}

// A Shard is one part of a suite. What belongs to it depends on nothing but its own key.
type Shard struct{ index, count uint64 }

// ParseShard reads I/N. The empty text is the whole suite.
func ParseShard(text string) (Shard, error) {
	if text == "" {
		return Shard{1, 1}, nil
	}
	i, n, _ := strings.Cut(text, "/")
	index, _ := strconv.ParseUint(i, 10, 32)
	count, err := strconv.ParseUint(n, 10, 32)
	if err != nil || index < 1 || index > count {
		return Shard{}, fmt.Errorf("--shard %s: expected I/N with I from 1 to N, such as 2/4", text)
	}
	return Shard{index, count}, nil
}

// Has reports whether the key belongs to the shard.
func (s Shard) Has(key string) bool {
	sum := sha256.Sum256([]byte(key))
	return binary.BigEndian.Uint64(sum[:])%s.count == s.index-1
}
