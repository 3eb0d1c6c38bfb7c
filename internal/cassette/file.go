// Package cassette records a scenario's traffic with go-vcr, and replays it by meaning.
package cassette

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/schema"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/textfile"
	"github.com/reapply/reapply/internal/traffic"
)

const (
	// format is the version of the files that Save writes. Load must open every earlier one.
	format = 2
	// MaxSize is the most bytes in a cassette.
	MaxSize = 64 << 20
)

// A Source is where a cassette's answers came from.
type Source string

// The sources.
const (
	Live     Source = "live"
	Emulator Source = "emulator"
	Endpoint Source = "endpoint"
	// Both has Cloud Control from the emulator, and all else from an endpoint.
	Both Source = "emulator and endpoint"
)

// HasEmulator reports whether Cloud Control's answers came from the emulator.
func (s Source) HasEmulator() bool { return s == Emulator || s == Both }

// A Cassette is one scenario's scrubbed traffic.
type Cassette struct {
	Info
	Segments []Segment

	format    int
	numbering *scrub.Numbering // only of a new recording
}

// IsFormat1 reports whether the cassette lacks all that Info says format 1 does, the account of each request,
// and the values that providers generate.
func (c *Cassette) IsFormat1() bool { return c.format == 1 }

// Info says how a cassette was made.
type Info struct {
	Source    Source              `yaml:"source"`
	Server    string              `yaml:"server,omitempty"` // what an endpoint calls itself
	Recorded  string              `yaml:"recorded"`
	Terraform string              `yaml:"terraform"`
	Providers map[string][]string `yaml:"providers,omitempty"` // each source's versions, in order of use
	Region    string              `yaml:"region"`
	Account   string              `yaml:"account"`
	Names     map[string]string   `yaml:"names,omitempty"`   // unique names, and ids of existing resources, by variable
	Inputs    string              `yaml:"inputs,omitempty"`  // digest of the steps whose effect replay cannot see
	Schemas   map[string]string   `yaml:"schemas,omitempty"` // digests of the scenario's own schemas, by type

	// Format 1 has none of the rest.
	Profiles   map[string]string         `yaml:"profiles,omitempty"`   // the account of each AWS profile
	Accounts   map[string]string         `yaml:"accounts,omitempty"`   // checks of the hidden ids that the scenario spells out
	Secrets    scrub.Placeholders        `yaml:"secrets,omitempty"`    // every placeholder of a found secret
	Files      map[string]string         `yaml:"files,omitempty"`      // digests of the files that outside scripts name
	Properties map[string]schema.Outline `yaml:"properties,omitempty"` // the names in each type's schema
	Modules    map[string]string         `yaml:"modules,omitempty"`    // the version of each remote module
	Times      []time.Time               `yaml:"times,omitempty"`      // what timestamp() gave before the first apply, the second, and so on
	Learned    []string                  `yaml:"learned,omitempty"`    // the types of which the emulator had learned from evidence
	MadeUp     []string                  `yaml:"made_up,omitempty"`    // the values that are new in each run
}

// A Place is where in a scenario traffic happens.
type Place struct {
	Step       string `yaml:"step"`
	Occurrence int    `yaml:"occurrence"`
	// Changes counts the earlier steps that changed the cloud without passing through the cassette.
	Changes int `yaml:"outside_changes,omitempty"`
}

// A Segment is the traffic of one step.
type Segment struct {
	Place
	Exchanges []traffic.Exchange
}

// document is a go-vcr cassette with one more key. Version comes last, so a file that lacks it was cut short.
type document struct {
	Header       header        `yaml:"reapply"`
	Interactions []interaction `yaml:"interactions"`
	Version      int           `yaml:"version"`
}

type header struct {
	Format   int `yaml:"format"`
	Info     `yaml:",inline"`
	Segments []span `yaml:"segments"`
}

// A span takes the next Count interactions.
type span struct {
	Place `yaml:",inline"`
	Count int `yaml:"interactions"`
}

// interaction is go-vcr's with a sender and a destination, less the duration and the second copy of a form.
type interaction struct {
	For     string `yaml:"for,omitempty"`
	Request struct {
		Method  string               `yaml:"method"`
		URL     string               `yaml:"url"`
		To      protocol.Destination `yaml:"to,flow,omitempty"`
		Headers http.Header          `yaml:"headers,flow,omitempty"`
		Body    scalar               `yaml:"body,omitempty"`
	} `yaml:"request"`
	Response struct {
		Code    int         `yaml:"code"`
		Headers http.Header `yaml:"headers,flow,omitempty"`
		Body    scalar      `yaml:"body,omitempty"`
	} `yaml:"response"`
}

// A scalar is text that keeps every byte: one with line breaks is quoted, not written as a block
// whose white space an editor might trim.
type scalar string

func (s scalar) MarshalYAML() (any, error) {
	if text := string(s); strings.Contains(text, "\n") && text == strings.ToValidUTF8(text, "") {
		return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text}, nil
	}
	return string(s), nil
}

// Save writes the cassette to path, whole or not at all.
func (c *Cassette) Save(path string) error {
	doc := document{Header: header{Format: format, Info: c.Info}, Version: 1}
	for _, segment := range c.Segments {
		doc.Header.Segments = append(doc.Header.Segments, span{segment.Place, len(segment.Exchanges)})
		for _, e := range segment.Exchanges {
			i := interaction{For: e.For}
			i.Request.Method = e.Request.Method
			i.Request.URL = e.Request.URL.String()
			i.Request.To = e.Request.To
			i.Request.Headers = e.Request.Header
			i.Request.Body = scalar(e.Request.Body)
			i.Response.Code = e.Response.Status
			i.Response.Headers = e.Response.Header
			i.Response.Body = scalar(e.Response.Body)
			doc.Interactions = append(doc.Interactions, i)
		}
	}
	buf := bytes.NewBufferString("# Written by `reapply record`. To change it, record again.\n")
	enc := yaml.NewEncoder(buf)
	enc.SetIndent(2)
	if err := errors.Join(enc.Encode(doc), enc.Close()); err != nil {
		return err
	}
	if buf.Len() > MaxSize {
		return fmt.Errorf("the cassette would be larger than the limit of %d MiB: split the scenario", MaxSize>>20)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return textfile.Replace(path, buf.Bytes(), 0o644)
}

var (
	conflictMarker = regexp.MustCompile(`^(<{7} |={7}\n?$|>{7} )`)
	formatLine     = regexp.MustCompile(`(?m)^reapply:\s*\n\s+format: (\d+)`)
	lastLine       = regexp.MustCompile(`^version: 1\s*$`)
	yamlLine       = regexp.MustCompile(`^yaml: (?:unmarshal errors:\s+)?line (\d+):`)
)

// Load reads a cassette. A missing one gives an error that is fs.ErrNotExist.
func Load(path string) (*Cassette, error) {
	text, err := textfile.Read(path, MaxSize)
	if err != nil {
		return nil, err
	}
	lines := slices.Collect(strings.Lines(text))
	if i := slices.IndexFunc(lines, conflictMarker.MatchString); i >= 0 {
		return nil, fmt.Errorf("%s:%d: merge-conflict markers: take one side whole, or record again", path, i+1)
	}
	if m := formatLine.FindStringSubmatch(text); m != nil {
		if n, err := strconv.Atoi(m[1]); err != nil || n > format {
			return nil, fmt.Errorf("%s: format %s is newer than this reapply reads (%d): upgrade reapply", path, m[1], format)
		}
	}
	if !slices.ContainsFunc(lines, lastLine.MatchString) {
		return nil, fmt.Errorf("%s:%d: cut short, or not a cassette: restore it, or record again", path, 1+strings.Count(text, "\n"))
	}
	var doc document
	if err := yaml.Unmarshal([]byte(text), &doc); err != nil {
		return nil, yamlError(path, err)
	}
	if doc.Header.Format < 1 || doc.Header.Format > format {
		return nil, fmt.Errorf("%s: not written by `reapply record`: record again", path)
	}
	c, err := assemble(doc)
	if err != nil {
		return nil, fmt.Errorf("%s: %w: restore it, or record again", path, err)
	}
	return c, nil
}

func yamlError(path string, err error) error {
	if m := yamlLine.FindStringSubmatch(err.Error()); m != nil {
		return fmt.Errorf("%s:%s:%s", path, m[1], strings.TrimPrefix(err.Error(), m[0]))
	}
	return fmt.Errorf("%s: %w", path, err)
}

// assemble divides a document's interactions among its steps.
func assemble(doc document) (*Cassette, error) {
	var exchanges []traffic.Exchange
	for _, i := range doc.Interactions {
		exchange, err := i.exchange()
		if err != nil {
			return nil, err
		}
		exchanges = append(exchanges, exchange)
	}
	c := &Cassette{Info: doc.Header.Info, format: doc.Header.Format}
	for _, span := range doc.Header.Segments {
		if span.Count < 0 || span.Count > len(exchanges) {
			return nil, fmt.Errorf("interactions of the step %q are missing", span.Step)
		}
		c.Segments = append(c.Segments, Segment{Place: span.Place, Exchanges: exchanges[:span.Count:span.Count]})
		exchanges = exchanges[span.Count:]
	}
	if len(exchanges) > 0 {
		return nil, fmt.Errorf("%d interactions belong to no step", len(exchanges))
	}
	if c.format == 1 {
		c.Secrets = scrub.Format1Placeholders(c.allText())
	}
	return c, nil
}

func (i interaction) exchange() (traffic.Exchange, error) {
	if i.Response.Code < 100 || i.Response.Code > 999 {
		return traffic.Exchange{}, errors.New("an interaction has no status code")
	}
	u, err := url.Parse(i.Request.URL)
	return traffic.Exchange{
		For:      i.For,
		Request:  protocol.Request{Method: i.Request.Method, URL: u, To: i.Request.To, Header: i.Request.Headers, Body: string(i.Request.Body)},
		Response: protocol.Response{Status: i.Response.Code, Header: i.Response.Headers, Body: string(i.Response.Body)},
	}, err
}
