// Command genroutes writes routes.txt, the table of AWS's REST operations, from botocore's models.
//
// Usage: genroutes BOTOCORE-FOLDER >routes.txt
package main

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/protocol"
)

// A model is the part of a service-2.json that the table needs.
type model struct {
	Metadata struct {
		EndpointPrefix, Protocol string
	}
	Operations map[string]operation
	Shapes     map[string]shape
}

type operation struct {
	HTTP       struct{ Method, RequestURI string }
	Input      struct{ Shape string }
	Deprecated bool
}

type shape struct {
	Required []string
	Members  map[string]struct{ Location, LocationName string }
}

var (
	label       = regexp.MustCompile(`\{[^}]*\}`)
	versionLine = regexp.MustCompile(`__version__ = '([^']+)'`)
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: genroutes BOTOCORE-FOLDER >routes.txt")
	}
	if err := write(os.Stdout, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(w io.Writer, botocore string) error {
	source, err := os.ReadFile(filepath.Join(botocore, "__init__.py"))
	version := versionLine.FindSubmatch(source)
	if version == nil {
		return fmt.Errorf("%s is not the folder of the package botocore: %w", botocore, err)
	}
	files, err := filepath.Glob(filepath.Join(botocore, "data", "*", "*", "service-2.json*"))
	if err != nil {
		return err
	}
	latest := map[string]string{} // by service, whose versions sort by date
	for _, file := range files {
		latest[filepath.Dir(filepath.Dir(file))] = file
	}
	routes := map[string][]string{} // by host
	for _, service := range slices.Sorted(maps.Keys(latest)) {
		m, err := read(latest[service])
		if err != nil {
			return fmt.Errorf("%s: %w", latest[service], err)
		}
		if strings.HasPrefix(m.Metadata.Protocol, "rest-") {
			host := strings.TrimPrefix(m.Metadata.EndpointPrefix, "api.")
			routes[host] = append(routes[host], m.routes()...)
		}
	}
	fmt.Fprintf(w, "# Written by `make routes` from the models of botocore %s, which are Amazon's, under Apache-2.0.\n", version[1])
	for _, host := range slices.Sorted(maps.Keys(routes)) {
		fmt.Fprintf(w, "\n[%s]\n%s\n", host, strings.Join(routes[host], "\n"))
	}
	return nil
}

func read(path string) (m model, err error) {
	file, err := os.Open(path)
	if err != nil {
		return m, err
	}
	defer file.Close()
	var r io.Reader = file
	if strings.HasSuffix(path, ".gz") {
		if r, err = gzip.NewReader(file); err != nil {
			return m, err
		}
	}
	return m, json.NewDecoder(r).Decode(&m)
}

// routes returns a line for each operation. Deprecated ones come last, since their successors may have the same route.
func (m model) routes() []string {
	var current, deprecated []string
	for _, name := range slices.Sorted(maps.Keys(m.Operations)) {
		op := m.Operations[name]
		if op.Deprecated {
			deprecated = append(deprecated, m.route(name, op))
		} else {
			current = append(current, m.route(name, op))
		}
	}
	return append(current, deprecated...)
}

func (m model) route(name string, op operation) string {
	path, query, _ := strings.Cut(op.HTTP.RequestURI, "?")
	words := []string{name, op.HTTP.Method, label.ReplaceAllString(path, "*")}
	for parameter := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		words = append(words, "?"+parameter)
	}
	input := m.Shapes[op.Input.Shape]
	for _, memberName := range slices.Sorted(maps.Keys(input.Members)) {
		member := input.Members[memberName]
		field := cmp.Or(member.LocationName, memberName)
		switch isRequired := slices.Contains(input.Required, memberName); {
		case member.Location == "querystring" && isRequired && !protocol.IsTokenParameter(field):
			words = append(words, "?"+field)
		case member.Location == "header" && isRequired && field == "x-amz-copy-source": // It alone tells a copy from a put.
			words = append(words, ":"+field)
		case member.Location == "" && protocol.IsTokenParameter(field):
			words = append(words, "~"+field)
		}
	}
	return strings.Join(words, " ")
}
