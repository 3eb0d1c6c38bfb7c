package audit

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/hashicorp/terraform-exec/tfexec"
	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/schema"
	"github.com/reapply/reapply/internal/suggest"
)

// A target is one resource type under audit.
type target struct {
	name       string // the provider's, such as awscc_logs_log_group
	typeName   string // Cloud Control's, or "" if no resource schema goes with it
	attributes *attribute
	schema     *schema.Resource
	base       model // the minimal one

	outcome  outcome
	features map[string]string // of its findings, by kind
	symptoms []symptom         // that its findings account for
}

func (t *target) address() string { return t.name + ".this" }

// selectTargets pairs the provider's resource types with resource schemas, and keeps those that a glob
// matches by either name. With no glob it keeps all.
func selectTargets(resources map[string]*tfjson.Schema, typeNames, globs []string) ([]*target, error) {
	var all []*target
	names, paired := slices.Sorted(maps.Keys(resources)), pairings(typeNames)
	for _, name := range names {
		_, rest, _ := strings.Cut(name, "_")
		t := &target{name: name, attributes: objectOf(resources[name].Block.Attributes)}
		if found := paired[squash(rest)]; len(found) == 1 {
			t.typeName = found[0]
		}
		all = append(all, t)
	}
	if len(globs) == 0 {
		return all, nil
	}
	chosen := map[*target]bool{}
	for _, glob := range globs {
		if _, err := path.Match(glob, ""); err != nil {
			return nil, fmt.Errorf("expected a type or a glob such as \"awscc_logs_*\", found %q: %w", glob, err)
		}
		matches := func(name string) bool { ok, _ := path.Match(glob, name); return ok }
		found := false
		for _, t := range all {
			if matches(t.name) || matches(t.typeName) {
				chosen[t], found = true, true
			}
		}
		if !found {
			return nil, fmt.Errorf("no resource type of the provider matches %q; %s", glob, suggest.Among(glob, names))
		}
	}
	return slices.DeleteFunc(all, func(t *target) bool { return !chosen[t] }), nil
}

// pairings gives the types that a squashed name may stand for: A::Service::Thing is servicething, or else thing.
func pairings(typeNames []string) map[string][]string {
	long, short := map[string][]string{}, map[string][]string{}
	for _, typeName := range typeNames {
		_, rest, _ := strings.Cut(typeName, "::")
		_, thing, _ := strings.Cut(rest, "::")
		long[squash(rest)] = append(long[squash(rest)], typeName)
		short[squash(thing)] = append(short[squash(thing)], typeName)
	}
	maps.Copy(short, long)
	return short
}

// prepare loads the type's schema and writes its minimal model. An error says why it cannot be audited.
func (t *target) prepare(schemas *schema.Set) (err error) {
	if t.typeName == "" {
		return fmt.Errorf("found no resource schema whose type name goes with %s", t.name)
	}
	if t.schema, err = schemas.Lookup(t.typeName); err != nil {
		return err
	}
	if !t.schema.Supports("create") || !t.schema.Supports("read") {
		return fmt.Errorf("expected create and read handlers in the schema of %s, found %q", t.typeName, t.schema.Handlers)
	}
	t.matchReservedNames()
	t.base, err = t.minimal()
	return err
}

// matchReservedNames follows properties whose names Terraform keeps for itself to the attributes that
// stand for them, such as Id to widget_id and Provider to provider_name.
func (t *target) matchReservedNames() {
	spare := maps.Clone(t.attributes.fields)
	for _, key := range keysOf(t.schema.Root) {
		delete(spare, squash(key))
	}
	for _, reserved := range []string{"id", "provider"} {
		for _, key := range slices.Sorted(maps.Keys(spare)) {
			if a := spare[key]; strings.HasSuffix(a.name, "_"+reserved) || strings.HasPrefix(a.name, reserved+"_") {
				delete(t.attributes.fields, key)
				t.attributes.fields[reserved] = a
			}
		}
	}
}

// places lists the properties that can be set, shallowest first, to a depth of four objects.
func (t *target) places() []jsonval.Pointer {
	var found []jsonval.Pointer
	level := []jsonval.Pointer{nil}
	for range 4 {
		var next []jsonval.Pointer
		for _, parent := range level {
			for _, key := range keysOf(t.schema.Root.At(parent)) {
				p := parent.Child(key)
				a := t.attributes.at(p)
				if a == nil || t.schema.Root.At(p) == nil || among(t.schema.ReadOnly, p) {
					continue
				}
				found = append(found, p)
				if a.shape == listShape || a.shape == setShape {
					p, a = p.Child("*"), a.element
				}
				if a.shape == objectShape && t.schema.Root.At(p) != nil {
					next = append(next, p)
				}
			}
		}
		level = next
	}
	return found
}

// describeResources asks Terraform for the schemas of a provider's resource types.
func describeResources(ctx context.Context, terraform string, pkg provider.Package) (map[string]*tfjson.Schema, error) {
	dir, err := os.MkdirTemp("", "reapply-audit-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	quoted := func(text string) []byte { return hclwrite.TokensForValue(cty.StringVal(text)).Bytes() }
	source := quoted(pkg.Source.String())
	for name, text := range map[string][]byte{
		"main.tf":  fmt.Appendf(nil, "terraform {\nrequired_providers {\naudited = { source = %s }\n}\n}\n", source),
		"cli.tfrc": fmt.Appendf(nil, "provider_installation {\ndev_overrides {\n%s = %q\n}\n}\n", source, filepath.Dir(pkg.Binary)),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o600); err != nil {
			return nil, err
		}
	}
	tf, err := tfexec.NewTerraform(dir, terraform)
	if err != nil {
		return nil, err
	}
	if err := tf.SetEnv(map[string]string{
		"TF_CLI_CONFIG_FILE": filepath.Join(dir, "cli.tfrc"), "CHECKPOINT_DISABLE": "1",
		"HOME": dir, "PATH": os.Getenv("PATH"), "TMPDIR": os.TempDir(), "TMP": os.TempDir(),
	}); err != nil {
		return nil, err
	}
	described, err := tf.ProvidersSchema(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the schema of provider %s %s: %w", pkg.Source, pkg.Version, err)
	}
	for _, address := range pkg.Source.Addresses() {
		if found := described.Schemas[address]; found != nil && len(found.ResourceSchemas) > 0 {
			return found.ResourceSchemas, nil
		}
	}
	return nil, fmt.Errorf("provider %s %s has no resource types", pkg.Source, pkg.Version)
}
