// Package scenario is one scenario's world and life cycle: what steps act on.
package scenario

import (
	"net/url"
	"path/filepath"
	"time"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/schema"
	"github.com/reapply/reapply/internal/terraform"
)

// A Mode is where a scenario's answers come from, and whether they are recorded.
type Mode int

// The modes.
const (
	Replay         Mode = iota
	Emulate             // the emulator; no cassette
	Record              // AWS, or Settings.Endpoint
	RecordEmulator      // the emulator
)

// ModeOf returns the mode of `run` or `record`, with or without --emulate.
func ModeOf(record, emulate bool) Mode {
	switch {
	case record && emulate:
		return RecordEmulator
	case record:
		return Record
	case emulate:
		return Emulate
	}
	return Replay
}

// Records reports whether the mode writes cassettes.
func (m Mode) Records() bool { return m == Record || m == RecordEmulator }

func (m Mode) emulates() bool { return m == Emulate || m == RecordEmulator }

// Settings are what all scenarios of a run share.
type Settings struct {
	Mode     Mode
	Endpoint *url.URL       // for Record: stands in for the internet
	Caller   account.Caller // for Record: the user, if AWS credentials were found

	Terraform terraform.Binary
	Finder    *provider.Finder
	// Overrides replace the last version that a scenario names: a version, "latest" or a path.
	Overrides map[provider.Source]string
	// Schemas are the run's own; OpenSchemas opens a scenario's.
	Schemas     func() (*schema.Set, error)
	OpenSchemas func(path string) (*schema.Set, error)

	Cache                        string
	Timeout                      time.Duration
	Plain, Keep, SkipUnavailable bool

	// Progress hears what a scenario is doing, and Waiting what a real service is slow about.
	Progress, Waiting func(scenario, text string)
}

func (s *Settings) live() bool { return s.Mode == Record && s.Endpoint == nil }

// Ledgers returns the folder under a cache that holds the ledgers of recordings.
func Ledgers(cache string) string { return filepath.Join(cache, "recordings") }

// A Kind is the part that a step plays in a scenario.
type Kind int

// The kinds. A user's own step is a Check.
const (
	Check     Kind = iota
	Setup          // or a change to it between actions
	Action         // runs Terraform
	FailsWith      // the check that expects the action before it to fail
	Outside        // changes the cloud without Terraform
	Describe       // shapes the emulator
	Fault          // makes the emulator fail
)

// A Script is a scenario with what is known of each step before it runs.
type Script struct {
	*feature.Scenario
	Kinds []Kind
	// Variables and Providers hold, for each step, the one that it sets, if any.
	Variables []string
	Providers []provider.Source
}
