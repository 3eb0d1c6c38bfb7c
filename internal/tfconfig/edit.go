package tfconfig

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/provider"
)

// UseLocalState removes every backend and cloud block at or below dir.
func UseLocalState(dir string) error {
	return remove(dir, "terraform", "backend", "cloud", "state_store")
}

// AllowDestroy removes every prevent_destroy at or below dir, and every `destroy = false`.
// It removes import blocks too, since some versions of Terraform would import something only to destroy it.
func AllowDestroy(dir string) error {
	return errors.Join(remove(dir, "lifecycle", "prevent_destroy", "destroy"), remove(dir, topLevel, "import"))
}

// topLevel is the parent of the blocks that have none.
const topLevel = ""

// remove deletes the named blocks and arguments from each block of the type parent.
func remove(dir, parent string, names ...string) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !IsConfig(path) {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		mentioned := func(name string) bool { return strings.Contains(string(data), name) }
		if !slices.ContainsFunc(names, mentioned) {
			return nil
		}
		if body, ok := parse(path, data).(*hclsyntax.Body); ok {
			blank(data, body, parent == topLevel, parent, names)
		} else {
			data = removeFromJSON(data, parent, names)
		}
		return os.WriteFile(path, data, 0o600)
	})
}

// blank overwrites the named parts of each parent block with spaces, so that everything else keeps its line.
// inParent says whether body itself belongs to such a block.
func blank(data []byte, body *hclsyntax.Body, inParent bool, parent string, names []string) {
	erase := func(name string, r hcl.Range) {
		if !inParent || !slices.Contains(names, name) {
			return
		}
		for i := r.Start.Byte; i < r.End.Byte; i++ {
			if data[i] != '\n' {
				data[i] = ' '
			}
		}
	}
	for name, a := range body.Attributes {
		erase(name, a.Range())
	}
	for _, block := range body.Blocks {
		erase(block.Type, block.Range())
		blank(data, block.Body, block.Type == parent, parent, names)
	}
}

func removeFromJSON(data []byte, parent string, names []string) []byte {
	document, err := jsonval.Parse(string(data))
	if err != nil {
		return data
	}
	edited := jsonval.Map(document, func(v any) any {
		object, _ := v.(map[string]any)
		// In JSON, a block is one object or an array of them.
		bodies, _ := object[parent].([]any)
		for _, body := range append(bodies, object[parent]) {
			fields, _ := body.(map[string]any)
			for _, name := range names {
				delete(fields, name)
			}
		}
		return v
	})
	if root, _ := edited.(map[string]any); parent == topLevel {
		maps.DeleteFunc(root, func(name string, _ any) bool { return slices.Contains(names, name) })
	}
	if jsonval.Equal(edited, document) {
		return data
	}
	return []byte(jsonval.Indented(edited))
}

// Redirect writes the override file that gives the root module's providers of these names their sources.
func Redirect(dir string, names []string, sources map[string]provider.Source) error {
	required := map[string]any{}
	for _, name := range names {
		required[name] = map[string]any{"source": sources[name].String()}
	}
	if len(required) == 0 {
		return nil
	}
	override := map[string]any{"terraform": map[string]any{"required_providers": required}}
	return os.WriteFile(filepath.Join(dir, "reapply_override.tf.json"), []byte(jsonval.Text(override)), 0o600)
}

// RemoveTests deletes the test files that Terraform would read unasked, and whose modules it would fetch.
func RemoveTests(dir string) error {
	var errs []error
	for _, path := range TestFiles(dir, DefaultTests) {
		errs = append(errs, os.Remove(path))
	}
	return errors.Join(errs...)
}
