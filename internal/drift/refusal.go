package drift

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/schema"
	"github.com/reapply/reapply/internal/traffic"
)

// Refusals shows the patch of each update that the cloud refused, with the operations at fault marked
// and the rule behind them. It returns "" if there is none. Where schemas returns nil, the rule comes
// from the cloud's message alone.
func Refusals(calls []traffic.Call, schemas func(typeName string) *schema.Resource) string {
	var blocks []string
	for _, call := range calls {
		if call.Operation != cloudcontrol.UpdateResource {
			continue
		}
		code, message := call.Out.Exception(), call.Out.Message
		if call.Event.OperationStatus == cloudcontrol.Failed {
			code, message = call.Event.ErrorCode, call.Event.StatusMessage
		} else if call.Response.Status != http.StatusBadRequest {
			continue
		}
		r := refusal{message: message, schema: schemas(call.Resource.TypeName), read: lastRead(calls, call.Resource)}
		title := fmt.Sprintf("the update of %s %s was refused with %s", call.Resource.TypeName, call.Resource.Identifier, code)
		blocks = append(blocks, strings.Join(append([]string{title}, r.lines(call.In.PatchDocument)...), "\n  "))
	}
	slices.Sort(blocks) // Terraform's order is chance, and a retry repeats itself
	return strings.Join(slices.Compact(blocks), "\n")
}

func lastRead(calls []traffic.Call, r traffic.Resource) (properties map[string]any) {
	for _, call := range calls {
		if call.Resource == r && call.Out.ResourceDescription != nil {
			properties = object(call.Out.ResourceDescription.Properties)
		}
	}
	return properties
}

type refusal struct {
	message string
	schema  *schema.Resource // nil if there is none
	read    map[string]any   // nil if there is none
}

// A rule is why the cloud refuses some operations.
type rule struct {
	text    string
	refuses func(cloudcontrol.PatchOp) bool
}

func (r refusal) lines(document string) (lines []string) {
	patch, err := cloudcontrol.ParsePatch(document)
	if err != nil {
		return []string{"the patch is not valid: " + err.Error()}
	}
	if len(patch) == 0 {
		return []string{"the patch is empty: the plan had an update, but the provider found nothing to send"}
	}
	rules := slices.Concat(r.unchangeable(), r.missingPath(patch), r.violations(patch))
	for _, op := range patch.Sorted() {
		mark := "         "
		if slices.ContainsFunc(rules, func(ru rule) bool { return ru.refuses(op) }) {
			mark = "refused  "
		}
		lines = append(lines, mark+op.String())
	}
	for _, ru := range rules {
		lines = append(lines, ru.text)
	}
	if len(rules) == 0 {
		lines = append(lines, "the answer names no operation: "+r.message)
	}
	return lines
}

var (
	unchangeableList = regexp.MustCompile(`(createOnly|readOnly)Properties \[(.*?)\]`)
	noSuchPath       = regexp.MustCompile(`\[(\w+) Operation\] noSuchPath in source, path provided ?: /(/\S*)`)
	violation        = regexp.MustCompile(`#(/[^:\s]+): `)
)

func touching(p jsonval.Pointer) func(cloudcontrol.PatchOp) bool {
	return func(op cloudcontrol.PatchOp) bool { return op.Touches(p) }
}

func (r refusal) unchangeable() (rules []rule) {
	m := unchangeableList.FindStringSubmatch(r.message)
	if m == nil {
		return nil
	}
	for name := range strings.SplitSeq(m[2], ", ") {
		p, err := jsonval.ParsePointer(strings.TrimPrefix(name, "/properties"))
		if err != nil {
			continue
		}
		text := "createOnly: only a replacement can change it"
		switch {
		case m[1] == "readOnly":
			text = "readOnly: only the cloud sets it"
		case r.writeOnly(p):
			text = "createOnly and writeOnly: the cloud patches a read that lacks it, so even the same value counts as a change"
		case r.schema == nil && r.read != nil && len(p.Find(r.read)) == 0:
			text = "createOnly, and GetResource does not return it, as with writeOnly: the cloud patches that read, so even the same value counts as a change"
		}
		rules = append(rules, rule{p.String() + " is " + text, touching(p)})
	}
	return rules
}

func (r refusal) writeOnly(p jsonval.Pointer) bool {
	return r.schema != nil && slices.ContainsFunc(r.schema.WriteOnly, func(w jsonval.Pointer) bool { return len(w) <= len(p) && w.Overlaps(p) })
}

func (r refusal) missingPath(patch cloudcontrol.Patch) []rule {
	m := noSuchPath.FindStringSubmatch(r.message)
	if m == nil {
		return nil
	}
	refuses := func(op cloudcontrol.PatchOp) bool {
		return strings.EqualFold(op.Op, m[1]) && (op.Path.String() == m[2] || op.From.String() == m[2])
	}
	if !slices.ContainsFunc(patch, refuses) {
		return nil
	}
	p, _ := jsonval.ParsePointer(m[2]) // it begins with a slash
	text := "is not in what GetResource returns"
	if r.writeOnly(p) {
		text = "is writeOnly, so GetResource does not return it"
	} else if r.schema == nil {
		text += ", as with writeOnly"
	}
	return []rule{{fmt.Sprintf("%s %s: the cloud patches that read, so the property must be sent whole, with add", p, text), refuses}}
}

func (r refusal) violations(patch cloudcontrol.Patch) (rules []rule) {
	for _, m := range violation.FindAllStringSubmatch(r.message, -1) {
		p, _ := jsonval.ParsePointer(m[1]) // it begins with a slash
		text := p.String() + " breaks the type's schema once patched"
		if v, ok := p.Get(r.read); ok && !slices.ContainsFunc(patch, touching(p)) {
			text = fmt.Sprintf("%s is not in the patch: the cloud itself returns %s there, and then checks the whole patched read against the type's schema", p, jsonval.Text(v))
		}
		rules = append(rules, rule{text, touching(p)})
	}
	return rules
}
