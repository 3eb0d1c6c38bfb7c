package tfconfig

import (
	"fmt"
	"net"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/reapply/reapply/internal/jsonval"
)

// value evaluates an expression to a JSON value. It is not ok if only Terraform can tell.
func value(expr hcl.Expression, ctx *hcl.EvalContext) (v any, ok bool) {
	if expr == nil {
		return nil, false
	}
	evaluated, diags := expr.Value(ctx)
	if diags.HasErrors() {
		return nil, false
	}
	data, err := ctyjson.SimpleJSONValue{Value: evaluated}.MarshalJSON()
	if err != nil {
		return nil, false
	}
	v, err = jsonval.Parse(string(data))
	return v, err == nil
}

func text(expr hcl.Expression, ctx *hcl.EvalContext) string {
	v, _ := value(expr, ctx)
	text, _ := v.(string)
	return text
}

func toCty(v any) cty.Value {
	var converted ctyjson.SimpleJSONValue
	if converted.UnmarshalJSON([]byte(jsonval.Text(v))) != nil {
		return cty.DynamicVal
	}
	return converted.Value
}

// variables reads the root module's variables, and the locals that follow from them without functions.
func (s *scanner) variables(given map[string]any) {
	for _, block := range s.blocks(s.root, "variable", "name") {
		v := &Variable{Required: attribute(block.Body, "default") == nil}
		v.Value, _ = value(attribute(block.Body, "default"), nil)
		for _, name := range []string{"sensitive", "ephemeral"} {
			flag, _ := value(attribute(block.Body, name), nil)
			v.Sensitive = v.Sensitive || flag == true
		}
		s.Variables[block.Labels[0]] = v
	}
	values := map[string]cty.Value{}
	for name, v := range s.Variables {
		for _, pattern := range []string{"terraform.tfvars", "terraform.tfvars.json", "*.auto.tfvars", "*.auto.tfvars.json"} {
			paths, _ := filepath.Glob(filepath.Join(s.root, pattern))
			for _, path := range paths {
				if set, ok := value(attribute(s.parse(path), name), nil); ok {
					v.Value, v.Required = set, false
				}
			}
		}
		if set, ok := given[name]; ok {
			v.Value = set
		}
		values[name] = toCty(v.Value)
	}
	s.values = &hcl.EvalContext{Variables: map[string]cty.Value{"var": cty.ObjectVal(values)}}

	locals := map[string]cty.Value{}
	for known := -1; known < len(locals); {
		known = len(locals)
		s.values.Variables["local"] = cty.ObjectVal(locals)
		for _, block := range s.blocks(s.root, "locals") {
			attributes, _ := block.Body.JustAttributes()
			for name, a := range attributes {
				if v, diags := a.Expr.Value(s.values); !diags.HasErrors() {
					locals[name] = v
				}
			}
		}
	}
}

var bypasses = []string{"http_proxy", "https_proxy", "no_proxy", "custom_ca_bundle", "ec2_metadata_service_endpoint"}

func (s *scanner) providerBlock(dir string, block *hcl.Block, p *Provider) {
	ctx := &hcl.EvalContext{}
	if dir == s.root && s.values != nil {
		ctx = s.values
	}
	if region := text(attribute(block.Body, "region"), ctx); region != "" {
		p.Regions[text(attribute(block.Body, "alias"), nil)] = region
	}
	if profile := text(attribute(block.Body, "profile"), ctx); profile != "" {
		s.Profiles = append(s.Profiles, profile)
	}
	s.checkArguments(block.Body, false, ctx)
}

// checkArguments refuses the arguments by which a provider would leave the proxy out.
func (s *scanner) checkArguments(body hcl.Body, inEndpoints bool, ctx *hcl.EvalContext) {
	attributes, _ := body.JustAttributes()
	for name, a := range attributes {
		v, known := value(a.Expr, ctx)
		var reason string
		switch isEndpoint := inEndpoints || strings.Contains(name, "endpoint") && !strings.HasPrefix(name, "use_"); {
		case known && v == nil:
		case slices.Contains(bypasses, name):
			reason = "would take traffic round reapply's proxy: remove it (a live recording uses your HTTPS_PROXY and AWS_CA_BUNDLE)"
		case isEndpoint && !known:
			reason = "might name a loopback address, which no proxy sees: write it as a literal or a variable"
		case isEndpoint && slices.ContainsFunc(jsonval.Leaves(v), isLoopback):
			reason = "names a loopback address, which no proxy sees: remove it, and record with --endpoint"
		}
		if reason != "" {
			s.errs = append(s.errs, &Error{a.Range.Filename, a.Range.Start.Line, fmt.Sprintf("the provider argument %s %s", name, reason)})
		}
	}
	if native, ok := body.(*hclsyntax.Body); ok {
		for _, block := range native.Blocks {
			s.checkArguments(block.Body, inEndpoints || block.Type == "endpoints" || slices.Contains(block.Labels, "endpoints"), ctx)
		}
	}
}

func isLoopback(leaf jsonval.Match) bool {
	address, _ := leaf.Value.(string)
	if !strings.Contains(address, "://") {
		address = "https://" + address
	}
	u, err := url.Parse(address)
	return err == nil && (strings.EqualFold(u.Hostname(), "localhost") || net.ParseIP(u.Hostname()).IsLoopback())
}

// An Error is a fault at a line of a configuration. File is relative to the root module.
type Error struct {
	File    string
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }
