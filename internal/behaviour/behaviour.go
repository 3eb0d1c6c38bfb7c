// Package behaviour is the vocabulary of what a cloud does that its schemas do not tell.
// Steps state a behaviour, the emulator applies it, and drift infers it from traffic.
package behaviour

import "github.com/reapply/reapply/internal/jsonval"

// A Behaviour is a Quirk, a Fault or an Ending.
type Behaviour interface{ isBehaviour() }

// A Quirk is something that a service does to one property of every resource of a type.
type Quirk struct {
	Kind     Kind
	TypeName string
	Pointer  jsonval.Pointer
	Value    any // for Rewrites and Defaults
}

// A Fault makes calls fail at once, before they have any effect.
type Fault struct {
	Operation          string
	Count              int
	Exception, Message string
	AfterNextWrite     bool // it waits until a create, update or delete has been accepted
}

// An Ending makes an accepted write end FAILED, with an event that carries the identifier.
type Ending struct {
	Operation                    string // cloudcontrol.CreateResource, UpdateResource or DeleteResource
	TypeName, ErrorCode, Message string
	TakesEffect                  bool // the cloud changes all the same
}

func (Quirk) isBehaviour()  {}
func (Fault) isBehaviour()  {}
func (Ending) isBehaviour() {}
