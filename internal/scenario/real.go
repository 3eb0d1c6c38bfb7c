package scenario

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/cassette"
	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/ledger"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/scrub"
	"github.com/reapply/reapply/internal/signin"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/traffic"
)

// realCloud is a service that outlasts the scenario: AWS, or an endpoint.
type realCloud struct {
	ledger   *ledger.Ledger
	live     bool
	upstream http.RoundTripper // unguarded
	witness  *signin.Witness
	keyring  account.Keyring
	accounts map[string]string // by the profile signed in under, "" for the user's own
}

func newRealCloud(s *Settings, l *ledger.Ledger, scrubber *scrub.Scrubber) *realCloud {
	c := &realCloud{ledger: l, live: s.live(), witness: signin.NewWitness(scrubber), upstream: account.Internet(), accounts: map[string]string{}}
	if !c.live {
		c.upstream = account.Endpoint(s.Endpoint)
	}
	c.keyring.Transport = c.witness.Watch(c.upstream)
	return c
}

// connectReal gives the scenario a ledger, and a worker of its own inside the ledger's folder.
func (w *World) connectReal() (answers, signIn http.RoundTripper, err error) {
	s := w.settings
	if slices.Contains(w.script.Kinds, Fault) {
		return nil, nil, skipf("the scenario has a fault, which cannot be ordered from a real service: record it with --emulate")
	}
	l, err := ledger.Create(Ledgers(s.Cache), w.recording())
	if err != nil {
		return nil, nil, setupError{err}
	}
	worker, err := newWorker(s, l.Dir)
	if err != nil {
		return nil, nil, setupError{errors.Join(err, l.Remove())}
	}
	c := newRealCloud(s, l, &w.scrubber)
	w.worker, w.cloud.real, w.cloud.source, w.cloud.region = worker, c, cassette.Endpoint, s.Caller.Region
	if c.live {
		w.cloud.source = cassette.Live
		for name, value := range terraform.Environ() {
			if scrub.IsSecretName(name) && len(value) >= 8 {
				w.scrubber.Hide(value, "the value of "+name)
			}
		}
	}
	c.upstream = w.showWaits(c.upstream)
	return &ledger.Guard{Ledger: l, Next: c.upstream, Owner: c.owner, Look: w.look}, c.keyring.Transport, nil
}

// signIn signs in as the user and under each profile, once, so that their keys are known and hidden.
// A failure is the provider's to report, if it needs those credentials at all.
func (c *realCloud) signIn(ctx context.Context, user account.Caller, profiles []string) {
	for _, profile := range append([]string{""}, profiles...) {
		if _, done := c.accounts[profile]; done || !c.live {
			continue
		}
		caller, err := user, error(nil)
		if profile != "" {
			caller, err = account.Identify(ctx, c.keyring.Transport, profile)
		}
		if c.accounts[profile] = caller.Account; err != nil || caller.Account == "" {
			continue
		}
		c.keyring.Add(caller)
		if key, err := caller.Credentials.Retrieve(ctx); err == nil {
			c.witness.Add(signin.Key{Credentials: key, Account: caller.Account})
			c.witness.HideCaller(caller.ARN, "")
		}
	}
}

// owner says whose key signed a request.
func (c *realCloud) owner(r protocol.Request) (ledger.Owner, error) {
	if !c.live {
		return ledger.Owner{}, nil
	}
	key := c.witness.Key(r.AccessKey())
	if key.Account == "" && key.HasKeys() { // renewed since the provider asked STS
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		var err error
		if key.Account, err = account.Owner(ctx, c.keyring.Transport, r.Region(), key.Credentials); err != nil {
			return ledger.Owner{}, fmt.Errorf("STS does not say whose key the provider signs with, so nothing could clean up after it: %w", err)
		}
	}
	if key.Account == "" {
		return ledger.Owner{}, errors.New("the provider never asked STS whose key it signs with, so nothing could clean up after it: remove skip_requesting_account_id")
	}
	return ledger.Owner{Account: key.Account, Roles: key.Roles}, nil
}

// credentials returns fresh credentials of an owner, or else the ones that the provider was seen to get.
func (c *realCloud) credentials(ctx context.Context, owner ledger.Owner) (aws.CredentialsProvider, error) {
	if !c.live {
		return account.Dummy, nil
	}
	fresh, err := c.keyring.For(ctx, owner.Account, owner.Roles)
	if key, ok := c.witness.Issued(owner.Account); err != nil && ok {
		return credentials.StaticCredentialsProvider{Value: key}, nil
	}
	return fresh, err
}

// connect returns an unguarded, unrecorded client.
func (c *realCloud) connect(ctx context.Context, owner ledger.Owner, region, roleARN string) (*account.Client, error) {
	credentials, err := c.credentials(ctx, owner)
	if err != nil {
		return nil, err
	}
	return account.NewClient(c.upstream, region, credentials, roleARN), nil
}

// look returns the identifier that a create asks for, if a schema tells which, and whether something has it.
func (w *World) look(ctx context.Context, r protocol.Request) (id string, taken bool) {
	_, in := r.CloudControl()
	resource, err := w.lookUpSchema(in.TypeName)
	if err != nil {
		return "", false
	}
	desired, _ := jsonval.Parse(in.DesiredState)
	var parts []string
	for _, pointer := range resource.PrimaryIdentifier {
		part, ok := pointer.Get(desired)
		if !ok {
			return "", false
		}
		parts = append(parts, fmt.Sprint(part))
	}
	id = strings.Join(parts, "|")
	owner, _ := w.cloud.real.owner(r) // the guard has asked already
	client, err := w.cloud.real.connect(ctx, owner, r.Region(), in.RoleArn)
	if err != nil {
		return "", false
	}
	if _, taken, err = client.OfVersion(in.TypeVersionID).Get(ctx, in.TypeName, id); err != nil {
		return "", false
	}
	return id, taken
}

// showWaits reports, now and then, on a Cloud Control request that is still under way.
func (w *World) showWaits(next http.RoundTripper) http.RoundTripper {
	var shown time.Time
	return traffic.Tap(next, func(e traffic.Exchange) {
		event := e.Response.CloudControl().ProgressEvent
		if operation, _ := e.Request.CloudControl(); operation != cloudcontrol.GetResourceRequestStatus || event == nil || event.Done() {
			return
		}
		w.mu.Lock()
		defer w.mu.Unlock()
		if time.Since(shown) >= 10*time.Second {
			shown = time.Now()
			w.settings.Waiting(w.script.Name, fmt.Sprintf("%s of %s is %s, %s into the scenario",
				strings.ToLower(event.Operation), event.TypeName, event.OperationStatus, time.Since(w.started).Round(time.Second)))
		}
	})
}

// adopt says that Terraform is about to manage something that the scenario did not create.
func (w *World) adopt() error {
	if c := w.cloud.real; c != nil && c.live {
		return c.ledger.Adopt()
	}
	return nil
}

// redact scrubs text for a report. From a real service, it drops each line that holds a secret which cannot be replaced.
func (w *World) redact(text string) string {
	text = w.scrubber.Text(text)
	if w.cloud.real == nil || len(w.scrubber.Leaks(text)) == 0 {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if kinds := w.scrubber.Leaks(line); len(kinds) > 0 {
			lines[i] = "(not shown, as it holds " + strings.Join(kinds, ", and ") + " in encoded form)"
		}
	}
	return strings.Join(lines, "\n")
}
