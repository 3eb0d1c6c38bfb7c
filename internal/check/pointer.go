package check

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/schema"
	"github.com/reapply/reapply/internal/suggest"
	"github.com/reapply/reapply/internal/tfvalue"
)

// canHave refuses a pointer at which nothing could ever be, since a check for absence would always hold.
// It goes by the schema if one is at hand, and by the properties that the resource was created or read with.
func (r Resource) canHave(pointer jsonval.Pointer) error {
	if r.Schema != nil {
		if err := fitsSchema(pointer, r.Schema); err != nil {
			return err
		}
	}
	for _, call := range r.Calls {
		text := call.In.DesiredState
		if described := call.Out.ResourceDescription; described != nil {
			text = described.Properties
		}
		properties, _ := jsonval.Parse(text) // Other calls have none.
		if err := fitsProperties(pointer, r.TypeName, properties); err != nil {
			return err
		}
	}
	return nil
}

// fitsSchema catches a name that its object does not have, where the schema lists all of that object's names.
func fitsSchema(pointer jsonval.Pointer, resource *schema.Resource) error {
	for n, name := range pointer {
		parent := resource.Root.At(pointer[:n])
		if parent == nil || len(parent.Properties) == 0 {
			continue
		}
		mayHaveOthers := len(parent.OneOf)+len(parent.AnyOf)+len(parent.AllOf)+len(parent.PatternProperties) > 0
		if mayHaveOthers && n > 0 {
			continue
		}
		if resource.Root.At(pointer[:n+1]) == nil {
			names := slices.Sorted(maps.Keys(parent.Properties))
			return fmt.Errorf("%s has no property %s; %s", resource.TypeName, pointer[:n+1], suggest.Among(name, names))
		}
	}
	return nil
}

// fitsProperties catches the mistakes that the properties of one resource can show.
func fitsProperties(pointer jsonval.Pointer, typeName string, properties any) error {
	return cmp.Or(fitsSpelling(pointer, typeName, properties), fitsLists(pointer, properties))
}

// fitsSpelling catches a property that is spelt as Terraform's attribute.
func fitsSpelling(pointer jsonval.Pointer, typeName string, properties any) error {
	if len(pointer) == 0 {
		return nil
	}
	name, _ := tfvalue.Field(properties, pointer[0])
	if name != "" && name != pointer[0] {
		return fmt.Errorf("%s has no property %s; did you mean %s?", typeName, pointer[:1], name)
	}
	return nil
}

var listItem = regexp.MustCompile(`^(\d+|\*|-)$`)

// fitsLists catches a pointer that steps over a list.
func fitsLists(pointer jsonval.Pointer, properties any) error {
	for n, segment := range pointer {
		parent, rest := pointer[:n], pointer[n:]
		for _, found := range parent.Find(properties) {
			_, isList := found.Value.([]any)
			if isList && !listItem.MatchString(segment) {
				return fmt.Errorf("%s is a list: name an item by its index, or all of them as in %s/*%s", parent, parent, rest)
			}
		}
	}
	return nil
}
