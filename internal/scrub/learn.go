package scrub

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/memo"
	"github.com/reapply/reapply/internal/protocol"
)

// Learn hides the secrets in a body or query that comes without headers.
func (s *Scrubber) Learn(text string) { s.learnBody(protocol.Salvage(text), text, 0) }

// LearnField hides a value if its name says that it is a secret.
func (s *Scrubber) LearnField(name, value string) {
	if from, ok := originOf(name, value); ok {
		s.hideParts(value, "the value of "+name, from)
	}
}

// LearnRequest hides the secrets in a request's query, headers and body.
func (s *Scrubber) LearnRequest(r protocol.Request) {
	s.Learn(r.URL.RawQuery)
	s.learnMessage(r.Settings(), r.Decode, r.Body)
}

// LearnResponse hides the secrets in an answer's headers and body.
func (s *Scrubber) LearnResponse(r protocol.Response) {
	s.learnMessage(r.Settings(), r.Decode, r.Body)
}

func (s *Scrubber) learnMessage(headers map[string][]string, decode func() protocol.Body, text string) {
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		for _, value := range headers[name] {
			s.learnValue(name, value, 0)
		}
	}
	isRepeat := s.noteSearched(headers, text)
	if !isRepeat {
		body := decode()
		if body.Format == protocol.Opaque {
			body = protocol.Salvage(text)
		}
		s.learnBody(body, text, 0)
	}
	s.hideRecased(text)
}

type message struct {
	headers string
	body    [sha256.Size]byte
}

// noteSearched notes that a message is searched for secrets, and reports whether the same has been before.
// Most of a scenario's traffic is the same resources, read again.
func (s *Scrubber) noteSearched(headers map[string][]string, text string) (isRepeat bool) {
	key := message{headers: fmt.Sprintf("%q", headers), body: sha256.Sum256([]byte(text))}
	s.lock()
	defer s.mu.Unlock()
	isRepeat = s.searched[key]
	s.searched[key] = true
	return isRepeat
}

func (s *Scrubber) learnBody(body protocol.Body, text string, depth int) {
	if body.Format != protocol.Opaque {
		s.learnValue("", body.Nested(), depth)
	}
	switch body.Format {
	case protocol.Form:
		s.learnShapes("?" + text) // A signature shows only by the text around it.
	case protocol.Opaque, protocol.XML: // Malformed XML may have more than its tree.
		s.learnText(text)
	}
}

// fieldName returns the last segment of a pointer that is not an index.
func fieldName(at jsonval.Pointer) string {
	for _, segment := range slices.Backward(at) {
		if !digits.MatchString(segment) {
			return segment
		}
	}
	return ""
}

// learnValue goes through a tree. Depth counts the strings that have been decoded on the way to it.
func (s *Scrubber) learnValue(name string, v any, depth int) {
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			s.learnValue(name, item, depth)
		}
	case map[string]any:
		for _, key := range jsonval.Keys(v) {
			s.learnValue(nameOf(key, v, name), v[key], depth)
		}
	default:
		text := Scalar(v)
		s.LearnField(name, text)
		s.learnInside(text, depth)
	}
}

// learnInside finds the secrets in a string that holds a document, base64 or prose.
func (s *Scrubber) learnInside(text string, depth int) {
	if depth == deepest || len(text) < shortest {
		return
	}
	if decoded, ok := encodedText(text); ok {
		text = decoded
	}
	trimmed := strings.TrimSpace(text)
	if strings.HasPrefix(trimmed, "%7B") { // IAM escapes its documents.
		text, _ = url.QueryUnescape(text)
	} else if trimmed == "" || !strings.ContainsAny(trimmed[:1], "{[<") && !isFormLike(text) {
		s.learnText(text)
		return
	}
	s.learnBody(protocol.Salvage(text), text, depth+1)
}

var (
	formLike = regexp.MustCompile(`^[\w.-]+=[^&\s]*(&[\w.-]+=[^&\s]*)+$`)
	// isWrapper holds for the fields that only hold the value of the object that they are in.
	isWrapper    = memo.Of(regexp.MustCompile(`(?i)^(\d+|member|item|#text|values?|stringvalue|string|text|data|s|n|b)$`).MatchString)
	isCollection = memo.Of(regexp.MustCompile(`(?i)(secrets|credentials|passwords)$`).MatchString)
	reference    = regexp.MustCompile(`(?i)(name|id|arn|type|from|path|parameter|url|uri)$`)
	// valueField matches the fields whose name is the value of a sibling, as in a tag or a patch. The group is their prefix.
	valueField = memo.Of(regexp.MustCompile(`(?i)^(.*)values?$`).FindStringSubmatch)
)

func isFormLike(text string) bool { return strings.Contains(text, "&") && formLike.MatchString(text) }

// nameOf returns the name that tells most about a field of an object, whose own name is outer.
func nameOf(key string, object map[string]any, outer string) string {
	if m := valueField(key); m != nil {
		for _, sibling := range jsonval.Keys(object) {
			label, _ := object[sibling].(string)
			if strings.EqualFold(sibling, "type") && label == "SecureString" {
				return "a SecureString secret"
			}
			if isLabel(sibling, m[1]) && isSecretName(lastOfPath(sibling, label)) {
				return lastOfPath(sibling, label)
			}
		}
	}
	if isWrapper(key) {
		return outer
	}
	// Of an object named Secrets, each field is one, unless it only says where to find one.
	if isCollection(outer) && !isSecretName(key) && !reference.MatchString(key) {
		return outer + "." + key
	}
	return key
}

// isLabel reports whether a field names the value beside it, as TagKey does for TagValue, and OptionName for Value.
func isLabel(field, prefix string) bool {
	field, prefix = strings.ToLower(field), strings.ToLower(prefix)
	namesSomething := strings.HasSuffix(field, "key") || strings.HasSuffix(field, "name")
	return field == "path" || field == "name" || namesSomething && strings.HasPrefix(field, prefix)
}

// lastOfPath returns a label, or for a patch's path the name of the property that it leads to.
func lastOfPath(field, label string) string {
	if field != "path" {
		return label
	}
	for _, segment := range slices.Backward(strings.Split(label, "/")) {
		if segment != "-" && !isWrapper(segment) {
			return segment
		}
	}
	return ""
}
