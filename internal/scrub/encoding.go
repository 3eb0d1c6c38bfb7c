package scrub

import (
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"html"
	"net/url"
	"regexp"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
)

// An encoding is a form that a value can take inside other text.
type encoding struct {
	piece  *regexp.Regexp // matches one encoded value, with its delimiters
	decode func(piece string) (string, error)
	encode func(value string) string
}

var jsonString = encoding{
	piece: regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"`),
	decode: func(piece string) (value string, err error) {
		err = json.Unmarshal([]byte(piece), &value)
		return value, err
	},
	encode: func(value string) string { return jsonval.Text(value) },
}

var formValue = encoding{
	piece:  regexp.MustCompile(`=[^&=\s"]+`),
	decode: func(piece string) (string, error) { return url.QueryUnescape(piece[1:]) },
	encode: func(value string) string { return "=" + url.QueryEscape(value) },
}

var xmlText = encoding{
	piece:  regexp.MustCompile(`>[^<>]+</`),
	decode: func(piece string) (string, error) { return html.UnescapeString(piece[1 : len(piece)-2]), nil },
	encode: func(value string) string {
		var escaped strings.Builder
		_ = xml.EscapeText(&escaped, []byte(value)) // a Builder never fails
		return ">" + escaped.String() + "</"
	},
}

var base64Text = encoding{
	piece: regexp.MustCompile(`[A-Za-z0-9+/]{8,}={0,2}`),
	decode: func(piece string) (string, error) {
		value, err := base64.StdEncoding.DecodeString(piece)
		return string(value), err
	},
	encode: func(value string) string { return base64.StdEncoding.EncodeToString([]byte(value)) },
}
