package scenario

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/schema"
	"github.com/reapply/reapply/internal/suggest"
	"github.com/reapply/reapply/internal/traffic"
)

// checkPointer refuses a pointer at which nothing could ever be, since a check for absence would always hold.
// It goes by the schema if one is at hand, and by the properties that the resource was created or read with.
func (d directory) checkPointer(resource traffic.Resource, pointer jsonval.Pointer) error {
	if s := d.world.schemaAtHand(resource.TypeName); s != nil {
		if err := fitsSchema(pointer, s); err != nil {
			return err
		}
	}
	for _, call := range about(d.calls, resource) {
		text := call.In.DesiredState
		if described := call.Out.ResourceDescription; described != nil {
			text = described.Properties
		}
		properties, _ := jsonval.Parse(text) // other calls have none
		if err := fitsProperties(pointer, resource.TypeName, properties); err != nil {
			return err
		}
	}
	return nil
}

func fitsSchema(pointer jsonval.Pointer, resource *schema.Resource) error {
	for n := range pointer {
		parent := resource.Root.At(pointer[:n])
		if parent == nil || len(parent.Properties) == 0 || len(parent.OneOf)+len(parent.AnyOf)+len(parent.AllOf)+len(parent.PatternProperties) > 0 && n > 0 {
			continue
		}
		if resource.Root.At(pointer[:n+1]) == nil {
			return fmt.Errorf("%s has no property %s; %s", resource.TypeName, pointer[:n+1], suggest.Among(pointer[n], slices.Sorted(maps.Keys(parent.Properties))))
		}
	}
	return nil
}

var listItem = regexp.MustCompile(`^(\d+|\*|-)$`)

// fitsProperties catches a property spelt as Terraform's attribute, and a pointer that steps over a list.
func fitsProperties(pointer jsonval.Pointer, typeName string, properties any) error {
	names := jsonval.Keys(properties)
	if len(pointer) > 0 && !slices.Contains(names, pointer[0]) {
		for _, name := range names {
			if strings.EqualFold(name, strings.ReplaceAll(pointer[0], "_", "")) {
				return fmt.Errorf("%s has no property %s; did you mean %s?", typeName, pointer[:1], name)
			}
		}
	}
	for n, segment := range pointer {
		for _, parent := range pointer[:n].Find(properties) {
			if _, isList := parent.Value.([]any); isList && !listItem.MatchString(segment) {
				return fmt.Errorf("%s is a list: name an item by its index, or all of them as in %s/*%s", pointer[:n], pointer[:n], pointer[n:])
			}
		}
	}
	return nil
}
