package ledger

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/terraform"
)

// Outside Cloud Control only Terraform can remove a resource, and only if it is in a state. So the ledger
// follows each apply: what it was to create, what it wrote, and whether all of that reached the state.

// An apply is one that has begun, and whose outcome has not been looked at yet.
type apply struct {
	Creates []*plannedCreate `json:",omitempty"`
	Writes  []*write         `json:",omitempty"`
	Refused int              `json:",omitempty"` // further writes
}

type plannedCreate struct {
	Address, Type string
	Begun, Done   bool `json:",omitempty"`
}

// An object is a resource as Terraform knows it, wherever in the state it is.
type object struct {
	Type, ID string
	// Place tells apart those that have one id in two regions or accounts.
	Place string `json:",omitempty"`
}

func objectOf(i terraform.Instance) object {
	arn := i.Attribute("arn")
	return object{
		Type:  i.Type,
		ID:    cmp.Or(i.ID, arn, strings.TrimSuffix(i.Address, terraform.Deposed)),
		Place: cmp.Or(arn, strings.TrimSpace(i.Region+" "+i.Alias)),
	}
}

// onlyInState matches the types whose resources are gone once the state and the workspace are.
var onlyInState = regexp.MustCompile(`^(random|tls|time|archive)_`)

// MayOutlast reports whether a resource of this type may be something beyond its entry in a state.
func MayOutlast(resourceType string) bool { return !onlyInState.MatchString(resourceType) }

// BeginApply enters the creates of a plan that is about to be applied.
func (l *Ledger) BeginApply(recording Recording, changes []terraform.Change) error {
	a := &apply{}
	for _, c := range changes {
		if c.Creates() {
			a.Creates = append(a.Creates, &plannedCreate{Address: c.Address, Type: c.Type})
		}
	}
	return l.change(func() { l.file.Recording, l.file.Apply = recording, a })
}

// NoteCreate notes that Terraform has begun to create an instance, or is done with that.
func (l *Ledger) NoteCreate(address string, done bool) error {
	return l.change(func() {
		for _, c := range cmp.Or(l.file.Apply, &apply{}).Creates {
			if c.Address == address {
				c.Begun, c.Done = true, done
			}
		}
	})
}

// EndChange takes the instances before and after a command that may have changed the state. It notes which
// are the scenario's own, and any create that may have made something that the state lacks.
// CutShort says that Terraform or a provider did not get to finish.
func (l *Ledger) EndChange(before, after []terraform.Instance, cutShort bool) error {
	return l.change(func() {
		a := cmp.Or(l.file.Apply, &apply{})
		l.file.Apply = nil
		for _, i := range after {
			if i.Managed && !slices.Contains(l.file.Own, objectOf(i)) && l.isNewlyOwn(i, a, before) {
				l.file.Own = append(l.file.Own, objectOf(i))
			}
		}
		l.noteDoubts(a, before, after, cutShort)
	})
}

func at(address string, instances []terraform.Instance) (terraform.Instance, bool) {
	n := slices.IndexFunc(instances, func(i terraform.Instance) bool { return i.Address == address })
	if n < 0 {
		return terraform.Instance{}, false
	}
	return instances[n], true
}

// isNewlyOwn reports whether the scenario made an instance: by a create, by an update of its own, or by a script.
func (l *Ledger) isNewlyOwn(i terraform.Instance, a *apply, before []terraform.Instance) bool {
	if !l.file.Adopted {
		return true
	}
	was, existed := at(i.Address, before)
	if existed && slices.Contains(l.file.Own, objectOf(was)) {
		return true
	}
	isNew := !existed || objectOf(was) != objectOf(i)
	wasCreated := slices.ContainsFunc(a.Creates, func(c *plannedCreate) bool { return c.Address == i.Address && (isNew || c.Done) })
	wasScripted := func(w *write) bool { return w.creates(i) }
	return wasCreated || slices.ContainsFunc(l.file.Outside, wasScripted)
}

// Owns reports whether the scenario made an instance, so that clean-up may destroy it.
func (l *Ledger) Owns(i terraform.Instance) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return i.Managed && (!l.file.Adopted || slices.Contains(l.file.Own, objectOf(i)))
}

// MayOwn reports whether the ledger cannot tell who made an instance that may outlast its state.
func (l *Ledger) MayOwn(i terraform.Instance) bool {
	isOther := i.Managed && MayOutlast(i.Type) && !byCloudControl.MatchString(i.Type) && !l.Sweeps(i)
	l.mu.Lock()
	defer l.mu.Unlock()
	return isOther && l.file.OwnUnknown
}

// Sweeps reports whether an instance is a Cloud Control resource that Sweep answers for.
func (l *Ledger) Sweeps(i terraform.Instance) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.file.Entries, func(e *entry) bool {
		return i.ID != "" && cmp.Or(e.Identifier, e.Vacant) == i.ID && isCloudControl(i, e.TypeName)
	})
}

// isCloudControl is Instance.IsOfType, less the aws provider's own resources of the same name.
func isCloudControl(i terraform.Instance, typeName string) bool {
	return i.IsOfType(typeName) && (i.TypeName != "" || !strings.HasPrefix(i.Type, "aws_"))
}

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
	_, hasDeposed := at(c.Address+terraform.Deposed, after)
	isAnother := !existed || hasDeposed || objectOf(was) != objectOf(is) || is.Tainted && !was.Tainted
	return exists && (isAnother || c.Done)
}

// noteDoubts notes what an apply may have made that is in no state.
func (l *Ledger) noteDoubts(a *apply, before, after []terraform.Instance, cutShort bool) {
	lost := l.lost(a, before, after)
	begun := slices.DeleteFunc(slices.Clone(lost), func(c *plannedCreate) bool { return !c.Begun })
	known := slices.Concat(before, after)
	stray := slices.DeleteFunc(slices.Clone(a.Writes), func(w *write) bool {
		return !w.mayCreate() || w.isAbout(known) && !a.isOnlyFor(w, begun)
	})
	// After a create that was cut short any write may be its own, and so may one that the proxy never saw.
	mayHaveWritten := func(c *plannedCreate) bool { return len(a.Writes) > 0 || !byProxy.MatchString(c.Type) }
	// A create that fails has most likely been refused, unless a write that is named after it was not.
	isOfLostType := func(w *write) bool { return a.isOnlyFor(w, begun) }
	afterAnError := len(stray) > 0 && (len(begun) > a.Refused || slices.ContainsFunc(stray, isOfLostType))
	afterACut := cutShort && len(lost) > 0 && (len(stray) > 0 || slices.ContainsFunc(begun, mayHaveWritten))
	if !afterAnError && !afterACut {
		// A provider that tried again has only the second resource in its state.
		l.file.Strays = append(l.file.Strays, slices.DeleteFunc(slices.Clone(a.Writes), func(w *write) bool { return !w.Unsure })...)
		return
	}
	l.file.Strays = append(l.file.Strays, stray...)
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

// Forget notes that instances are about to leave the state and stay in the cloud. Keep is to store them
// under a number, which is the index in Forgotten of the recording that they were applied with.
func (l *Ledger) Forget(keep func(n int) error) error {
	n := len(l.Forgotten())
	if err := keep(n); err != nil {
		return err
	}
	return l.change(func() { l.file.Forgotten = append(l.file.Forgotten, l.file.Recording) })
}

// Forgotten returns the recording of each Forget so far.
func (l *Ledger) Forgotten() []Recording {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.file.Forgotten)
}
