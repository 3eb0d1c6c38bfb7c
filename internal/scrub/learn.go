package scrub

import (
	"html"
	"net/url"
	"regexp"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
)

var (
	secretName = regexp.MustCompile(`(password|passwd|passphrase|secret|secretstring|secretbinary|secretvalue|secretkey|` +
		`accesskey|privatekey|privatekeypem|apikey|apikeyvalue|authkey|presharedkey|connectionstring|token)s?$`)
	// notSecret are tokens that page, lock or deduplicate, and settings that only end like a secret.
	notSecret = regexp.MustCompile(`(next|client|request|continuation|page|pagination|idempotency|change|lock|update|skip|http|max)tokens?$`)
	notLetter = regexp.MustCompile(`[^a-z]+`)

	xmlElement = regexp.MustCompile(`<(\w+)>([^<]+)</`)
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
	if v, err := jsonval.Parse(text); err == nil {
		s.learnValue("", v)
		return
	}
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		for _, m := range xmlElement.FindAllStringSubmatch(text, -1) {
			s.learnValue(m[1], html.UnescapeString(m[2]))
		}
		return
	}
	if form, err := url.ParseQuery(text); err == nil && !strings.ContainsAny(text, " \n") {
		for name, values := range form {
			for _, value := range values {
				s.learnValue(name, value)
			}
		}
	}
	s.learnShapes(text)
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
