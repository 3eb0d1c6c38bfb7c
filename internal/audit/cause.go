package audit

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A member is a finding, with the type that it is in.
type member struct {
	typeName string
	bug
}

// A group is the findings that have one cause and one basis.
type group struct {
	cause   string
	basis   basis
	members []member // the smallest example first
}

// groupByCause returns the groups of some findings, the one with the most types first.
func groupByCause(findings []member) []*group {
	var groups []*group
	for _, m := range findings {
		i := slices.IndexFunc(groups, func(g *group) bool { return g.cause == m.Cause && g.basis == m.Basis })
		if i < 0 {
			i = len(groups)
			groups = append(groups, &group{cause: m.Cause, basis: m.Basis})
		}
		groups[i].members = append(groups[i].members, m)
	}
	for _, g := range groups {
		slices.SortStableFunc(g.members, func(a, b member) int { return cmp.Or(a.Size-b.Size, strings.Compare(a.typeName, b.typeName)) })
	}
	slices.SortFunc(groups, func(a, b *group) int {
		return cmp.Or(len(b.types())-len(a.types()), strings.Compare(a.fileName(), b.fileName()))
	})
	return groups
}

func (g *group) types() []string {
	var names []string
	for _, m := range g.members {
		names = append(names, m.typeName)
	}
	return sortedSet(names)
}

// causeFileName matches what fileName returns.
var causeFileName = regexp.MustCompile(`^[\w-]+-[0-9a-f]{6}\.md$`)

// fileName names the group's text, alike in every audit: the first words of its cause, and a digest that tells it from others.
func (g *group) fileName() string {
	const mostWords = 8
	words := word.FindAllString(strings.ToLower(g.cause), mostWords)
	return fmt.Sprintf("%s-%.3x.md", strings.Join(words, "-"), sha256.Sum256([]byte(g.cause+"\n"+string(g.basis))))
}
