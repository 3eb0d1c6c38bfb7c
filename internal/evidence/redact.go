package evidence

import (
	"regexp"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/scrub"
)

var (
	accountID = regexp.MustCompile(`\b\d{12}\b`)
	session   = regexp.MustCompile(`(:assumed-role/[^/\s"\\]+/)[^\s"\\]+`)
)

// Redactor returns a function that takes out of a text the evidence's secrets, those in further documents,
// the names of callers, and every account id.
func (e *Evidence) Redactor(documents ...string) func(string) string {
	var s scrub.Scrubber
	for _, call := range e.Calls() {
		documents = append(documents, call.In.DesiredState, call.In.PatchDocument, call.Out.Message, call.Event.StatusMessage)
		if read := call.Out.ResourceDescription; read != nil {
			documents = append(documents, read.Properties)
		}
	}
	for _, state := range e.States {
		documents = append(documents, jsonval.Text(state))
	}
	for _, document := range documents {
		s.Learn(document)
	}
	for _, arn := range e.callers {
		s.Rename(arn, "arn:aws:iam::"+scrub.Account+":user/caller", "the caller's ARN")
	}
	return func(text string) string {
		text = session.ReplaceAllString(s.Text(text), "${1}session")
		return accountID.ReplaceAllString(text, scrub.Account)
	}
}
