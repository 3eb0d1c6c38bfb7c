package tfvalue

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
)

// A Resource is the attributes of one instance in a state or a plan. Its Name is its address.
type Resource struct {
	Value
	Type    string
	Managed bool
	// Deposed says that it has been replaced, and is yet to be destroyed.
	Deposed bool
	// Dependencies are the addresses, without keys, of all that it takes values from, however indirectly.
	Dependencies []string
	// Planned says that it is from a plan, which does not give its dependencies.
	Planned bool
}

// A Secret is a part of a value that Terraform marks as sensitive.
type Secret struct {
	// Name is its address and path.
	Name  string
	Value any
}

// Secrets returns the strings and numbers in a value that are sensitive.
func (v Value) Secrets() []Secret {
	if !v.Sensitive.Any() {
		return nil
	}
	var secrets []Secret
	for _, leaf := range jsonval.Leaves(v.JSON) {
		if v.Sensitive.At(leaf.At).All() {
			// The path ends at the mark, since the keys below that are secret too.
			secrets = append(secrets, Secret{Name: v.Name + spell(v.Sensitive.Reach(leaf.At)), Value: leaf.Value})
		}
	}
	return secrets
}

// Reach returns as much of a path as leads to a mark.
func (m Marks) Reach(path jsonval.Pointer) jsonval.Pointer {
	for n := range path {
		if m.At(path[:n]).All() {
			return path[:n]
		}
	}
	return path
}

// Texts are the strings in some resources.
type Texts []resourceTexts

type resourceTexts struct {
	Resource
	marked, unmarked string
}

// EverMarked holds the strings that each resource has had marked, by its address. They still count as marked
// when Terraform has dropped the marks, as it does from a resource that it has failed to delete.
type EverMarked map[string]map[string]bool

// Texts adds what the resources mark, and gathers their strings.
func (ever EverMarked) Texts(resources []Resource) Texts {
	var all Texts
	for _, r := range resources {
		if ever[r.Name] == nil {
			ever[r.Name] = map[string]bool{}
		}
		var unmarked []string
		for _, leaf := range jsonval.Leaves(r.JSON) {
			text, _ := leaf.Value.(string)
			if r.Sensitive.At(leaf.At).All() {
				ever[r.Name][text] = true
			} else {
				unmarked = append(unmarked, text)
			}
		}
		all = append(all, resourceTexts{Resource: r, unmarked: strings.Join(unmarked, "\x00")})
	}
	for i := range all {
		all[i].marked = strings.Join(slices.Collect(maps.Keys(ever[all[i].Name])), "\x00")
	}
	return all
}

var (
	instanceKey = regexp.MustCompile(`\[("(?:[^"\\]|\\.)*"|\d+)\]`)
	// purposeless matches the types that make or copy a value, and do not say what it is for.
	purposeless = regexp.MustCompile(`^(random|tls|null|terraform)_`)
)

func (r Resource) dependsOn(other Resource) bool {
	return slices.Contains(r.Dependencies, Block(other.Name))
}

// IsOpen reports whether a text is no secret although some resource marks it, because Terraform shows it
// unmarked in another, such as a bucket whose name is put into an SSM parameter. A resource that may have
// the text from one that marks it proves nothing, since a provider's own copies lose their marks.
func (t Texts) IsOpen(text string) bool {
	var marking, showing []Resource
	for _, r := range t {
		switch {
		case strings.Contains(r.marked, text):
			marking = append(marking, r.Resource)
		case strings.Contains(r.unmarked, text) && !r.Planned && !purposeless.MatchString(r.Type):
			showing = append(showing, r.Resource)
		}
	}
	return slices.ContainsFunc(showing, func(r Resource) bool {
		if r.Managed {
			return !slices.ContainsFunc(marking, r.dependsOn)
		}
		// A state does not give a data source's dependencies.
		return slices.ContainsFunc(marking, func(m Resource) bool { return m.dependsOn(r) })
	})
}

// MarkAt returns marks for a value in which the parts at these paths are marked. Where a path leads
// nowhere, as into a set, the last part that it reaches is marked.
func MarkAt(v any, paths []jsonval.Pointer) Marks {
	var tree any
	for _, path := range paths {
		tree = withMark(tree, v, path)
	}
	return Marks{tree}
}

func withMark(tree, v any, path jsonval.Pointer) any {
	if tree == true || len(path) == 0 {
		return true
	}
	inner, exists := path[:1].Get(v)
	if !exists {
		return true
	}
	// Pointers lead into an object by the same segments as into a list.
	marks, _ := tree.(map[string]any)
	if marks == nil {
		marks = map[string]any{}
	}
	marks[path[0]] = withMark(marks[path[0]], inner, path[1:])
	return marks
}
