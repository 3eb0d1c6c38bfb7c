package scenario

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/suggest"
)

type variable struct {
	value    any
	line     int
	declared bool // by any configuration so far
}

// Reference matches ${var.NAME}.
var Reference = regexp.MustCompile(`\$\{var\.([\pL\pN_-]+)\}`)

// References returns the names of the variables that text refers to.
func References(text string) (names []string) {
	for _, m := range Reference.FindAllStringSubmatch(text, -1) {
		names = append(names, m[1])
	}
	return names
}

// Variable returns the value of a variable that a step has set.
func (w *World) Variable(name string) any {
	if v := w.setup.values[name]; v != nil {
		return v.value
	}
	return nil // lint has refused this
}

// SetVariable gives a variable a JSON value.
func (w *World) SetVariable(name string, value any) {
	earlier := w.setup.values[name]
	w.setup.values[name] = &variable{value: value, line: w.Step().Line, declared: earlier != nil && earlier.declared}
	if !w.script.refersTo(name, w.index) {
		w.setup.untried = &w.script.Steps[w.index]
	}
	if scrub.IsSecretName(name) {
		w.hideVariable(name, value)
	}
}

func (w *World) hideVariable(name string, value any) {
	for _, leaf := range jsonval.Leaves(value) {
		switch v := leaf.Value.(type) {
		case string:
			w.scrubber.Variable(name, v)
		case json.Number:
			if len(v) >= 6 { // a shorter one would match by chance
				w.scrubber.Variable(name, v.String())
			}
		}
	}
}

// derive returns hexadecimal digits that depend only on the scenario and the variable.
func (w *World) derive(name string) string {
	return fmt.Sprintf("%.6x", sha256.Sum256([]byte(w.script.Name+"\n"+name)))
}

// SetUniqueName gives a variable a name that no real resource has: lower-case letters and digits.
func (w *World) SetUniqueName(name string) error {
	value := "reapply" + w.derive(name)
	if w.cloud.real != nil {
		value = "reapply" + strings.ToLower(rand.Text()[:12])
	}
	return w.setRecorded(name, value)
}

// setRecorded sets a variable whose value the cassette keeps. Replay takes it from there.
func (w *World) setRecorded(name, value string) error {
	key := name
	for n := 2; w.setup.names[key] != ""; n++ {
		key = fmt.Sprintf("%s (%d)", name, n)
	}
	if c := w.cloud.cassette; c != nil {
		if value = c.Names[key]; value == "" {
			return divergence{fmt.Sprintf("the cassette has no value for the variable %q", name)}
		}
	}
	w.setup.names[key] = value
	w.SetVariable(name, value)
	return nil
}

// SetSecret gives a variable a password that stays out of cassettes and reports.
// It is random only for a real service, since the emulator's identifiers may depend on it.
func (w *World) SetSecret(name string) {
	value := "Aa1" + w.derive(fmt.Sprint(name, w.Variable(name)))
	if w.cloud.real != nil {
		value = "Aa1" + rand.Text()[:20]
	}
	w.SetVariable(name, value)
	w.scrubber.Variable(name, value)
}

// SetEnv sets an environment variable for Terraform and its providers. TF_VAR_x sets the variable x.
func (w *World) SetEnv(name, value string) {
	if scrub.IsSecretName(name) {
		w.scrubber.Variable(name, value)
	}
	w.setEnv(name, value)
}

func (w *World) setEnv(name, value string) {
	if variable, ok := strings.CutPrefix(name, "TF_VAR_"); ok {
		w.SetVariable(variable, value)
	} else {
		w.setup.env[name] = value
	}
}

// SetRecordedEnv is SetEnv, except that a live recording uses the user's own value and writes this one in its place.
func (w *World) SetRecordedEnv(name, value string) error {
	own := value
	if w.settings.live() {
		if own = os.Getenv(name); own == "" {
			return setupError{fmt.Errorf("a live recording needs your own value of %s: set it in the environment", name)}
		}
	}
	w.scrubber.Rename(own, value, "your value of "+name)
	w.setEnv(name, own)
	return nil
}

// noteVariables marks what the configuration declares, and hides what it calls sensitive.
func (w *World) noteVariables() {
	declared := w.setup.config.Variables
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		if v := w.setup.values[name]; v != nil {
			v.declared = true
		}
		if declared[name].Sensitive {
			w.hideVariable(name, declared[name].Value)
		}
	}
}

func (w *World) declaredVariables() map[string]any {
	values := map[string]any{}
	for name, v := range w.setup.values {
		if w.setup.config != nil && w.setup.config.Variables[name] != nil {
			values[name] = v.value
		}
	}
	return values
}

// unusedVariables catches a misspelt name, with which a scenario would pass without testing its change.
func (w *World) unusedVariables() error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(w.setup.values)) {
		v := w.setup.values[name]
		if !v.declared && !w.script.refersTo(name, 0) && w.setup.config != nil && w.setup.config.Variables[name] == nil {
			errs = append(errs, fmt.Errorf("%s:%d: the configuration declares no variable %q, and no step uses it; %s",
				w.script.File, v.line, name, suggest.Among(name, slices.Sorted(maps.Keys(w.setup.config.Variables)))))
		}
	}
	return errors.Join(errs...)
}

// refersTo reports whether a step from this index on uses a variable, or sets it to an existing resource's id.
func (s Script) refersTo(variable string, from int) bool {
	for i := from; i < len(s.Steps); i++ {
		step := s.Steps[i]
		doc, _ := step.Doc()
		if s.Kinds[i] == Outside && s.Variables[i] == variable || slices.Contains(References(step.Text+doc), variable) {
			return true
		}
	}
	return false
}
