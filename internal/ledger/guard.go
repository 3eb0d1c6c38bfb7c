package ledger

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"time"

	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/traffic"
)

// A Guard is a transport that enters each create in a ledger before it is sent, and refuses to update or
// delete what the ledger does not hold.
type Guard struct {
	Ledger *Ledger
	Next   http.RoundTripper
	// Owner says whose credentials signed a request.
	Owner func(traffic.Request) (Owner, error)
	// Vacant returns the identifier that a create asks for, if it can tell and nothing has it now.
	Vacant func(context.Context, traffic.Request) string
}

// RoundTrip passes req on, or answers HTTP 400.
func (g *Guard) RoundTrip(req *http.Request) (*http.Response, error) {
	r, err := traffic.ReadRequest(req)
	if err != nil {
		return nil, err
	}
	l := g.Ledger
	e, err := g.admit(req.Context(), r)
	if err != nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.refused = append(l.refused, fmt.Sprintf("reapply refused to send %s: %v", r, err))
		return traffic.Refuse(req, "ReapplyRefusal", err.Error()), nil
	}
	resp, exchange, err := traffic.Send(g.Next, req)
	if err != nil {
		return nil, err
	}
	owner, _ := g.Owner(r) // admit has refused a write with no owner
	return resp, l.note(e, owner, exchange)
}

// admit decides on a request. For a create it returns the entry, which is on disk by then.
func (g *Guard) admit(ctx context.Context, r traffic.Request) (*entry, error) {
	l := g.Ledger
	operation, in := r.CloudControl()
	if operation == "" && !r.IsRead() {
		return nil, l.admitOther()
	}
	if !cloudcontrol.IsWrite(operation) {
		return nil, nil
	}
	owner, err := g.Owner(r)
	if err != nil {
		return nil, err
	}
	region := r.Region()
	if operation != cloudcontrol.CreateResource {
		l.mu.Lock()
		defer l.mu.Unlock()
		if !slices.ContainsFunc(l.file.Entries, func(e *entry) bool {
			return e.is(owner.Account, region, in.TypeName, in.Identifier) && (e.Status == created || e.Status == deleted)
		}) {
			return nil, errors.New("this scenario did not create it")
		}
		return nil, nil
	}
	e := &entry{
		Owner: owner, Region: region, TypeName: in.TypeName, RoleArn: in.RoleArn, Sent: time.Now(), Status: creating,
		ClientToken: in.ClientToken, DesiredState: in.DesiredState, Vacant: g.Vacant(ctx, r),
	}
	err = l.change(func() {
		for _, earlier := range l.file.Entries {
			if earlier.ClientToken == e.ClientToken && e.ClientToken != "" && earlier.Status != absent { // a retry
				e = earlier
				e.retried = true
				return
			}
		}
		l.file.Entries = append(l.file.Entries, e)
	})
	return e, err
}

func (e *entry) is(account, region, typeName, id string) bool {
	return e.Account == account && e.Region == region && e.TypeName == typeName && e.Identifier == id
}

const noGuard = "only Cloud Control has a guard, so a live recording cannot both write by another API and start from a state or import"

func (l *Ledger) admitOther() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.adopted {
		return errors.New(noGuard)
	}
	if l.file.OtherWrites {
		return nil
	}
	l.file.OtherWrites = true
	return l.save()
}

// Adopt says that Terraform is about to manage something that it did not create.
// From then on, writes by other APIs than Cloud Control are refused.
func (l *Ledger) Adopt() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.file.OtherWrites {
		return errors.New(noGuard)
	}
	l.adopted = true
	return nil
}

// Refused describes the requests that a guard has refused.
func (l *Ledger) Refused() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.refused)
}

// note enters what an answer tells. E is the entry of a create, else nil.
func (l *Ledger) note(e *entry, owner Owner, exchange traffic.Exchange) error {
	operation, _ := exchange.Request.CloudControl()
	event := exchange.Response.CloudControl().ProgressEvent
	if operation == "" || e == nil && (event == nil || event.Operation != "CREATE" && event.OperationStatus != cloudcontrol.Success) {
		return nil
	}
	return l.change(func() {
		switch {
		case e != nil && event != nil:
			e.RequestToken, e.Chosen, e.DesiredState = event.RequestToken, event.Identifier != "", ""
			e.advance(*event)
		case e != nil:
			// A refusal says nothing of an earlier attempt whose answer was lost.
			if status := exchange.Response.Status; status >= 400 && status < 500 && !e.retried {
				e.Status, e.DesiredState = absent, ""
			}
		default:
			for _, e := range l.file.Entries {
				if e.RequestToken == event.RequestToken {
					e.advance(*event)
				} else if event.Operation == "DELETE" && e.Status == created && e.is(owner.Account, exchange.Request.Region(), event.TypeName, event.Identifier) {
					e.Status = deleted
				}
			}
		}
	})
}

var clash = regexp.MustCompile(`(?i)already ?exist|ResourceConflict`)

// advance takes in the status of the entry's create.
func (e *entry) advance(event cloudcontrol.ProgressEvent) {
	e.Identifier = cmp.Or(event.Identifier, e.Identifier)
	switch {
	case e.Status != creating || !event.Done():
	case event.OperationStatus == cloudcontrol.Success:
		e.Status = created
	case e.Identifier == "" || clash.MatchString(event.ErrorCode):
		e.Status = absent
	case e.Vacant == e.Identifier || !e.Chosen && !clash.MatchString(event.StatusMessage):
		e.Status = created
	default:
		e.Status = doubtful
	}
}
