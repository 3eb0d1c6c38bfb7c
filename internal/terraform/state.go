package terraform

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/provider"
)

// A State is a state file at one moment, with what can be read from it without running Terraform.
type State struct {
	Instances []Instance
	raw       []byte
	shown     *tfjson.State
}

// An Instance is one resource instance in a State.
type Instance struct {
	Address, Type string
	Managed       bool
	Tainted       bool
	Provider      provider.Source // zero for the built-in provider
	Alias         string
	// ID, TypeName and Region are the attributes of those names, where the resource has them.
	ID, TypeName, Region string

	place jsonval.Pointer // in the state file
}

var providerAddress = regexp.MustCompile(`provider\["([^"]+)"\](?:\.([\w-]+))?`)

// ReadState reads a state file. A missing or empty one is an empty state.
func ReadState(path string) (*State, error) {
	raw, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if len(raw) == 0 {
		return &State{}, nil
	}
	var file struct {
		Resources []struct {
			Module, Mode, Type, Name, Provider string
			Instances                          []struct {
				Key             json.RawMessage `json:"index_key"`
				Status, Deposed string
				Attributes      map[string]json.RawMessage
			}
		}
	}
	if err := json.Unmarshal(raw, &file); err != nil {
		return nil, fmt.Errorf("the state is not a Terraform state file: %w", err)
	}
	state := &State{raw: raw}
	for r, resource := range file.Resources {
		base := Instance{
			Address: resource.Type + "." + resource.Name,
			Type:    resource.Type,
			Managed: resource.Mode == "managed",
		}
		if !base.Managed {
			base.Address = "data." + base.Address
		}
		if resource.Module != "" {
			base.Address = resource.Module + "." + base.Address
		}
		base.Provider, base.Alias, err = parseProvider(resource.Provider)
		if err != nil {
			return nil, err
		}
		for n, stored := range resource.Instances {
			i := base
			if key, err := jsonval.Parse(string(stored.Key)); err == nil {
				i.Address += "[" + jsonval.Text(key) + "]"
			}
			if stored.Deposed != "" {
				i.Address += " (deposed)"
			}
			i.Tainted = stored.Status == "tainted"
			i.ID = stringOf(stored.Attributes["id"])
			i.TypeName = stringOf(stored.Attributes["type_name"])
			i.Region = stringOf(stored.Attributes["region"])
			i.place = jsonval.Pointer{"resources", fmt.Sprint(r), "instances", fmt.Sprint(n)}
			state.Instances = append(state.Instances, i)
		}
	}
	return state, nil
}

// parseProvider reads an address such as provider["registry.terraform.io/hashicorp/aws"].west.
// The source is zero for the built-in provider, and for an address in any other form.
func parseProvider(address string) (source provider.Source, alias string, err error) {
	m := providerAddress.FindStringSubmatch(address)
	if m == nil || m[1] == "terraform.io/builtin/terraform" {
		return provider.Source{}, "", nil
	}
	source, err = provider.ParseSource(m[1])
	return source, m[2], err
}

// stringOf returns an attribute's value, or "" if it is absent or is not a string.
func stringOf(attribute json.RawMessage) string {
	var text string
	_ = json.Unmarshal(attribute, &text)
	return text
}

// Equal reports whether two states were read from the same bytes.
func (s *State) Equal(other *State) bool { return bytes.Equal(s.raw, other.raw) }

// WriteWithout writes a copy of the state that lacks one of its instances.
func (s *State) WriteWithout(i Instance, path string) error {
	document, err := jsonval.Parse(string(s.raw))
	if err != nil {
		return err
	}
	found, _ := i.place[:2].Get(document)
	resource, _ := found.(map[string]any)
	instance, _ := i.place.Get(document)
	instances, _ := resource["instances"].([]any)
	resource["instances"] = slices.DeleteFunc(instances, func(other any) bool { return jsonval.Equal(other, instance) })
	return os.WriteFile(path, []byte(jsonval.Text(document)), 0o600)
}

// keepsState reports whether a plan's refresh found nothing to store. A plan file is a zip that holds
// the refreshed state; if that cannot be read, the answer is no.
func keepsState(planFile, stateFile string) bool {
	archive, err := zip.OpenReader(planFile)
	if err != nil {
		return false
	}
	defer archive.Close()
	refreshed, err := fs.ReadFile(archive, "tfstate")
	if err != nil {
		return false
	}
	stored, err := os.ReadFile(stateFile)
	if err != nil {
		return false
	}
	type content struct{ Resources, Outputs json.RawMessage }
	var before, after content
	if err := json.Unmarshal(stored, &before); err != nil {
		return false
	}
	if err := json.Unmarshal(refreshed, &after); err != nil {
		return false
	}
	return jsonval.Text(before) == jsonval.Text(after)
}
