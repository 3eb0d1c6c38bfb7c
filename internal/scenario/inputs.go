package scenario

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/schema"
	"github.com/reapply/reapply/internal/traffic"
)

// inputs is a digest of the steps whose effect replay cannot see: their text, their place among
// the actions, and the steps that set the variables which they use.
func (w *World) inputs() string {
	var lines []string
	actions := 0
	for i, step := range w.script.Steps {
		kind := w.script.Kinds[i]
		if kind == Action {
			actions++
		}
		if !kind.unseen() {
			continue
		}
		doc, _ := step.Doc()
		if v, err := jsonval.Parse(doc); err == nil {
			doc = jsonval.Canonical(v)
		}
		lines = append(lines, fmt.Sprint(actions, " ", step.Text), strings.Join(strings.Fields(doc), " "))
		for earlier, name := range w.script.Variables[:i] {
			if slices.Contains(References(step.Text+doc), name) {
				lines = append(lines, w.script.Steps[earlier].Text)
			}
		}
	}
	if lines == nil {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(lines, "\n"))))
}

// UseSchemas puts the schemas at path ahead of all others.
func (w *World) UseSchemas(path string) error {
	set, err := w.settings.OpenSchemas(path)
	if err != nil {
		return setupError{err}
	}
	w.mu.Lock()
	w.setup.schemas = append([]*schema.Set{set}, w.setup.schemas...)
	w.mu.Unlock()
	return nil
}

// ownSchema looks among the scenario's own schemas only.
func (w *World) ownSchema(typeName string) (*schema.Resource, error) {
	w.mu.Lock()
	sets := w.setup.schemas
	w.mu.Unlock()
	for _, set := range sets {
		if resource, err := set.Lookup(typeName); !errors.Is(err, schema.ErrNotFound) {
			return resource, err
		}
	}
	return nil, schema.ErrNotFound
}

func (w *World) lookUpSchema(typeName string) (*schema.Resource, error) {
	if resource, err := w.ownSchema(typeName); !errors.Is(err, schema.ErrNotFound) {
		return resource, err
	}
	set, err := w.settings.Schemas()
	if err != nil {
		return nil, fmt.Errorf("no schema for %s: %w", typeName, err)
	}
	return set.Lookup(typeName)
}

// schemaAtHand returns a type's schema if that takes no download, else nil.
func (w *World) schemaAtHand(typeName string) *schema.Resource {
	lookUp := w.ownSchema
	if w.cloud.emulator != nil {
		lookUp = w.lookUpSchema
	}
	resource, _ := lookUp(typeName)
	return resource
}

// schemaDigests identifies those of the scenario's own schemas that its traffic used.
func (w *World) schemaDigests() map[string]string {
	digests := map[string]string{}
	for _, call := range traffic.Calls(w.log.All()) {
		if resource, err := w.ownSchema(call.In.TypeName); err == nil {
			digests[resource.TypeName] = fmt.Sprintf("%.16s", resource.Digest())
		}
	}
	return digests
}

// staleSchemas fails a replay whose emulator would now follow other schemas than it did when recording.
func (w *World) staleSchemas() error {
	c := w.cloud.cassette
	if c == nil || c.Source != cassette.Emulator {
		return nil
	}
	digests := w.schemaDigests()
	for _, call := range traffic.Calls(w.log.All()) {
		if typeName := call.In.TypeName; c.Schemas[typeName] != digests[typeName] {
			return divergence{"the cassette is stale: the schema of " + typeName + " has changed since it was recorded"}
		}
	}
	return nil
}
