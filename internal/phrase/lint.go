package phrase

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/scenario"
	"github.com/reapply/reapply/internal/suggest"
)

// A Vocabulary is the built-in steps, and the patterns of a user's own.
type Vocabulary struct {
	Own []*regexp.Regexp
}

// find returns the definition of a step. For a user's own step, that is nil.
func (v Vocabulary) find(step feature.Step) (found *Definition, args Args, matches int) {
	for _, d := range BuiltIn() {
		// A number fits wherever a variable can stand.
		if a, ok := d.Match(step, func(string) any { return 0 }); ok {
			found, args, matches = d, a, matches+1
		}
	}
	if slices.ContainsFunc(v.Own, func(own *regexp.Regexp) bool { return own.MatchString(step.Text) }) {
		matches++
	}
	return found, args, matches
}

// Script checks a scenario without running it. Each error begins with file:line.
func (v Vocabulary) Script(s *feature.Scenario) (scenario.Script, error) {
	n := len(s.Steps)
	script := scenario.Script{Scenario: s, Kinds: make([]scenario.Kind, n), Variables: make([]string, n), Providers: make([]provider.Source, n)}
	var errs []error
	fault := func(line int, err error) {
		if err != nil {
			errs = append(errs, fmt.Errorf("%s:%d: %w", s.File, line, err))
		}
	}
	for _, line := range s.Prose {
		if _, _, matches := v.find(line); matches > 0 {
			fault(line.Line, errors.New("this looks like a step, but Gherkin reads it as description: check the spelling of its keyword, and of the Scenario: above it"))
		}
	}
	configured, bugs := false, 0
	for i, step := range s.Steps {
		d, args, matches := v.find(step)
		switch {
		case matches == 0:
			fault(step.Line, v.undefined(step.Text))
			continue
		case matches > 1:
			fault(step.Line, errors.New("more than one definition matches this step"))
			continue
		case d == nil:
			continue
		}
		fault(step.Line, d.lint(s, step, args, script.Variables[:i]))
		script.Kinds[i], script.Variables[i] = d.Kind, args.variableSet()
		script.Providers[i], _ = provider.ParseSource(args.Text("SOURCE"))
		configured = configured || strings.Contains(d.Phrase, "the configuration")
		switch {
		case d.Kind == scenario.Action && !configured && len(errs) == 0:
			fault(step.Line, errors.New("there is no configuration yet: give one with the step `the configuration:`"))
		case d.Kind == scenario.FailsWith && len(errs) == 0 && (i == 0 || script.Kinds[i-1] != scenario.Action && script.Kinds[i-1] != scenario.FailsWith):
			fault(step.Line, errors.New("`it fails with` must come straight after the action that fails"))
		case args.Has("REFERENCE"):
			if bugs++; bugs > 1 || slices.Contains(script.Kinds, scenario.Action) {
				fault(step.Line, errors.New("a scenario has one known bug at most, named before its first action"))
			}
		}
	}
	if len(errs) == 0 && !slices.Contains(script.Kinds, scenario.Action) {
		fault(s.Line, errors.New("the scenario has no action, such as `I apply`, so it would test nothing"))
	}
	return script, errors.Join(errs...)
}

// variableSet returns the name of the variable that a step sets, or "".
func (a Args) variableSet() string {
	if a.Says("environment variable") {
		if name, ok := strings.CutPrefix(a.Text("NAME"), "TF_VAR_"); ok {
			return name
		}
	} else if a.Says("variable") {
		return a.Text("NAME")
	}
	return ""
}

var (
	straight = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", `"`, "’", `"`, "\u00a0", " ")
	choice   = regexp.MustCompile(`\([^)]*\)`)
	optional = regexp.MustCompile(`\[[^\]]*\]`)
)

func (v Vocabulary) undefined(text string) error {
	if fixed := straight.Replace(text); fixed != text {
		if _, _, matches := v.find(feature.Step{Text: fixed}); matches > 0 {
			return fmt.Errorf("the step has curly quotes or a no-break space, as word processors write them; retype it as: %s", fixed)
		}
	}
	phrases := map[string]string{}
	for _, d := range BuiltIn() {
		for option := range strings.SplitSeq(strings.Trim(choice.FindString(d.Phrase), "()"), "|") {
			spelt := choice.ReplaceAllLiteralString(d.Phrase, option)
			phrases[quoted.ReplaceAllString(optional.ReplaceAllString(spelt, ""), `""`)] = spelt
		}
	}
	if nearest := suggest.Nearest(quoted.ReplaceAllString(text, `""`), slices.Sorted(maps.Keys(phrases))); nearest != "" {
		return fmt.Errorf("undefined step: %s\n  did you mean: %s", text, phrases[nearest])
	}
	return fmt.Errorf("undefined step: %s\n  `reapply steps` lists them all", text)
}

func (d *Definition) lint(s *feature.Scenario, step feature.Step, a Args, variables []string) error {
	_, hasDoc := step.Doc()
	switch {
	case d.takesDoc() && !hasDoc:
		return errors.New(`this step needs a doc string: text between two lines of """`)
	case step.Argument != nil && (!d.takesDoc() || step.Argument.DataTable != nil):
		return errors.New("this step takes no doc string or table, and would ignore it")
	}
	text := step.Text
	if d.Kind == scenario.Outside || d.Phrase == "the state:" {
		text += a.Doc
	}
	for _, name := range scenario.References(text) {
		if !slices.Contains(variables, name) {
			known := slices.DeleteFunc(slices.Clone(variables), func(v string) bool { return v == "" })
			return fmt.Errorf("no earlier step sets the variable %q; %s", name, suggest.Among(name, known))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(a.raw)) {
		if err := a.lint(s, name); err != nil {
			return err
		}
	}
	if d.Lint != nil {
		return d.Lint(a)
	}
	return nil
}

var (
	typeName = regexp.MustCompile(`^[\w-]+::[\w-]+::[\w-]+$`)
	patchOps = []string{"add", "remove", "replace", "move", "copy", "test"}
)

// lint checks an argument by what its name implies.
func (a Args) lint(s *feature.Scenario, name string) (err error) {
	text := a.Text(name)
	if strings.TrimSpace(text) == "" && name != "VALUE" {
		return fmt.Errorf("the %s is empty", strings.ReplaceAll(name, "_", "."))
	}
	oneOf := func(allowed []string) error {
		if slices.Contains(allowed, text) {
			return nil
		}
		return fmt.Errorf("there is no operation %q; %s", text, suggest.Among(text, allowed))
	}
	switch name {
	case "JSON":
		return CheckJSON(a.expandJSON(a.raw[name]))
	case "REGEXP":
		_, err = a.Regexp()
	case "POINTER":
		_, err = jsonval.ParsePointer(text)
	case "SOURCE":
		_, err = provider.ParseSource(text)
	case "CONSTRAINT":
		_, err = version.NewConstraint(text)
	case "ADDR_PATH", "OTHER_PATH":
		_, _, err = scenario.SplitAttribute(text)
	case "OP":
		return oneOf(patchOps)
	case "OPERATION":
		return oneOf(cloudcontrol.Operations)
	case "TYPE":
		if !typeName.MatchString(text) {
			return fmt.Errorf("%q is not a Cloud Control type, such as AWS::Logs::LogGroup", text)
		}
	case "PATH":
		if _, err := os.Stat(s.Resolve(text)); err != nil && len(scenario.References(a.raw[name])) == 0 {
			return fmt.Errorf("there is no %s: a path is relative to the feature file", s.Resolve(text))
		}
	}
	return err
}

// CheckJSON says what is wrong with text as JSON.
func CheckJSON(text string) error {
	if _, err := jsonval.Parse(text); err != nil {
		if _, straightErr := jsonval.Parse(straight.Replace(text)); straightErr == nil {
			return errors.New(`the JSON has curly quotes or a no-break space, as word processors write them: retype them as "`)
		}
		return fmt.Errorf("this is not JSON: %w", err)
	}
	return nil
}
