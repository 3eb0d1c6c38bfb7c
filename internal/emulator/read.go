package emulator

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
)

func (c *call) get() (cloudcontrol.Output, *refusal) {
	r, no := c.existing()
	if no != nil {
		return cloudcontrol.Output{}, no
	}
	r.latest.finish()
	return cloudcontrol.Output{
		TypeName:            c.in.TypeName,
		ResourceDescription: &cloudcontrol.ResourceDescription{Identifier: r.identifier, Properties: jsonval.Text(r.model)},
	}, nil
}

// existing runs the read handler.
func (c *call) existing() (*resource, *refusal) {
	identifier, r, no := c.find()
	if r == nil && no == nil {
		no = &refusal{"ResourceNotFoundException",
			handlerFailed(c.in.TypeName, c.notFound(identifier), "NotFound", digest(c.region.name, c.in.TypeName, identifier))}
	}
	return r, no
}

func (c *call) notFound(identifier string) string {
	return "Resource of type '" + c.in.TypeName + "' with identifier '" + identifier + "' was not found."
}

func handlerFailed(typeName, message, code, token string) string {
	return typeName + " Handler returned status FAILED: " + message + " (HandlerErrorCode: " + code + ", RequestToken: " + token + ")"
}

// list gives only the properties of the primary identifier, which is all that every service gives.
func (c *call) list() (out cloudcontrol.Output, no *refusal) {
	var wanted map[string]any
	if c.in.ResourceModel != "" {
		if wanted, no = parseModel("ResourceModel", c.in.ResourceModel); no != nil {
			return out, no
		}
	}
	var identifiers []string
	for identifier, r := range c.resources() {
		if agrees(r.model, wanted) {
			identifiers = append(identifiers, identifier)
		}
	}
	identifiers, next, no := c.page(identifiers)
	out = cloudcontrol.Output{TypeName: c.in.TypeName, ResourceDescriptions: []cloudcontrol.ResourceDescription{}, NextToken: next}
	for _, identifier := range identifiers {
		r, properties := c.resources()[identifier], map[string]any{}
		r.latest.finish()
		for _, p := range c.schema.PrimaryIdentifier {
			if v, ok := p.Get(r.model); ok {
				set(properties, p, v)
			}
		}
		out.ResourceDescriptions = append(out.ResourceDescriptions, cloudcontrol.ResourceDescription{Identifier: identifier, Properties: jsonval.Text(properties)})
	}
	return out, no
}

func agrees(model, wanted map[string]any) bool {
	for key, v := range wanted {
		if !jsonval.Equal(model[key], v) {
			return false
		}
	}
	return true
}

// page sorts keys and returns those that the call asks for. A token names the last key given, so
// that writes between two pages make the second neither skip nor repeat anything.
func (c *call) page(keys []string) (page []string, next string, no *refusal) {
	const mark = "after "
	slices.Sort(keys)
	if c.in.NextToken != "" {
		text, err := base64.StdEncoding.DecodeString(c.in.NextToken)
		last, ok := strings.CutPrefix(string(text), mark)
		if err != nil || !ok {
			return nil, "", invalid("The NextToken is not one that %s gave", c.operation)
		}
		keys = slices.DeleteFunc(keys, func(key string) bool { return key <= last })
	}
	size := pageSize
	if c.in.MaxResults != nil {
		size = *c.in.MaxResults
	}
	if len(keys) <= size {
		return keys, "", nil
	}
	return keys[:size], base64.StdEncoding.EncodeToString([]byte(mark + keys[size-1])), nil
}
