package tfconfig

import (
	"path/filepath"
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"
)

// Moves are the moved blocks of a configuration.
type Moves []move

type move struct {
	// from matches an address that the block moves. Its groups are what stands before and after the part that it replaces.
	from *regexp.Regexp
	to   string
}

// ReadMoves returns those of the module in dir, and of the local modules that it calls.
func ReadMoves(dir string) Moves { return newScanner(Root{Dir: dir}).moves(filepath.Clean(dir), "") }

// moves takes a pattern of the addresses of the module's instances.
func (s *scanner) moves(dir, module string) Moves {
	if s.seen[dir] {
		return nil // It calls itself.
	}
	s.seen[dir] = true
	defer delete(s.seen, dir)
	var moves Moves
	for _, block := range s.blocks(dir, "moved") {
		from, to := addressIn(attribute(block.Body, "from")), addressIn(attribute(block.Body, "to"))
		rest := `[.\[].*`
		if strings.HasSuffix(to, "]") { // It moves one instance.
			rest = `\..*`
		}
		if from != "" && to != "" {
			moves = append(moves, move{regexp.MustCompile(`^(` + module + `)` + regexp.QuoteMeta(from) + `($|` + rest + `)`), to})
		}
	}
	for _, call := range s.calls(dir) {
		if call.IsLocal() {
			instance := module + `module\.` + regexp.QuoteMeta(call.Name) + `(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\.`
			moves = append(moves, s.moves(filepath.Join(dir, call.Source), instance)...)
		}
	}
	return moves
}

func addressIn(expr hcl.Expression) string {
	if expr == nil {
		return ""
	}
	traversal, _ := hcl.AbsTraversalForExpr(expr)
	return string(hclwrite.TokensForTraversal(traversal).Bytes())
}

// Apply returns where the blocks take an address. One may move on what another has moved.
func (m Moves) Apply(address string) string {
	used := make([]bool, len(m))
	for i := 0; i < len(m); i++ {
		if parts := m[i].from.FindStringSubmatch(address); parts != nil && !used[i] {
			address, used[i] = parts[1]+m[i].to+parts[2], true
			i = -1
		}
	}
	return address
}
