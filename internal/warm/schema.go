package warm

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"weak"

	"google.golang.org/protobuf/encoding/protowire"
)

// Field numbers are the same in protocols 5 and 6.
const (
	nameField           = 1 // a map entry's key, and a metadata entry's type_name
	capabilitiesField   = 6 // of the schema reply
	schemaOptionalField = 2 // of the capabilities
)

// The fields of each reply that have an entry for every resource, data source, ephemeral resource, list or action.
var (
	schemaTypeFields = []protowire.Number{2, 3, 8, 9, 11}
	typeFields       = map[string][]protowire.Number{
		"GetSchema":                  schemaTypeFields,
		"GetProviderSchema":          schemaTypeFields,
		"GetResourceIdentitySchemas": {1},
		"GetMetadata":                {3, 4, 6, 7, 9},
	}
	schemaMethods = map[int]string{5: "/tfplugin5.Provider/GetSchema", 6: "/tfplugin6.Provider/GetProviderSchema"}
)

// schemas holds the replies in which a binary describes itself.
type schemas struct {
	turn    chan struct{} // held while asking, so that workers that start together ask once
	replies sync.Map      // full method name → message
}

// shared has each binary's schemas for as long as a relay of any pool uses them.
var shared = struct {
	sync.Mutex
	byBinary map[string]weak.Pointer[schemas]
}{byBinary: map[string]weak.Pointer[schemas]{}}

func schemasOf(binary string) *schemas {
	shared.Lock()
	defer shared.Unlock()
	s := shared.byBinary[binary].Value()
	if s == nil {
		s = &schemas{turn: make(chan struct{}, 1)}
		shared.byBinary[binary] = weak.Make(s)
	}
	return s
}

// reply returns a method's whole reply, and reports whether it had to ask proc.
func (s *schemas) reply(ctx context.Context, proc *process, method string) (reply message, asked bool, err error) {
	if known, ok := s.replies.Load(method); ok {
		return known.(message), false, nil
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return nil, false, ctx.Err()
	}
	if known, ok := s.replies.Load(method); ok {
		return known.(message), false, nil
	}
	if reply, err = proc.call(ctx, method, nil); err == nil {
		s.replies.Store(method, reply)
	}
	return reply, true, err
}

// prime makes a new process fit for use. Unless a provider declares the schema call optional, each process must get one.
func (s *schemas) prime(ctx context.Context, proc *process) error {
	method := schemaMethods[proc.protocol]
	schema, asked, err := s.reply(ctx, proc, method)
	optional := slices.Equal(schema.get(capabilitiesField).get(schemaOptionalField), message{1})
	if err == nil && !asked && !optional {
		_, err = proc.call(ctx, method, nil)
	}
	if err != nil {
		return fmt.Errorf("asking for its schema: %w", err)
	}
	return nil
}

// selection is the set of type names that Terraform sees. Nil is all of them.
type selection map[string]bool

// selectTypes selects all types when one is unknown, so that Terraform can suggest the nearest.
func selectTypes(schema message, types []string) selection {
	if types == nil {
		return nil
	}
	selected, missing := selection{}, selection{}
	for _, name := range types {
		selected[name], missing[name] = true, true
	}
	for f := range schema.fields() {
		if slices.Contains(schemaTypeFields, f.number) {
			delete(missing, string(f.value.get(nameField)))
		}
	}
	if len(missing) > 0 {
		return nil
	}
	return selected
}

// trim drops the entries of types that are not selected, and keeps all else byte for byte.
func (s selection) trim(reply message, typeFields []protowire.Number) message {
	if s == nil {
		return reply
	}
	var trimmed message
	for f := range reply.fields() {
		if !slices.Contains(typeFields, f.number) || s[string(f.value.get(nameField))] {
			trimmed = append(trimmed, f.whole...)
		}
	}
	return trimmed
}
