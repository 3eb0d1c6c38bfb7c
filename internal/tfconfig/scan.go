// Package tfconfig copies Terraform configurations and reads from them what a scenario must know before Terraform runs.
//
// It passes over what it cannot parse, since Terraform reports that better.
package tfconfig

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"

	"github.com/reapply/reapply/internal/provider"
)

// A Config is what Scan found in a root module and all that it calls.
type Config struct {
	Providers map[provider.Source]*Provider
	// Redirected are the root module's provider names whose source is not the one that Terraform would assume.
	Redirected []string
	// Variables are the root module's, by name.
	Variables map[string]*Variable
	Outputs   []string
	Profiles  []string

	HasModules, HasRemoteModules, HasImports bool
	// Text is every file, joined.
	Text string
}

// A Provider is one provider's use in a Config.
type Provider struct {
	Constraints []string
	Locked      string            // the version in .terraform.lock.hcl
	Types       []string          // of resources, data sources and the like
	Regions     map[string]string // by alias, where a provider block names one
}

// A Variable is a declared input.
type Variable struct {
	Sensitive bool
	// Required says that it has no default, and no tfvars file sets it.
	Required bool
	// Value is the scenario's, else that in a tfvars file, else the default.
	Value any
}

var configFile = regexp.MustCompile(`^[^.].*\.(tf|tofu)(\.json)?$`)

// IsConfig reports whether Terraform or OpenTofu reads a file of this name as configuration.
func IsConfig(path string) bool { return configFile.MatchString(filepath.Base(path)) }

// Scan reads the configuration in dir. The root module's providers named in sources get that source.
// It refuses provider arguments that would get round the proxy.
func Scan(dir string, values map[string]any, sources map[string]provider.Source) (*Config, error) {
	s := newScanner(dir, sources)
	s.variables(values)
	s.module(dir)
	for _, block := range s.blocks(dir, "output", "name") {
		s.Outputs = append(s.Outputs, block.Labels[0])
	}
	var manifest struct{ Modules []struct{ Dir string } }
	if data, err := os.ReadFile(filepath.Join(dir, ".terraform", "modules", "modules.json")); err == nil && json.Unmarshal(data, &manifest) == nil {
		for _, m := range manifest.Modules {
			s.module(filepath.Join(dir, m.Dir))
		}
	}
	for _, block := range blocks(s.parse(filepath.Join(dir, ".terraform.lock.hcl")), "provider", "source") {
		if source, err := provider.ParseSource(block.Labels[0]); err == nil && s.Providers[source] != nil {
			s.Providers[source].Locked = text(attribute(block.Body, "version"), nil)
		}
	}
	return &s.Config, errors.Join(s.errs...)
}

type scanner struct {
	Config
	root    string
	sources map[string]provider.Source
	values  *hcl.EvalContext // of the root module
	seen    map[string]bool
	bodies  map[string]hcl.Body
	errs    []error
}

func newScanner(root string, sources map[string]provider.Source) *scanner {
	return &scanner{
		Config: Config{Providers: map[provider.Source]*Provider{}, Variables: map[string]*Variable{}},
		root:   filepath.Clean(root), sources: sources, seen: map[string]bool{}, bodies: map[string]hcl.Body{},
	}
}

func (s *scanner) parse(path string) hcl.Body {
	if s.bodies[path] == nil {
		s.bodies[path] = hcl.EmptyBody()
		if data, err := os.ReadFile(path); err == nil {
			name, _ := filepath.Rel(s.root, path)
			s.bodies[path] = parse(name, data)
			s.Text += string(data) + "\n"
		}
	}
	return s.bodies[path]
}

func parse(name string, data []byte) hcl.Body {
	var file *hcl.File
	if strings.HasSuffix(name, ".json") {
		file, _ = hcljson.Parse(data, name)
	} else {
		file, _ = hclsyntax.ParseConfig(data, name, hcl.InitialPos)
	}
	return file.Body
}

// blocks returns the top-level blocks of one type in all of a module's files.
func (s *scanner) blocks(dir, kind string, labels ...string) (found hcl.Blocks) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if IsConfig(entry.Name()) {
			found = append(found, blocks(s.parse(filepath.Join(dir, entry.Name())), kind, labels...)...)
		}
	}
	return found
}

func blocks(body hcl.Body, kind string, labels ...string) hcl.Blocks {
	content, _, _ := body.PartialContent(&hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{{Type: kind, LabelNames: labels}}})
	return content.Blocks
}

func attribute(body hcl.Body, name string) hcl.Expression {
	content, _, _ := body.PartialContent(&hcl.BodySchema{Attributes: []hcl.AttributeSchema{{Name: name}}})
	if a := content.Attributes[name]; a != nil {
		return a.Expr
	}
	return nil
}

func (s *scanner) module(dir string) {
	if dir = filepath.Clean(dir); s.seen[dir] {
		return
	}
	s.seen[dir] = true
	use := s.requirements(dir)

	var resources hcl.Blocks
	for _, kind := range []string{"resource", "data", "ephemeral", "action"} {
		resources = append(resources, s.blocks(dir, kind, "type", "name")...)
	}
	for _, check := range s.blocks(dir, "check", "name") {
		resources = append(resources, blocks(check.Body, "data", "type", "name")...)
	}
	for _, block := range resources {
		name, _, _ := strings.Cut(block.Labels[0], "_")
		if expr := attribute(block.Body, "provider"); expr != nil {
			if traversal, diags := hcl.AbsTraversalForExpr(expr); !diags.HasErrors() {
				name = traversal.RootName()
			}
		}
		p := use(name)
		p.Types = append(p.Types, block.Labels[0])
	}
	for _, block := range s.blocks(dir, "provider", "name") {
		s.providerBlock(dir, block, use(block.Labels[0]))
	}
	s.HasImports = s.HasImports || len(s.blocks(dir, "import")) > 0
	for _, block := range s.blocks(dir, "module", "name") {
		s.HasModules = true
		if source := text(attribute(block.Body, "source"), nil); strings.HasPrefix(source, "./") || strings.HasPrefix(source, "../") {
			s.module(filepath.Join(dir, source))
		} else if source != "" {
			s.HasRemoteModules = true
		}
	}
}

// requirements notes a module's required_providers, and returns a function that finds a provider by its name there.
func (s *scanner) requirements(dir string) func(name string) *Provider {
	sources, constraints := map[string]string{}, map[string]string{}
	for _, settings := range s.blocks(dir, "terraform") {
		for _, block := range blocks(settings.Body, "required_providers") {
			attributes, _ := block.Body.JustAttributes()
			for name, a := range attributes {
				constraints[name] = text(a.Expr, nil)
				pairs, _ := hcl.ExprMap(a.Expr)
				for _, pair := range pairs {
					switch text(pair.Key, nil) {
					case "source":
						sources[name] = text(pair.Value, nil)
					case "version":
						constraints[name] = text(pair.Value, nil)
					}
				}
			}
		}
	}
	use := func(name string) *Provider {
		source, err := provider.ParseSource(cmp.Or(sources[name], name))
		if given, ok := s.sources[name]; ok && dir == s.root && given != source {
			source, err = given, nil
			s.Redirected = append(s.Redirected, name)
		}
		if err != nil || source.Type == "terraform" { // wrong, or built in
			return &Provider{Regions: map[string]string{}}
		}
		if s.Providers[source] == nil {
			s.Providers[source] = &Provider{Regions: map[string]string{}}
		}
		return s.Providers[source]
	}
	for name, constraint := range constraints {
		if p := use(name); constraint != "" {
			p.Constraints = append(p.Constraints, constraint)
		}
	}
	return use
}
