package tfconfig

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/tfvalue"
)

// A Resource is a resource block in the root module.
type Resource struct {
	Type, Name string
	// Arguments has tfvalue.Unknown for one that only Terraform can work out, and tfvalue.Sensitive for one that takes a sensitive variable.
	Arguments map[string]any
}

// Address is that of the block.
func (r Resource) Address() string { return r.Type + "." + r.Name }

func (s *scanner) resources() {
	for _, block := range s.blocks(s.root, "resource", "type", "name") {
		r := Resource{Type: block.Labels[0], Name: block.Labels[1], Arguments: map[string]any{}}
		attributes, _ := block.Body.JustAttributes() // It complains of nested blocks, and gives the arguments all the same.
		for name, a := range attributes {
			v, isKnown := value(a.Expr, s.values)
			switch {
			case slices.ContainsFunc(a.Expr.Variables(), s.isSensitive):
				v = tfvalue.Sensitive
			case !isKnown || v == nil && len(a.Expr.Variables()) > 0:
				v = tfvalue.Unknown
			}
			r.Arguments[name] = v
		}
		s.Resources = append(s.Resources, r)
	}
}

func (s *scanner) isSensitive(reference hcl.Traversal) bool {
	if reference.RootName() != "var" || len(reference) < 2 {
		return false
	}
	step, _ := reference[1].(hcl.TraverseAttr)
	return s.Variables[step.Name] != nil && s.Variables[step.Name].Sensitive
}

// ScanResources is Scan, and reads the root module's resources too.
func ScanResources(root Root) (*Config, error) { return scan(root, true) }

// Override returns an override file that gives arguments of a resource other values.
func Override(r Resource, arguments map[string]any) string {
	file := hclwrite.NewEmptyFile()
	body := file.Body().AppendNewBlock("resource", []string{r.Type, r.Name}).Body()
	for _, name := range jsonval.Keys(arguments) {
		body.SetAttributeValue(name, toCty(arguments[name]))
	}
	return string(hclwrite.Format(file.Bytes()))
}
