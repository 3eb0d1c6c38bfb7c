package cloud

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/evidence"
	"github.com/reapply/reapply/internal/learn"
	"github.com/reapply/reapply/internal/moto"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/textfile"
)

// A Choice is the cloud that the user asked for. The zero value replays cassettes.
// Other packages fill one in, and never read its fields.
type Choice struct {
	// Emulate takes answers from the emulator. With an Endpoint, it takes only Cloud Control's.
	Emulate bool
	// Record writes cassettes. Without Emulate or an Endpoint, answers come from AWS itself.
	Record bool
	// Endpoint is the URL of a server that stands in for the internet, or "moto" for one that each scenario starts.
	Endpoint string
	// Learn are the files and folders of evidence that the emulator is to follow.
	Learn []string
	// Force lets a recording that is not live replace one that is.
	Force bool
	// Confirm is asked before a live recording, and told whose account that is. Nil refuses.
	Confirm func(description string) bool
}

const ownMoto = "moto"

// Emulated returns the choice of the emulator alone, with the evidence that this one has.
func (c Choice) Emulated() Choice { return Choice{Emulate: true, Learn: c.Learn} }

// hasStandIn reports whether something takes the place of AWS.
func (c Choice) hasStandIn() bool { return c.Emulate || c.Endpoint != "" }

func (c Choice) replays() bool { return !c.Record && !c.hasStandIn() }

// real reports whether answers come from something that outlasts the run: AWS, or the server at a URL.
func (c Choice) real() bool {
	return c.Record && !c.hasStandIn() || c.Endpoint != "" && c.Endpoint != ownMoto
}

// Timeout is the time that a scenario gets unless the user says otherwise.
func (c Choice) Timeout() time.Duration {
	if c.real() {
		return time.Hour
	}
	return 5 * time.Minute
}

// Reserve returns how much of the time that a process has left must be kept back from its scenarios.
// Removing real resources can take as long as making them did. Otherwise only the report remains to be written.
func (c Choice) Reserve(left time.Duration) time.Duration {
	if c.real() {
		return left / 2
	}
	return min(left/2, 5*time.Second)
}

// UsesSchemas reports whether this cloud has any use for the run's resource schemas.
func (c Choice) UsesSchemas() bool { return !c.replays() }

// Arguments returns the command and flags that make this choice.
func (c Choice) Arguments() []string {
	words := []string{"run"}
	if c.Record {
		words = []string{"record"}
	}
	if c.Emulate {
		words = append(words, "--emulate")
	}
	if c.Endpoint != "" {
		words = append(words, "--endpoint", c.Endpoint)
	}
	for _, path := range c.Learn {
		words = append(words, "--learn", path)
	}
	return words
}

// CheckCassettes reports, before anything runs, the cassettes that this choice could not replay or must not replace.
// One that is missing is its scenario's to report.
func (c Choice) CheckCassettes(paths []string) error {
	var errs []error
	for _, path := range paths {
		switch {
		case c.replays():
			if _, err := cassette.Load(path); !errors.Is(err, fs.ErrNotExist) {
				errs = append(errs, err)
			}
		case c.Record && c.hasStandIn() && !c.Force && recordedLive(path):
			errs = append(errs, fmt.Errorf("%s was recorded live: --force replaces it all the same", path))
		}
	}
	return errors.Join(errs...)
}

var liveSource = regexp.MustCompile(`(?m)^\s+source: live\s*$`)

// recordedLive reads the cassette as text, so that a damaged one is protected too.
func recordedLive(path string) bool {
	text, err := textfile.Read(path, cassette.MaxSize)
	return err == nil && liveSource.MatchString(text)
}

// Check reports an endpoint that is malformed or cannot be started, and evidence with no emulator to follow it.
func (c Choice) Check() error {
	if len(c.Learn) > 0 && !c.Emulate {
		return errors.New("--learn teaches the emulator, so it needs --emulate")
	}
	if c.Endpoint == ownMoto {
		return moto.Check()
	}
	_, err := c.parseEndpoint()
	return err
}

// parseEndpoint returns nil if no URL is given.
func (c Choice) parseEndpoint() (*url.URL, error) {
	if c.Endpoint == "" || c.Endpoint == ownMoto {
		return nil, nil
	}
	u, err := url.Parse(c.Endpoint)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.Trim(u.Path, "/") != "" {
		return nil, fmt.Errorf("--endpoint %s: expected moto, or a URL with no path, such as http://127.0.0.1:5000", c.Endpoint)
	}
	return u, nil
}

// Prepare finds out where a recording would go, and asks before it goes to a real account.
func (c Choice) Prepare(ctx context.Context) (Opener, error) {
	endpoint, err := c.parseEndpoint()
	if err != nil {
		return Opener{}, err
	}
	all, err := evidence.ReadAll(c.Learn)
	if err != nil {
		return Opener{}, err
	}
	o := Opener{choice: c, endpoint: endpoint, corpus: learn.New(all...)}
	switch {
	case endpoint != nil:
		o.user.Region = cmp.Or(terraform.Environ()["AWS_REGION"], account.DefaultRegion)
	case c.real():
		o.user, err = c.confirmLive(ctx)
	}
	return o, err
}

// confirmLive returns the user, who has no account if AWS accepted no credentials: other clouds may need none of AWS's.
func (c Choice) confirmLive(ctx context.Context) (account.Caller, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	user, err := account.Identify(ctx, account.Internet(), "")
	where := fmt.Sprintf("in the AWS account ending in %s (%s).", ending(user.Account), user.Region)
	if err != nil {
		where = fmt.Sprintf("with whatever credentials the providers find.\nAWS did not accept any of yours: %v", err)
	}
	if c.Confirm == nil || !c.Confirm("Recording live, which creates real resources, "+where) {
		return account.Caller{}, errors.New("nothing was recorded: a live recording must be confirmed, or given --yes")
	}
	return user, nil
}
