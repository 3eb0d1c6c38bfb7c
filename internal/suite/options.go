// Package suite selects scenarios, runs them through godog on a set of workers, and proves their recordings.
package suite

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/cucumber/godog"

	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/scenario"
)

// Options are the command line's flags. The zero value replays the folder "features".
type Options struct {
	Paths             []string
	Tags, Name, Shard string

	Mode     scenario.Mode
	Endpoint string
	Force    bool
	// Confirm is asked before a live recording, and told whose account that is. Nil refuses.
	Confirm func(description string) bool

	Terraform string
	Mirrors   []string
	Providers []string
	Schemas   string

	Offline, SkipUnavailable, Plain, Keep, Verbose bool

	Jobs    int
	Timeout time.Duration
	Formats []string
	Out     io.Writer
	Steps   func(*godog.ScenarioContext)
}

// withDefaults fills in what was left out, from the environment first.
func (o Options) withDefaults() Options {
	o.Terraform = cmp.Or(o.Terraform, os.Getenv("REAPPLY_TERRAFORM"))
	o.Schemas = cmp.Or(o.Schemas, os.Getenv("REAPPLY_SCHEMAS"))
	o.Mirrors = append(o.Mirrors[:len(o.Mirrors):len(o.Mirrors)], filepath.SplitList(os.Getenv("REAPPLY_MIRROR"))...)
	if text := os.Getenv("REAPPLY_OFFLINE"); text != "" {
		offline, err := strconv.ParseBool(text)
		o.Offline = o.Offline || offline || err != nil
	}
	o.Jobs = cmp.Or(o.Jobs, runtime.GOMAXPROCS(0))
	if o.Mode == scenario.Record {
		o.Timeout = cmp.Or(o.Timeout, time.Hour)
	}
	o.Timeout = cmp.Or(o.Timeout, 5*time.Minute)
	if len(o.Paths) == 0 {
		o.Paths = []string{"features"}
	}
	if o.Out == nil {
		o.Out = os.Stdout
	}
	return o
}

// Cache returns the folder for downloads and ledgers.
func Cache() (string, error) {
	if dir := os.Getenv("REAPPLY_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for a cache (%w): name one in REAPPLY_CACHE", err)
	}
	return filepath.Join(dir, "reapply"), nil
}

func (o Options) overrides() (map[provider.Source]string, error) {
	overrides := map[provider.Source]string{}
	for _, text := range o.Providers {
		name, with, _ := strings.Cut(text, "=")
		source, err := provider.ParseSource(name)
		if err != nil || with == "" {
			return nil, fmt.Errorf("--provider %s: expected SOURCE=VERSION, SOURCE=latest or SOURCE=PATH", text)
		}
		overrides[source] = with
	}
	return overrides, nil
}

func (o Options) endpoint() (*url.URL, error) {
	if o.Endpoint == "" {
		return nil, nil
	}
	if o.Mode != scenario.Record {
		return nil, errors.New("--endpoint is for recording, and does not go with --emulate")
	}
	u, err := url.Parse(o.Endpoint)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.Trim(u.Path, "/") != "" {
		return nil, fmt.Errorf("--endpoint %s: expected a URL with no path, such as http://127.0.0.1:5000", o.Endpoint)
	}
	return u, nil
}
