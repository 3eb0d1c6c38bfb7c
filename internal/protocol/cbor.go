package protocol

import (
	"encoding/json"
	"reflect"

	"github.com/fxamacker/cbor/v2"

	"github.com/reapply/reapply/internal/jsonval"
)

var cborMode, _ = cbor.DecOptions{
	DefaultMapType:  reflect.TypeFor[map[string]any](),
	MaxNestedLevels: jsonval.MaxDepth,
	TimeTagToAny:    cbor.TimeTagToRFC3339Nano,
}.DecMode() // the options are valid

// decodeCBOR gives the tree that the same data would have as JSON: bytes in base64, and times in RFC 3339.
func decodeCBOR(text string) (any, error) {
	var v any
	if err := cborMode.Unmarshal([]byte(text), &v); err != nil {
		return nil, err
	}
	data, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	return jsonval.Parse(string(data))
}
