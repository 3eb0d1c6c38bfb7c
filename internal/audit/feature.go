package audit

import (
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/provider"
)

// schemaFolder holds a type's resource schema, beside its findings.
const schemaFolder = "schema"

// quote writes a step's argument.
func quote(text string) string { return `"` + strings.ReplaceAll(text, `"`, `\"`) + `"` }

// A script is a feature being written, with what its lines are for.
type script struct {
	strings.Builder
	keyword string // of the last step, so that a repeat is written as And
	// owners holds the trial that each line of a configuration, and each check, belongs to.
	owners map[int]*trial
	// applies are the lines of the steps that apply.
	applies []int
}

func newScript() *script { return &script{owners: map[int]*trial{}} }

// lines returns the number of the last line written.
func (s *script) lines() int { return strings.Count(s.String(), "\n") }

func (s *script) step(keyword, text string) {
	written := keyword
	if keyword == s.keyword {
		written = "And"
	}
	s.keyword = keyword
	fmt.Fprintf(s, "    %s %s\n", written, text)
}

func (s *script) apply() {
	s.step("When", "I apply")
	s.applies = append(s.applies, s.lines())
}

func (s *script) docString(language, text string) {
	const fence = `"""`
	fenced := fence + language + "\n" + strings.TrimSpace(text) + "\n" + fence + "\n"
	for line := range strings.Lines(fenced) {
		if line != "\n" {
			s.WriteString("      ")
		}
		s.WriteString(line)
	}
}

// configurations writes one model of each trial into a doc string, with a blank line between them.
func (s *script) configurations(trials []*trial, modelOf func(*trial) model) {
	var texts []string
	line := s.lines() + 1 // of the opening quotes
	for _, tr := range trials {
		text := tr.configuration(modelOf(tr))
		texts = append(texts, text)
		for range strings.Count(text, "\n") + 1 {
			line++
			s.owners[line] = tr
		}
	}
	s.docString("hcl", strings.Join(texts, "\n"))
}

// screeningFeature puts trials of one probe, each of another type, into one scenario.
func screeningFeature(pkg provider.Package, trials []*trial) *script {
	s := newScript()
	fmt.Fprintf(s, "Feature: Audit\n\n  Scenario: %s\n", trials[0].probe.title)
	s.trials(pkg, trials)
	return s
}

// findingFeature writes a trial as a feature that stands alone, with a known bug that shows as the given text.
func findingFeature(pkg provider.Package, tr *trial, shows string) string {
	s := newScript()
	p := tr.probe
	fmt.Fprintf(s, "@audit @%s @%s\nFeature: %s\n", p.basis(), p.kind, tr.name)
	fmt.Fprintf(s, "  A prediction until it is recorded live. It %s.\n", p.restsOn())
	s.WriteString("  The values are generated: put in ones that your account accepts before you record it.\n\n")
	fmt.Fprintf(s, "  Scenario: %s\n", p.title)
	s.step("Given", fmt.Sprintf("the known bug %s shows as %s", quote("audit: "+tr.name+" "+p.kind), quote(shows)))
	s.step("Given", "the schemas in "+quote(schemaFolder))
	s.trials(pkg, []*trial{tr})
	return s.String()
}

// trials writes the steps that run trials of one probe together.
func (s *script) trials(pkg provider.Package, trials []*trial) {
	version := pkg.Version
	if version == "local" {
		version = ">= 0.0.0"
	}
	s.step("Given", fmt.Sprintf("provider %s version %s", quote(pkg.Source.String()), quote(version)))
	imports := trials[0].existing != nil
	if imports {
		s.step("Given", `Terraform version ">= 1.6"`)
	}
	for _, tr := range trials {
		for _, step := range tr.cloud {
			s.step("Given", step)
		}
	}
	s.step("Given", "the configuration:")
	s.configurations(trials, func(tr *trial) model { return tr.before })
	if imports {
		for _, tr := range trials {
			s.step("Given", fmt.Sprintf("an existing %s with its id in variable %s:", quote(tr.typeName), quote(tr.name)))
			s.docString("json", jsonval.Indented(tr.existing))
		}
		s.step("When", "I plan")
	} else {
		s.apply()
	}
	if trials[0].after != nil {
		s.step("When", "I change the configuration to:")
		s.configurations(trials, func(tr *trial) model { return tr.after })
		s.apply()
	}
	for _, tr := range trials {
		for _, step := range tr.checks {
			s.step("Then", step)
			s.owners[s.lines()] = tr
		}
	}
	if !imports { // To Terraform, an import is itself a change.
		s.step("Then", "I expect no changes")
	}
}

func (tr *trial) configuration(m model) string {
	file := hclwrite.NewEmptyFile()
	root := file.Body()
	if tr.existing != nil {
		root.AppendNewBlock("variable", []string{tr.name})
		root.AppendNewline()
		block := root.AppendNewBlock("import", nil).Body()
		block.SetAttributeTraversal("to", hcl.Traversal{hcl.TraverseRoot{Name: tr.name}, hcl.TraverseAttr{Name: "this"}})
		block.SetAttributeTraversal("id", hcl.Traversal{hcl.TraverseRoot{Name: "var"}, hcl.TraverseAttr{Name: tr.name}})
		root.AppendNewline()
	}
	resource := root.AppendNewBlock("resource", []string{tr.name, "this"}).Body()
	for _, key := range jsonval.Keys(m) {
		a := tr.attributes.child(key)
		resource.SetAttributeRaw(a.name, a.tokens(m[key]))
	}
	if tr.ignored != nil {
		var names []hclwrite.Tokens
		for _, name := range tr.ignored {
			names = append(names, hclwrite.TokensForIdentifier(name))
		}
		lifecycle := resource.AppendNewBlock("lifecycle", nil).Body()
		lifecycle.SetAttributeRaw("ignore_changes", hclwrite.TokensForTuple(names))
	}
	return string(hclwrite.Format(file.Bytes()))
}
