package audit

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/reapply/reapply/internal/textfile"
)

// A status is how one probe of one type ended.
type status string

const (
	clean     status = "passed"
	found     status = "finding"
	undecided status = "undecided" // the probe could not be put, or another finding hides its answer
)

// An answer is the result of one probe of one type.
type answer struct {
	Kind   string `json:"kind"`
	Status status `json:"status"`
	Detail string `json:"detail,omitempty"` // what a finding shows as, or why the probe is undecided
}

// An outcome is all that the audit learned about one type.
type outcome struct {
	Type       string        `json:"type"`
	Inputs     string        `json:"inputs"` // a digest of everything that the answers depend on
	NotAudited string        `json:"notAudited,omitempty"`
	Answers    []answer      `json:"answers,omitempty"`
	Duration   time.Duration `json:"duration"` // its share of the scenarios that it was in
}

// with returns the answers that have the given status.
func (o outcome) with(s status) []answer {
	return slices.DeleteFunc(slices.Clone(o.Answers), func(a answer) bool { return a.Status != s })
}

// A folder holds an audit: a folder of findings for each type that has any, and the outcomes.
type folder string

func (f folder) outcomeFile(name string) string {
	return filepath.Join(string(f), "outcomes", name+".json")
}

func (f folder) findingFile(name, kind string) string {
	return filepath.Join(string(f), name, kind+".feature")
}

func (f folder) schemaFile(name string) string {
	return filepath.Join(string(f), name, schemaFolder, "schema.json")
}

// load returns a type's outcome, if it was reached from the same inputs and its findings are still there.
func (f folder) load(name, inputs string) (o outcome, ok bool) {
	text, err := textfile.Read(f.outcomeFile(name), 1<<20)
	if err != nil {
		return outcome{}, false
	}
	if err := json.Unmarshal([]byte(text), &o); err != nil || o.Inputs != inputs {
		return outcome{}, false
	}
	for _, finding := range o.with(found) {
		if _, err := os.Stat(f.findingFile(name, finding.Kind)); err != nil {
			return o, false
		}
	}
	return o, true
}

// save replaces what an earlier audit wrote about the type. The features are by kind.
func (f folder) save(o outcome, features map[string]string) error {
	var errs []error
	remove := func(path string) {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			errs = append(errs, err)
		}
	}
	for _, p := range probes {
		path := f.findingFile(o.Type, p.kind)
		if features[p.kind] != "" {
			errs = append(errs, write(path, features[p.kind]))
		} else {
			remove(path)
		}
	}
	if len(features) == 0 {
		schemaFile := f.schemaFile(o.Type)
		remove(schemaFile)
		// A folder that holds the user's own files stays.
		_ = os.Remove(filepath.Dir(schemaFile))
		_ = os.Remove(filepath.Join(string(f), o.Type))
	}
	text, err := json.MarshalIndent(o, "", "  ")
	errs = append(errs, err)
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return write(f.outcomeFile(o.Type), string(text)+"\n")
}

func write(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return textfile.Replace(path, []byte(text), 0o644)
}
