package scrub

import (
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
)

var (
	secretName = regexp.MustCompile(`(password|passwd|passphrase|secret|secretstring|secretbinary|secretvalue|secretkey|` +
		`accesskey|privatekey|privatekeypem|apikey|apikeyvalue|authkey|presharedkey|connectionstring|token)s?$`)
	// notSecret are tokens that page, lock or deduplicate, and settings that only end like a secret.
	notSecret = regexp.MustCompile(`(next|client|request|continuation|page|pagination|idempotency|change|lock|update|skip|http|max)tokens?$`)
	notLetter = regexp.MustCompile(`[^a-z]+`)

	// Secrets that their own shape gives away. The group is the secret.
	shapes = regexp.MustCompile(`\b((?:AKIA|ASIA)[A-Z0-9]{16})\b|\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+)|` +
		`(-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]+-----END [A-Z ]*PRIVATE KEY-----)|` +
		`[?&;](?:X-Amz-Signature|X-Amz-Security-Token|Signature|sig)=([^&\s"<]+)`)
	accountIn = regexp.MustCompile(`(?i)(?:arn:aws[a-z-]*:[a-z0-9-]*:[a-z0-9-]*:|(?:account|owner)\w*[\\"]*[:=>]\s*[\[\\"]*)(\d{12})\b`)
)

// IsSecretName reports whether a property or variable is named like a password, token or private key.
func IsSecretName(name string) bool {
	name = notLetter.ReplaceAllString(strings.ToLower(name), "")
	return secretName.MatchString(name) && !notSecret.MatchString(name)
}

// Learn hides the secrets in a body or query: JSON, JSON inside JSON, a patch, a form or XML.
func (s *Scrubber) Learn(text string) {
	body := protocol.Salvage(text)
	if body.Format == protocol.JSON {
		s.learnValue("", body.Tree)
		return
	}
	// In the other formats a value goes by the name of its own field alone, never by a sibling's.
	for _, leaf := range jsonval.Leaves(body.Tree) {
		s.learnValue(fieldName(leaf.At), leaf.Value)
	}
	if body.Format == protocol.Form {
		s.learnShapes(text) // a signature shows only by the text around it
	}
}

// fieldName returns the last segment of a pointer that is not the index of a repeated field.
func fieldName(at jsonval.Pointer) string {
	for _, segment := range slices.Backward(at) {
		if !digits.MatchString(segment) {
			return segment
		}
	}
	return ""
}

func (s *Scrubber) learnValue(name string, v any) {
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			s.learnValue(name, item)
		}
	case map[string]any:
		for _, key := range jsonval.Keys(v) {
			s.learnValue(key, v[key])
			// A patch operation, a tag or an environment variable names its value in a sibling.
			if label, ok := v[key].(string); ok && isLabel(key) {
				s.learnValue(label, v["value"])
				s.learnValue(label, v["Value"])
			}
		}
	case string:
		if IsSecretName(name) && !strings.HasPrefix(v, "arn:") && v != "true" && v != "false" {
			s.Hide(v, "the value of "+name)
		}
		if inner, err := jsonval.Parse(v); err == nil && inner != v {
			s.learnValue("", inner)
		} else {
			s.learnShapes(v)
		}
	}
}

func isLabel(key string) bool {
	return key == "path" || strings.EqualFold(key, "name") || strings.EqualFold(key, "key")
}

func (s *Scrubber) learnShapes(text string) {
	for _, m := range shapes.FindAllStringSubmatch(text, -1) {
		s.Hide(strings.Join(m[1:], ""), "a key or signature")
	}
}

// LearnAccounts gives a placeholder to each account id in text that the scenario does not itself name.
func (s *Scrubber) LearnAccounts(text string) {
	for _, m := range accountIn.FindAllStringSubmatch(text, -1) {
		if m[1] != Account && !s.IsPublic(m[1]) {
			s.Account(m[1])
		}
	}
}
