package traffic

import (
	"cmp"

	"github.com/reapply/reapply/internal/cloudcontrol"
)

// A Resource is one Cloud Control resource.
type Resource struct {
	Region, TypeName, Identifier string
}

func (r Resource) String() string { return r.TypeName + " " + r.Identifier + " in " + r.Region }

// A Call is an exchange as Cloud Control sees it. For another API, Operation is "".
type Call struct {
	Exchange
	Operation string
	In        cloudcontrol.Input
	Out       cloudcontrol.Output

	// Resource is what the call is about, by its primary identifier wherever an answer gave that.
	Resource Resource
	// Event is the last status seen of the write that the call started or asked about.
	Event cloudcontrol.ProgressEvent
}

// Calls decodes exchanges, and joins each write to its status polls.
func Calls(exchanges []Exchange) []Call {
	calls := make([]Call, len(exchanges))
	events := map[string]cloudcontrol.ProgressEvent{}
	for i, exchange := range exchanges {
		c := &calls[i]
		c.Exchange = exchange
		if c.Operation, c.In = exchange.Request.CloudControl(); c.Operation == "" {
			continue
		}
		c.Out = exchange.Response.CloudControl()
		if e := c.Out.ProgressEvent; e != nil {
			event := *e
			event.Identifier = cmp.Or(e.Identifier, events[e.RequestToken].Identifier)
			events[e.RequestToken] = event
		}
	}
	for i := range calls {
		c := &calls[i]
		if c.Operation == "" {
			continue
		}
		token, described := c.In.RequestToken, ""
		if c.Out.ProgressEvent != nil {
			token = c.Out.ProgressEvent.RequestToken
		}
		if c.Out.ResourceDescription != nil {
			described = c.Out.ResourceDescription.Identifier
		}
		c.Event = events[token]
		c.Resource = Resource{
			Region:     c.Request.Region(),
			TypeName:   cmp.Or(c.In.TypeName, c.Event.TypeName),
			Identifier: cmp.Or(described, c.Event.Identifier, c.In.Identifier),
		}
	}
	return calls
}
