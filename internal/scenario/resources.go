package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/cloudcontrol"
	"github.com/reapply/reapply/internal/drift"
	"github.com/reapply/reapply/internal/ledger"
	"github.com/reapply/reapply/internal/suggest"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/traffic"
)

// A directory ties Terraform's resources to Cloud Control's, by the traffic so far.
type directory struct {
	world *World
	calls []traffic.Call
	byID  map[string][]traffic.Call // the latest call about each resource with that identifier
}

func (w *World) directory() directory {
	d := directory{w, traffic.Calls(w.log.All()), map[string][]traffic.Call{}}
	for _, c := range slices.Backward(d.calls) {
		id := c.Resource.Identifier
		if id != "" && c.In.TypeName != "" && !slices.ContainsFunc(d.byID[id], func(other traffic.Call) bool { return other.Resource == c.Resource }) {
			d.byID[id] = append(d.byID[id], c)
		}
	}
	return d
}

// sameType reports whether awscc_logs_log_group is AWS::Logs::LogGroup.
func sameType(i terraform.Instance, typeName string) bool {
	if i.TypeName == typeName {
		return true
	}
	_, ours, _ := strings.Cut(i.Type, "_")
	_, theirs, _ := strings.Cut(strings.ToLower(typeName), "::")
	_, noun, _ := strings.Cut(theirs, "::")
	ours = strings.ReplaceAll(ours, "_", "")
	return ours == strings.ReplaceAll(theirs, "::", "") || ours == noun
}

// candidates returns a call about each Cloud Control resource that an instance could be.
func (d directory) candidates(i terraform.Instance) []traffic.Call {
	found := slices.DeleteFunc(slices.Clone(d.byID[i.ID]), func(c traffic.Call) bool { return !sameType(i, c.Resource.TypeName) })
	if len(found) < 2 {
		return found
	}
	w := d.world
	var region string
	if p := w.setup.config.Providers[i.Provider]; p != nil {
		region = p.Regions[i.Alias]
	}
	if i.TypeName != "" {
		region = cmp.Or(i.Region, region)
	}
	if i.Alias == "" {
		region = cmp.Or(region, w.setup.env["AWS_REGION"], w.cloud.region)
	}
	if inRegion := slices.IndexFunc(found, func(c traffic.Call) bool { return c.Resource.Region == region }); inRegion >= 0 {
		return found[inRegion : inRegion+1]
	}
	return found
}

// find returns the latest call about the resource at an address, which may have left the state.
func (d directory) find(address string) (traffic.Call, error) {
	i, ok := d.world.seen[address]
	if !ok {
		return traffic.Call{}, fmt.Errorf("the state has never held %s; %s", address, suggest.Among(address, slices.Sorted(maps.Keys(d.world.seen))))
	}
	switch found := d.candidates(i); len(found) {
	case 0:
		return traffic.Call{}, fmt.Errorf("%s is not a Cloud Control resource: no Cloud Control request has been about it", address)
	case 1:
		return found[0], nil
	}
	return traffic.Call{}, fmt.Errorf("%s has the same id as a resource in another region, and its own region is not known: write that as a literal or a variable", address)
}

// about returns the calls about one resource.
func about(calls []traffic.Call, resource traffic.Resource) []traffic.Call {
	return slices.DeleteFunc(slices.Clone(calls), func(c traffic.Call) bool { return c.Resource != resource })
}

// history is what the cloud was asked and answered about an address.
func (w *World) history(address string) drift.History {
	d := w.directory()
	latest, err := d.find(address)
	if err != nil {
		return drift.History{}
	}
	h := drift.History{Calls: about(d.calls, latest.Resource)}
	if at, changed := w.changedOutside[address]; changed {
		// The last action's own writes came after its plan.
		since := d.calls[at:]
		if w.last.from >= at && w.current && w.last.judged {
			since = d.calls[at:w.last.from]
		}
		h.ChangedOutside = !slices.ContainsFunc(about(since, latest.Resource), func(c traffic.Call) bool { return cloudcontrol.IsWrite(c.Operation) })
	}
	return h
}

// client returns a Cloud Control client with the region and credentials of an earlier call.
func (w *World) client(transport http.RoundTripper, like traffic.Call) (*account.Client, error) {
	credentials := account.Dummy
	if c := w.cloud.real; c != nil {
		c.signIn(w.ctx, w.settings.Caller, w.profiles())
		owner, err := ledger.Owner{Account: w.settings.Caller.Account}, error(nil)
		if like.Operation != "" {
			owner, err = c.owner(like.Request)
		}
		if err == nil {
			credentials, err = c.credentials(w.ctx, owner)
		}
		if err != nil {
			return nil, err
		}
	}
	return account.NewClient(transport, like.Resource.Region, credentials, like.In.RoleArn), nil
}

// read asks the cloud, or the cassette, for a resource as it is now.
func (w *World) read(like traffic.Call) (properties string, exists bool, err error) {
	client, err := w.client(w.cloud.watched, like)
	if err != nil {
		return "", false, err
	}
	return client.Get(w.ctx, like.Resource.TypeName, like.Resource.Identifier)
}
