package ledger

import (
	"errors"
	"net/http"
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
	// Path is that of a REST request, with its query.
	Path string `json:",omitempty"`
	// Texts are the short strings in the request, one of which may name what it is about.
	Texts []string `json:",omitempty"`
	// Unsure says that it is a create which would make another resource if it were sent again, and that has not been seen to succeed.
	Unsure bool `json:",omitempty"`

	hasSucceeded bool // as this process has seen
}

func newWrite(r protocol.Request) *write {
	w := &write{Operation: r.Operation(), Host: r.URL.Host}
	if r.Protocol() == protocol.REST {
		w.Operation = r.Method
		w.Path = strings.TrimSuffix(strings.TrimSuffix(r.URL.Path, "/")+"?"+r.URL.RawQuery, "?")
	}
	body := r.Decode()
	w.addNames(body)
	w.Unsure = makesAnother.MatchString(w.Operation) && w.Operation != "CreateTags"
	for _, leaf := range jsonval.Leaves(body.Tree) {
		if text, _ := leaf.Value.(string); text != "" && len(text) <= longestText && len(w.Texts) < mostTexts {
			w.Texts = append(w.Texts, text)
		}
		if len(leaf.At) == 1 && makesItOnce.MatchString(leaf.At[0]) {
			w.Unsure = false
		}
	}
	return w
}

const (
	longestText = 256
	mostTexts   = 40
)

var (
	makesAnother = regexp.MustCompile(`^(Create|Run|Allocate|Request|Copy)[A-Z]`)
	// makesItOnce matches the fields by which a service knows a create that it has had before.
	makesItOnce = regexp.MustCompile(`(?i)^\w*(name|identifier|token|callerreference)$`)
)

var (
	naming    = regexp.MustCompile(`(?i)(name|id|identifier|arn|url)$`)
	notNaming = regexp.MustCompile(`(?i)(request|owner|account)id$`)
)

// mostNames is how many names to take from a request, and how many from its answer.
const mostNames = 6

func (w *write) addNames(body protocol.Body) {
	leaves := jsonval.Leaves(body.Nested())
	// What a write is about stands nearer the top than what that refers to.
	slices.SortStableFunc(leaves, func(a, b jsonval.Match) int { return len(a.At) - len(b.At) })
	limit := len(w.Names) + mostNames
	for _, leaf := range leaves {
		text, _ := leaf.Value.(string)
		field := strings.TrimRight(leaf.At.String(), "/0123456789")
		isName := text != "" && naming.MatchString(field) && !notNaming.MatchString(field)
		if isName && len(w.Names) < limit && !slices.Contains(w.Names, text) {
			w.Names = append(w.Names, text)
		}
	}
}

func (w *write) kind() string { return w.Operation + " at " + w.Host }

func (w *write) String() string {
	names := strings.TrimSpace(w.Path + " " + strings.Join(w.Names, ", "))
	if names == "" {
		return w.kind()
	}
	return w.kind() + ": " + names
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
	if name == "" {
		return false
	}
	ownPath, _, _ := strings.Cut(w.Path, "?")
	if slices.Contains(w.Texts, name) || strings.EqualFold(ownPath, name) {
		return true
	}
	// Further up, a path names what the resource is in. At the end it names the resource, or a setting of it.
	segments := strings.Split(ownPath, "/")
	end := strings.Join(segments[max(0, len(segments)-2):], "/")
	all := strings.Join(w.Names, "/") + "/" + w.Host + "/" + end
	return strings.Contains(delimited(all), delimited(name))
}

var dividers = strings.NewReplacer(":", "/", ".", "/")

// delimited returns a name with a slash between its parts, and at each end.
func delimited(name string) string { return "/" + strings.Trim(dividers.Replace(name), "/") + "/" }

// creates reports whether the write is the very create of an instance, and not a change to it.
func (w *write) creates(i terraform.Instance) bool {
	if i.ID == "" || !w.mayCreate() {
		return false
	}
	isAtItsPath := w.Operation == http.MethodPut && strings.HasSuffix(w.Path, "/"+strings.TrimPrefix(i.ID, "/"))
	isAtItsHost := w.Operation == http.MethodPut && w.Path == "" && strings.HasPrefix(w.Host, i.ID+".")
	return isAtItsPath || isAtItsHost || w.isOfType(i.Type) && w.isAbout([]terraform.Instance{i})
}

// deletes reports whether the write has deleted the very thing that an earlier one created, as DeleteVpc does for CreateVpc.
func (w *write) deletes(create *write) bool {
	noun, isCreate := strings.CutPrefix(create.Operation, "Create")
	known := slices.Concat(create.Names, create.Texts, []string{w.Operation})
	isOther := func(text string) bool { return !slices.Contains(known, text) }
	return isCreate && w.hasSucceeded && w.Operation == "Delete"+noun && w.Host == create.Host &&
		len(w.Names) > 0 && !slices.ContainsFunc(slices.Concat(w.Names, w.Texts), isOther)
}

// isAbout reports whether the write names one of the managed instances.
func (w *write) isAbout(instances []terraform.Instance) bool {
	return slices.ContainsFunc(instances, func(i terraform.Instance) bool {
		return i.Managed && (w.mentions(i.ID) || w.mentions(i.Attribute("arn")) || w.mentions(i.Attribute("name")))
	})
}

// isOfType reports whether the operation is named after a type, as CreateSubnet is after aws_subnet.
func (w *write) isOfType(resourceType string) bool {
	noun := strings.TrimPrefix(strings.TrimPrefix(w.Operation, "Create"), "Put")
	return noun != w.Operation && strings.HasSuffix(strings.ReplaceAll(resourceType, "_", ""), strings.ToLower(noun))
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

// noteOther takes in the answer to a write. An error of the server's does not say that nothing was made, unless it is throttling.
func (l *Ledger) noteOther(w *write, answer protocol.Response) error {
	return l.change(func() {
		isThrottled := protocol.IsThrottling(answer.ErrorCode())
		isRefused := answer.Status >= 300 && answer.Status < 500 || isThrottled
		if !isRefused {
			w.addNames(answer.Decode())
			w.hasSucceeded = answer.Status < 300
			w.Unsure = w.Unsure && !w.hasSucceeded
			return
		}
		isIt := func(other *write) bool { return other == w }
		l.file.Outside = slices.DeleteFunc(l.file.Outside, isIt)
		l.file.Strays = slices.DeleteFunc(l.file.Strays, isIt)
		if apply := l.file.Apply; apply != nil {
			apply.Writes = slices.DeleteFunc(apply.Writes, isIt)
			// A throttled write is sent again, so it does not account for a create that failed.
			if !isThrottled {
				apply.Refused++
			}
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
				later.Path == w.Path && (len(later.Names) == 0 || slices.ContainsFunc(later.Names, w.mentions))
		}
		isOwn := func(o object) bool { return w.mentions(o.ID) }
		if w.mayCreate() && !slices.ContainsFunc(l.file.Outside[i+1:], undoes) && !slices.ContainsFunc(l.file.Own, isOwn) {
			made = append(made, w.String())
		}
	}
	return made
}
