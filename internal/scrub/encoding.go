package scrub

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"html"
	"io"
	"net/url"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/reapply/reapply/internal/jsonval"
)

// An encoding is a form that a value can take inside other text.
type encoding struct {
	piece  finder // finds one encoded value, with its delimiters
	decode func(piece string) (string, error)
	encode func(value string) string
}

var jsonString = encoding{
	piece: findJSONString,
	decode: func(piece string) (value string, err error) {
		if !strings.ContainsFunc(piece, needsDecoding) {
			return piece[1 : len(piece)-1], nil
		}
		parsed, err := jsonval.Parse(piece)
		value, _ = parsed.(string)
		return value, err
	},
	encode: func(value string) string { return jsonval.Text(value) },
}

// needsDecoding holds for what a JSON decoder would refuse or change.
func needsDecoding(r rune) bool { return r == '\\' || r < ' ' || r == utf8.RuneError }

// jsonNumber finds the numbers that are too short to be replaced wherever they stand.
var jsonNumber = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|-?\d[\d.eE+-]*`)

var formValue = encoding{
	piece:  findFormValue,
	decode: func(piece string) (string, error) { return url.QueryUnescape(piece[1:]) },
	encode: func(value string) string { return "=" + url.QueryEscape(value) },
}

var xmlText = encoding{
	piece: findXMLText,
	decode: func(piece string) (string, error) {
		// An XML parser reads a line break as LF, however it is written.
		return html.UnescapeString(strings.ReplaceAll(piece[1:len(piece)-2], "\r\n", "\n")), nil
	},
	encode: func(value string) string {
		var escaped strings.Builder
		_ = xml.EscapeText(&escaped, []byte(value)) // a Builder never fails
		return ">" + escaped.String() + "</"
	},
}

var errNotBase64 = errors.New("not base64")

var base64Text = encoding{
	piece: findBase64,
	decode: func(piece string) (string, error) {
		if len(piece)%4 != 0 { // Most long words end here, at no cost.
			return "", errNotBase64
		}
		value, err := base64.StdEncoding.DecodeString(piece)
		return string(value), err
	},
	encode: func(value string) string { return base64.StdEncoding.EncodeToString([]byte(value)) },
}

// Compressed text is written again as it was, since a provider compares what it reads with what it sent.
// Terraform's base64gzip flushes before it closes, and most other programs do not.
var terraformGzip, plainGzip = gzipText(true), gzipText(false)

func gzipText(flushes bool) encoding {
	encode := func(value string) string {
		var compressed bytes.Buffer
		w := gzip.NewWriter(&compressed)
		_, _ = io.WriteString(w, value) // a Buffer never fails
		if flushes {
			_ = w.Flush()
		}
		_ = w.Close()
		return base64.StdEncoding.EncodeToString(compressed.Bytes())
	}
	decode := func(piece string) (string, error) {
		value, err := gunzip(piece)
		if err == nil && flushes && encode(value) != piece {
			return "", errors.New("not as Terraform writes it")
		}
		return value, err
	}
	return encoding{piece: findGzip, decode: decode, encode: encode}
}

// largestUnzipped bounds compressed text. EC2 takes 16 KiB of user data.
const largestUnzipped = 1 << 20

// gunzip returns the text in base64 of gzip.
func gunzip(piece string) (string, error) {
	r, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(piece)))
	if err != nil {
		return "", err
	}
	data, err := io.ReadAll(io.LimitReader(r, largestUnzipped+1))
	if len(data) > largestUnzipped {
		return "", errors.New("too large")
	}
	return string(data), err
}

// decodeRun returns what a run of base64 holds, decompressed if need be.
func decodeRun(run string) (string, error) {
	if strings.HasPrefix(run, gzipStart) {
		return gunzip(run)
	}
	return base64Text.decode(run)
}
