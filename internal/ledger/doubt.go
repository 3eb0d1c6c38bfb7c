package ledger

import (
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/tfvalue"
)

var (
	byCloudControl = regexp.MustCompile(`^(awscc_|aws_cloudcontrolapi_resource$)`)
	// byProxy matches the providers whose writes are known to pass the proxy.
	byProxy = regexp.MustCompile(`^(aws|azurerm|azuread|azapi|google)_`)
)

// lost returns the planned creates that are not in the state, and that Sweep would not trace.
func (l *Ledger) lost(a *apply, before, after []terraform.Instance) []*plannedCreate {
	return slices.DeleteFunc(slices.Clone(a.Creates), func(c *plannedCreate) bool {
		isSwept := byCloudControl.MatchString(c.Type) || slices.ContainsFunc(l.file.Entries, func(e *entry) bool {
			return isCloudControl(terraform.Instance{Type: c.Type}, e.TypeName)
		})
		return isSwept || !MayOutlast(c.Type) || c.arrived(before, after)
	})
}

// arrived reports whether the state has what the create made. After a replacement that failed, it may have the old one.
func (c *plannedCreate) arrived(before, after []terraform.Instance) bool {
	is, exists := at(c.Address, after)
	was, existed := at(c.Address, before)
	_, hasDeposed := at(c.Address+tfvalue.Deposed, after)
	isAnother := !existed || hasDeposed || objectOf(was) != objectOf(is) || is.Tainted && !was.Tainted
	return exists && (isAnother || c.Done)
}

// noteDoubts notes what an apply may have made that is in no state.
func (l *Ledger) noteDoubts(a *apply, before, after []terraform.Instance, cutShort bool) {
	// A provider that tried a create again has only the second resource in its state.
	// Tests that did not finish have none at all.
	for i, w := range a.Writes {
		deletesIt := func(later *write) bool { return later.deletes(w) }
		if w.Unsure || a.Tests && cutShort && w.mayCreate() && !slices.ContainsFunc(a.Writes[i+1:], deletesIt) {
			l.file.Strays = append(l.file.Strays, w)
		}
	}
	lost := l.lost(a, before, after)
	if len(lost) == 0 {
		return
	}
	begun := slices.DeleteFunc(slices.Clone(lost), func(c *plannedCreate) bool { return !c.Begun })
	known := slices.Concat(before, after)
	stray := slices.DeleteFunc(slices.Clone(a.Writes), func(w *write) bool {
		return !w.mayCreate() || w.isAbout(known) && !a.isOnlyFor(w, begun)
	})
	if !a.mayHaveLeft(begun, stray, cutShort) {
		return
	}
	for _, w := range stray {
		if !w.Unsure {
			l.file.Strays = append(l.file.Strays, w)
		}
	}
	var others []string
	for _, c := range lost {
		if c.Begun {
			l.file.Doubts = append(l.file.Doubts, c.Address+" may exist: its create began, and never reached the state")
		} else {
			others = append(others, c.Address)
		}
	}
	// Terraform says that a create begins just before it does, and a kill may come in between.
	if cutShort && len(others) > 0 {
		l.file.Doubts = append(l.file.Doubts, "planned too, and not seen to begin: "+strings.Join(others, ", "))
	}
}

// mayHaveLeft judges an apply with creates that were lost, by those that began and by the writes that nothing accounts for.
func (a *apply) mayHaveLeft(begun []*plannedCreate, stray []*write, cutShort bool) bool {
	if cutShort {
		// Any write may be that of a create which was cut short, and so may one that the proxy never saw.
		mayHaveWritten := func(c *plannedCreate) bool { return len(a.Writes) > 0 || !byProxy.MatchString(c.Type) }
		return len(stray) > 0 || slices.ContainsFunc(begun, mayHaveWritten)
	}
	// A create that fails has most likely been refused, unless a write that is named after it was not.
	isOfLostType := func(w *write) bool { return a.isOnlyFor(w, begun) }
	return len(stray) > 0 && (len(begun) > a.Refused || slices.ContainsFunc(stray, isOfLostType))
}

// isOnlyFor reports whether a write is a create of the type of one that was lost, and more such writes were sent than arrived.
// It names its parent, as a subnet does its VPC, so the state would seem to account for it.
func (a *apply) isOnlyFor(w *write, lost []*plannedCreate) bool {
	arrived, sent := 0, 0
	for _, c := range a.Creates {
		if c.Begun && w.isOfType(c.Type) && !slices.Contains(lost, c) {
			arrived++
		}
	}
	for _, other := range a.Writes {
		if other.kind() == w.kind() {
			sent++
		}
	}
	return sent > arrived && slices.ContainsFunc(lost, func(c *plannedCreate) bool { return w.isOfType(c.Type) })
}

// Doubts describes what may exist, and is known neither to a state nor to Cloud Control.
func (l *Ledger) Doubts() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	doubts := slices.Clone(l.file.Doubts)
	for _, w := range l.file.Strays {
		doubts = append(doubts, "nothing in the state accounts for "+w.String())
	}
	return doubts
}
