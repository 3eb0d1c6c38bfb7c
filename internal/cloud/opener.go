package cloud

import (
	"context"
	"errors"
	"net/url"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/halt"
)

// An Opener gives each scenario a cloud of the chosen kind.
type Opener struct {
	choice   Choice
	endpoint *url.URL
	user     account.Caller
	contrary bool
}

// Replay returns the opener of the zero Choice, which needs no preparing.
func Replay() Opener { return Opener{} }

// ContraryReplay is Replay, with answers held back so that Terraform works in another order than it was recorded in.
func ContraryReplay() Opener { return Opener{contrary: true} }

// Open builds a scenario's cloud and routes its worker's proxy to it. The caller must close the link.
func (o Opener) Open(ctx context.Context, s Scenario) (*Link, error) {
	base := common{scenario: s, schemas: &schemas{tools: s.Tools}}
	c, err := o.answers(base)
	if err != nil {
		return nil, err
	}
	if !o.choice.Record {
		return newLink(c, base), nil
	}
	recording, err := record(c, base, !o.choice.real())
	if err != nil {
		return nil, errors.Join(err, c.close(ctx))
	}
	return newLink(recording, base), nil
}

func (o Opener) answers(base common) (Cloud, error) {
	switch c := o.choice; {
	case c.replays():
		return replay(base, o.contrary)
	case c.Emulate && c.Endpoint == "":
		return emulate(base), nil
	case c.Emulate:
		server, err := o.server(base)
		return &both{Cloud: server, emulated: emulate(base)}, err
	case base.scenario.HasFault:
		return nil, halt.Skipf("the scenario has a fault, which cannot be ordered from a real service: record it with --emulate")
	}
	return o.server(base)
}

func (o Opener) server(base common) (Cloud, error) {
	if o.choice.real() {
		return connect(base, o.endpoint, o.user, o.choice.Emulate)
	}
	return mock(base), nil
}
