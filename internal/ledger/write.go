package ledger

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/reapply/reapply/internal/jsonval"
	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/terraform"
)

// A write is a request by another API than Cloud Control, which the cloud has not refused.
type write struct {
	Operation, Host string
	// Names are the names, ids and ARNs in the request and its answer.
	Names []string `json:",omitempty"`
}

func newWrite(r protocol.Request) *write {
	w := &write{Operation: cmp.Or(r.Operation(), r.Method), Host: r.URL.Host}
	if r.Protocol() == protocol.REST && r.URL.Path != "/" {
		w.Names = []string{r.URL.Path}
	}
	w.addNames(r.Decode())
	return w
}

var (
	naming    = regexp.MustCompile(`(?i)(name|id|identifier|arn|url)$`)
	notNaming = regexp.MustCompile(`(?i)(request|owner|account)id$`)
)

const mostNames = 12

func (w *write) addNames(body protocol.Body) {
	leaves := jsonval.Leaves(body.Nested())
	// What a write is about stands nearer the top than what that refers to.
	slices.SortStableFunc(leaves, func(a, b jsonval.Match) int { return len(a.At) - len(b.At) })
	limit := len(w.Names) + mostNames/2
	for _, leaf := range leaves {
		text, _ := leaf.Value.(string)
		field := strings.TrimRight(leaf.At.String(), "/0123456789")
		if text != "" && len(w.Names) < limit && naming.MatchString(field) && !notNaming.MatchString(field) && !slices.Contains(w.Names, text) {
			w.Names = append(w.Names, text)
		}
	}
}

func (w *write) kind() string { return w.Operation + " at " + w.Host }

func (w *write) String() string {
	if len(w.Names) == 0 {
		return w.kind()
	}
	return w.kind() + ": " + strings.Join(w.Names, ", ")
}

var (
	removes = regexp.MustCompile(`^(DELETE$|Delete|Remove|Detach|Disassociate|Terminate|Revoke|Deregister|Release|Schedule\w*Deletion)`)
	// makesNothing matches the other operations that leave no new resource.
	makesNothing = regexp.MustCompile(`^(PATCH$|Update|Modify|Set|Tag|Untag|Enable|Disable|Stop|Query|Scan|Search|BatchGet|Decrypt|Encrypt)`)
)

func (w *write) mayCreate() bool {
	return !removes.MatchString(w.Operation) && !makesNothing.MatchString(w.Operation)
}

// mentions reports whether the write names something, if only as part of an ARN, a path or a host.
func (w *write) mentions(name string) bool {
	const dividers = "/:."
	pattern := regexp.MustCompile(`(^|[` + dividers + `])` + regexp.QuoteMeta(strings.Trim(name, dividers)) + `($|[` + dividers + `])`)
	return name != "" && (pattern.MatchString(w.Host) || slices.ContainsFunc(w.Names, pattern.MatchString))
}

// isAbout reports whether the write names one of the managed instances.
func (w *write) isAbout(instances []terraform.Instance) bool {
	return slices.ContainsFunc(instances, func(i terraform.Instance) bool {
		return i.Managed && (w.mentions(i.ID) || w.mentions(i.Attribute("arn")) || w.mentions(i.Attribute("name")))
	})
}

// isOfType reports whether the operation is named after a type, as CreateSubnet is after aws_subnet.
func (w *write) isOfType(resourceType string) bool {
	noun, creates := strings.CutPrefix(w.Operation, "Create")
	return creates && strings.HasSuffix(strings.ReplaceAll(resourceType, "_", ""), strings.ToLower(noun))
}

// admitOther enters a write before it is sent.
func (l *Ledger) admitOther(w *write) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.onlyCloudControl {
		return errors.New(noGuard)
	}
	if !slices.Contains(l.file.OtherWrites, w.kind()) {
		l.file.OtherWrites = append(l.file.OtherWrites, w.kind())
	}
	switch {
	case l.outside:
		l.file.Outside = append(l.file.Outside, w)
	case l.file.Apply != nil:
		l.file.Apply.Writes = append(l.file.Apply.Writes, w)
	}
	return l.save()
}

// noteOther takes in the answer to a write. An error of the server's does not say that nothing was made.
func (l *Ledger) noteOther(w *write, answer protocol.Response) error {
	return l.change(func() {
		if refused := answer.Status >= 300 && answer.Status < 500; !refused {
			w.addNames(answer.Decode())
			return
		}
		isIt := func(other *write) bool { return other == w }
		l.file.Outside = slices.DeleteFunc(l.file.Outside, isIt)
		l.file.Strays = slices.DeleteFunc(l.file.Strays, isIt)
		if apply := l.file.Apply; apply != nil {
			apply.Writes = slices.DeleteFunc(apply.Writes, isIt)
		}
	})
}

// Outside says whether the writes that follow are a script's, and not Terraform's.
func (l *Ledger) Outside(is bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.outside = is
}

// Scripted describes what scripts may have made, and neither removed nor handed to Terraform.
func (l *Ledger) Scripted() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	var made []string
	for i, w := range l.file.Outside {
		undoes := func(later *write) bool {
			return removes.MatchString(later.Operation) && later.Host == w.Host &&
				(len(later.Names) == 0 || slices.ContainsFunc(later.Names, w.mentions))
		}
		isOwn := func(o object) bool { return w.mentions(o.ID) }
		if w.mayCreate() && !slices.ContainsFunc(l.file.Outside[i+1:], undoes) && !slices.ContainsFunc(l.file.Own, isOwn) {
			made = append(made, w.String())
		}
	}
	return made
}
