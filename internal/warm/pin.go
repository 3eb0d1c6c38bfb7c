package warm

import (
	"context"
	"errors"
	"maps"
	"time"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"github.com/zclconf/go-cty/cty/msgpack"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/provider"
)

var generators = map[string]bool{"hashicorp/random": true, "hashicorp/time": true, "hashicorp/tls": true}

// Generates reports whether a provider's resources are values that it makes up. A Pinner has a say in those.
func Generates(source provider.Source) bool { return generators[source.String()] }

// Attributes are those of a resource, as JSON values.
type Attributes = map[string]any

// A Creation is the create of a resource whose provider Generates.
type Creation struct {
	Source provider.Source
	Type   string
	// Arguments are those that the configuration sets.
	Arguments Attributes
	// Sensitive names the attributes that the provider calls so.
	Sensitive []string
}

// A Pinner decides what values are generated in a scenario.
type Pinner interface {
	// Pin returns the attributes that a create is to give. It may call generate for the provider's own,
	// which are nil if the provider refuses. Those then stand, whatever Pin returns.
	Pin(c Creation, generate func() Attributes) (Attributes, error)
	// SkipsWaits reports whether a time_sleep is to take no time.
	SkipsWaits() bool
}

// PinWith gives a pinner the creates from now until the scenario ends.
func (p *Pool) PinWith(pinner Pinner) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.pinner = pinner
}

// These fields are the same in protocols 5 and 6.
const (
	typeNameField, priorField, plannedField, resourceConfigField = 1, 2, 3, 4 // of a request to apply
	newStateField, diagnosticsField                              = 1, 3       // of its reply
	msgpackField, jsonField                                      = 1, 2       // of a value
	severityField, errorSeverity                                 = 1, 1       // of a diagnostic
)

// applyPinned serves ApplyResourceChange for a provider that Generates.
func (r *relay) applyPinned(ctx context.Context, proc *process, method string, request message, pinner Pinner) (message, error) {
	typeName := string(request.get(typeNameField))
	skips := typeName == "time_sleep" && pinner.SkipsWaits()
	prior, planned := decodeValue(request.get(priorField)), decodeValue(request.get(plannedField))
	switch {
	case skips && planned.IsNull():
		return withField(newStateField, request.get(plannedField)), nil
	case !prior.IsNull() || planned.IsNull():
		return proc.call(ctx, method, request)
	}

	known := knownAttributes(planned)
	var reply message
	var callErr error
	generate := func() Attributes {
		if skips {
			return Attributes{"id": time.Now().UTC().Format(time.RFC3339)}
		}
		reply, callErr = proc.call(ctx, method, request)
		return generatedIn(reply, known)
	}
	creation := Creation{Source: r.pkg.Source, Type: typeName, Arguments: knownAttributes(decodeValue(request.get(resourceConfigField)))}
	maps.DeleteFunc(creation.Arguments, func(_ string, value any) bool { return value == nil })
	schema, _, err := r.schemas.reply(ctx, proc, schemaMethods[proc.protocol])
	if err != nil {
		return nil, err
	}
	creation.Sensitive = sensitiveAttributes(schema, typeName)

	pinned, err := pinner.Pin(creation, generate)
	if reply != nil || callErr != nil || err != nil {
		return reply, errors.Join(callErr, err)
	}
	r.pool.postponeExpiry(pinned)
	for name := range planned.Type().AttributeTypes() {
		if _, isKnown := known[name]; !isKnown {
			known[name] = pinned[name]
		}
	}
	return withField(newStateField, withField(jsonField, message(jsonval.Text(known)))), nil
}

func withField(number protowire.Number, value message) message {
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), value)
}

// decodeValue reads a resource's value without its schema. One that cannot be read is null.
func decodeValue(encoded message) cty.Value {
	data := encoded.get(msgpackField)
	shape, err := msgpack.ImpliedType(data)
	if err != nil || !shape.IsObjectType() {
		return cty.NullVal(cty.EmptyObject)
	}
	value, err := msgpack.Unmarshal(data, shape)
	if err != nil {
		return cty.NullVal(cty.EmptyObject)
	}
	return value
}

// knownAttributes returns those that have nothing unknown in them.
func knownAttributes(resource cty.Value) Attributes {
	known := Attributes{}
	if resource.IsNull() {
		return known
	}
	for name, value := range resource.AsValueMap() {
		if data, err := (ctyjson.SimpleJSONValue{Value: value}).MarshalJSON(); err == nil {
			known[name], _ = jsonval.Parse(string(data))
		}
	}
	return known
}

// generatedIn returns the attributes in a reply that were not known before, or nil if the create failed.
func generatedIn(reply message, known Attributes) Attributes {
	for f := range reply.fields() {
		if f.number == diagnosticsField && string(f.value.get(severityField)) == string(message{errorSeverity}) {
			return nil
		}
	}
	state := decodeValue(reply.get(newStateField))
	if state.IsNull() {
		return nil
	}
	generated := knownAttributes(state)
	for name := range known {
		delete(generated, name)
	}
	return generated
}

func sensitiveAttributes(schema message, typeName string) []string {
	const resourcesField, entryValueField, blockField, attributesField, sensitiveField = 2, 2, 2, 2, 7
	var names []string
	for resource := range schema.fields() {
		if resource.number != resourcesField || string(resource.value.get(nameField)) != typeName {
			continue
		}
		for f := range resource.value.get(entryValueField).get(blockField).fields() {
			if f.number == attributesField && f.value.get(sensitiveField) != nil {
				names = append(names, string(f.value.get(nameField)))
			}
		}
	}
	return names
}
