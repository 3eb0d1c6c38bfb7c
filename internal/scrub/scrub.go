// Package scrub keeps secrets and account ids out of cassettes and reports.
//
// A secret is replaced in one of three ways, which differ in what replay can know of it:
//   - Rename: replay never has the real value, and uses the placeholder throughout (an account id).
//   - Variable: replay has a value too, and puts it back into answers (a sensitive variable).
//   - Hide: it was found in traffic, and replay pairs it with whatever stands in the same place.
package scrub

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Account is the placeholder for the first account of a scenario.
const Account = "123456789012"

// A Scrubber holds one scenario's secrets. The zero value is ready, and safe for concurrent use.
type Scrubber struct {
	mu        sync.Mutex
	secrets   map[string]secret // by value
	hidden    map[string]string // values by placeholder
	variables map[string]string // values by placeholder
	public    string
	swap      *swap // nil when out of date
}

type secret struct{ placeholder, what string }

var (
	digits = regexp.MustCompile(`^\d+$`)
	// token matches the placeholder of a found secret: Hidden in memory, Redacted in a cassette.
	token = regexp.MustCompile(`(?:Hidden|Redacted)\d{4,}Secret`)
)

func (s *Scrubber) add(value, placeholder, what string) {
	if s.secrets == nil {
		s.secrets = map[string]secret{}
		s.hidden = map[string]string{}
		s.variables = map[string]string{}
	}
	s.secrets[value] = secret{placeholder, what}
	s.swap = nil
}

func (s *Scrubber) knows(value string) bool {
	_, known := s.secrets[value]
	return known || value == ""
}

// Rename replaces value with placeholder for good. What says what kind of thing it is, for errors.
func (s *Scrubber) Rename(value, placeholder, what string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if value != "" {
		s.add(value, placeholder, what)
	}
}

// Account gives an account id its placeholder, and returns that.
func (s *Scrubber) Account(id string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.knows(id) {
		taken := map[string]bool{}
		for _, secret := range s.secrets {
			taken[secret.placeholder] = true
		}
		placeholder := Account
		for n := 1; taken[placeholder]; n++ {
			placeholder = fmt.Sprintf("2000000%05d", n)
		}
		s.add(id, placeholder, "an account id")
	}
	return s.secrets[id].placeholder
}

// Variable marks the value of a secret variable. Recording and replay must call it in the same order.
func (s *Scrubber) Variable(name, value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// A value that was first found in traffic becomes a variable. Any other keeps its placeholder.
	_, wasFound := s.hidden[s.secrets[value].placeholder]
	if s.knows(value) && !wasFound {
		return
	}
	placeholder := fmt.Sprintf("Variable%04dSecret", len(s.variables)+1)
	if digits.MatchString(value) && len(value) >= shortest {
		placeholder = fmt.Sprintf("9000000%05d", len(s.variables)+1) // still a number, or an account id
	}
	s.add(value, placeholder, fmt.Sprintf("the value of variable %q", name))
	s.variables[placeholder] = value
}

// Hide marks a secret that was found in traffic or the environment.
func (s *Scrubber) Hide(value, what string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.knows(value) || token.FindString(value) == value {
		return
	}
	for _, secret := range s.secrets {
		if secret.placeholder == value {
			return
		}
	}
	placeholder := fmt.Sprintf("Hidden%04dSecret", len(s.hidden)+1)
	s.add(value, placeholder, what)
	s.hidden[placeholder] = value
}

// Publish notes text that is posted along with a cassette anyway: the scenario and its configuration.
func (s *Scrubber) Publish(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.public += "\n" + text
}

// IsPublic reports whether value stands in published text.
func (s *Scrubber) IsPublic(value string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.Contains(s.public, value)
}

// Literals says what kinds of secret are written out in published text.
func (s *Scrubber) Literals() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var kinds []string
	for value, secret := range s.secrets {
		_, isVariable := s.variables[secret.placeholder]
		if !isVariable && value != secret.placeholder && strings.Contains(s.public, value) {
			kinds = append(kinds, secret.what)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// Text replaces every known secret, however it is encoded. It serves saving, matching and reports.
func (s *Scrubber) Text(text string) string {
	s.mu.Lock()
	if s.swap == nil {
		pairs := map[string]string{}
		for value, secret := range s.secrets {
			pairs[value] = secret.placeholder
		}
		s.swap = newSwap(pairs)
	}
	swap := s.swap
	s.mu.Unlock()
	return swap.apply(text)
}
