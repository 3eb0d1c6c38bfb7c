// Package review writes a cassette for a reader, so that the diff of two recordings is what has really changed.
package review

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/traffic"
)

// Text returns a cassette as YAML: how it was made, and then each step's requests and answers, decoded.
func Text(c *cassette.Cassette) (string, error) {
	steps := stepsOf(c)
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	errs := []error{encoder.Encode(headOf(c.Info))}
	w := newWriter()
	for i, segment := range c.Segments {
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for _, it := range steps[i] {
			list.Content = append(list.Content, w.item(it))
		}
		errs = append(errs, encoder.Encode(mapping(scalar(segment.Step+ordinal(segment.Occurrence)), list)))
	}
	errs = append(errs, encoder.Close())
	return text.String(), errors.Join(errs...)
}

// stepsOf returns the items of each of a cassette's segments, masked, and in an order that does not depend on timing.
func stepsOf(c *cassette.Cassette) [][]item {
	steps := make([][]item, len(c.Segments))
	for i, segment := range c.Segments {
		steps[i] = itemsOf(traffic.Calls(segment.Exchanges))
	}
	masks := newMasks(c.Info, slices.Concat(steps...))
	for i, items := range steps {
		steps[i] = withLastReads(items)
	}
	// The ids get their numbers in the order of the first sort, and tell apart in the second what was alike in the first.
	for _, items := range steps {
		sortItems(items, masks)
		masks.number(items)
		sortItems(items, masks)
	}
	for _, items := range steps {
		for i, it := range items {
			items[i] = masks.apply(it)
		}
	}
	return steps
}

// head is what a reviewer needs of a cassette's Info.
type head struct {
	Source    cassette.Source     `yaml:"source"`
	Terraform string              `yaml:"terraform"`
	Region    string              `yaml:"region"`
	Providers map[string][]string `yaml:"providers,omitempty"`
	Modules   map[string]string   `yaml:"modules,omitempty"`
	Learned   []string            `yaml:"learned,omitempty"`
}

func headOf(i cassette.Info) head {
	return head{Source: i.Source, Terraform: i.Terraform, Region: i.Region, Providers: i.Providers, Modules: i.Modules, Learned: i.Learned}
}

// sortItems puts first Cloud Control's calls, whose order does not depend on timing, and then other writes and reads by what they say.
func sortItems(items []item, m *masks) {
	keys := map[*traffic.Call]string{}
	for _, it := range items {
		keys[it.call] = m.apply(it).sortKey()
	}
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(keys[a.call], keys[b.call]) })
}

func ordinal(n int) string {
	if n <= 1 {
		return ""
	}
	return fmt.Sprintf(" (%d)", n)
}
