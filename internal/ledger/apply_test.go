package ledger

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/terraform"
	"github.com/reapply/reapply/internal/tfvalue"
	"github.com/reapply/reapply/internal/traffic"
)

func instance(address, id string) terraform.Instance {
	resourceType, _, _ := strings.Cut(address, ".")
	return terraform.Instance{Address: address, Type: resourceType, Managed: true, ID: id, Value: tfvalue.Value{JSON: map[string]any{"id": id}}}
}

// An exchange is a write by another API, and the status and body of its answer.
type exchange struct {
	operation, body string
	status          int
	answer          string
}

func newLedger(t *testing.T) *Ledger {
	l, err := Create(t.TempDir(), Recording{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.Close() })
	return l
}

func (l *Ledger) send(t *testing.T, exchanges ...exchange) {
	for _, e := range exchanges {
		req, _ := http.NewRequest(http.MethodPost, "https://ec2.example/", strings.NewReader(e.body))
		req.Header.Set("X-Amz-Target", "S."+e.operation)
		next := traffic.Func(func(req *http.Request) (*http.Response, error) {
			return protocol.Response{Status: e.status, Body: e.answer}.HTTP(req), nil
		})
		resp, err := (&Guard{Ledger: l, Next: next}).RoundTrip(req)
		if err != nil {
			t.Fatal(err)
		}
		resp.Body.Close()
	}
}

// apply plays an apply that is to create these addresses. One that ends in ? never begins.
func (l *Ledger) apply(t *testing.T, addresses string, writes []exchange, before, after []terraform.Instance, cutShort bool) {
	var changes []terraform.Change
	for address := range strings.FieldsSeq(addresses) {
		changes = append(changes, terraform.Change{Address: strings.TrimSuffix(address, "?"), Type: instance(address, "").Type, Action: "create"})
	}
	err := l.BeginApply(Recording{}, changes)
	for address := range strings.FieldsSeq(addresses) {
		err = errors.Join(err, l.NoteCreate(address, false))
	}
	l.send(t, writes...)
	if err := errors.Join(err, l.EndChange(before, after, cutShort)); err != nil {
		t.Fatal(err)
	}
}

func TestDoubts(t *testing.T) {
	const throttled = `<Response><Errors><Error><Code>RequestLimitExceeded</Code></Error></Errors></Response>`
	vpc := exchange{"CreateVpc", `{}`, 200, `{"VpcId":"vpc-1"}`}
	subnet := exchange{"CreateSubnet", `{"VpcId":"vpc-1"}`, 200, `{"SubnetId":"subnet-2"}`}
	route := exchange{"AddRoute", `{"VpcId":"vpc-1"}`, 200, `{}`}
	queue := func(status int) exchange { return exchange{"MakeQueue", `{"QueueName":"q1"}`, status, `{}`} }
	for name, c := range map[string]struct {
		creates  string
		writes   []exchange
		cutShort bool
		want     string
	}{
		"all arrives":                      {"aws_vpc.v", []exchange{vpc}, true, ""},
		"a refused create":                 {"aws_vpc.v aws_sqs_queue.q", []exchange{vpc, queue(400)}, false, ""},
		"a refusal beside another's write": {"aws_vpc.v aws_sqs_queue.q", []exchange{{"Announce", `{}`, 200, ""}, queue(400)}, false, ""},
		"a create that was sent twice":     {"aws_vpc.v", []exchange{{"CreateVpc", `{}`, 500, ""}, vpc}, false, "accounts for CreateVpc"},
		"a create that EC2 throttled":      {"aws_vpc.v", []exchange{{"CreateVpc", `{}`, 503, throttled}, vpc}, false, ""},
		"the same under one token":         {"aws_vpc.v", []exchange{{"CreateVpc", `{"ClientToken":"t"}`, 500, ""}, vpc}, false, ""},
		"a crash before any write":         {"aws_vpc.v aws_sqs_queue.q", nil, true, ""},
		"a kill between two creates":       {"aws_vpc.v aws_subnet.s?", []exchange{vpc}, true, ""},
		"what lives in the state alone":    {"aws_vpc.v random_pet.p awscc_x.y", []exchange{vpc}, true, ""},
		"an error after the write":         {"aws_vpc.v aws_sqs_queue.q", []exchange{vpc, queue(200)}, false, "aws_sqs_queue.q may exist|MakeQueue at ec2.example: q1"},
		"an error of the server's":         {"aws_vpc.v aws_sqs_queue.q", []exchange{vpc, queue(500)}, false, "aws_sqs_queue.q may exist"},
		"a child that names its parent":    {"aws_vpc.v aws_subnet.s", []exchange{vpc, subnet}, false, "aws_subnet.s may exist|subnet-2"},
		"a crash in a child":               {"aws_vpc.v aws_route.r aws_subnet.s?", []exchange{vpc, route}, true, "aws_route.r may exist|not seen to begin: aws_subnet.s"},
		"a begin that was not heard":       {"aws_vpc.v aws_sqs_queue.q?", []exchange{vpc, queue(200)}, true, "q1|aws_sqs_queue.q"},
		"a provider past the proxy":        {"aws_vpc.v postgresql_role.r", nil, true, "postgresql_role.r may exist"},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLedger(t)
			l.apply(t, c.creates, c.writes, nil, []terraform.Instance{instance("aws_vpc.v", "vpc-1")}, c.cutShort)
			got := strings.Join(l.Doubts(), "\n")
			for want := range strings.SplitSeq(c.want, "|") {
				if !strings.Contains(got, want) || (want == "") != (got == "") {
					t.Errorf("got %q, want %q", got, want)
				}
			}
		})
	}
}

func TestAfterAnImportOnlyWhatTheScenarioMadeIsItsOwn(t *testing.T) {
	l := newLedger(t)
	earlier, older, scripted, later := instance("a_x.a", "earlier"), instance("a_x.b", "older"), instance("a_x.c", "scripted"), instance("a_x.d", "later")
	l.apply(t, "a_x.a", nil, nil, []terraform.Instance{earlier}, false)
	l.Outside(true)
	l.send(t, exchange{"CreateX", `{"Name":"scripted"}`, 200, ""}, exchange{"PutXPolicy", `{"Name":"older"}`, 200, ""})
	l.Outside(false)
	if err := l.Adopt(false); err != nil {
		t.Fatal(err)
	}
	moved := instance("a_x.moved", "earlier")
	l.apply(t, "a_x.d", nil, []terraform.Instance{earlier}, []terraform.Instance{moved, older, scripted, later}, false)
	for _, i := range []terraform.Instance{moved, older, scripted, later} {
		if got := l.Owns(i); got != (i.ID != "older") {
			t.Errorf("it owns %s: %t", i.ID, got)
		}
	}
	elsewhere := later
	elsewhere.Region = "eu-west-1"
	if l.Owns(elsewhere) {
		t.Error("it owns what has the same id in another region")
	}
	if made := strings.Join(l.Scripted(), "\n"); strings.Contains(made, "scripted") {
		t.Errorf("Terraform has what the script made, but got %q", made)
	}
}

func TestAReplacementThatIsCutShortHasNotArrived(t *testing.T) {
	l := newLedger(t)
	old := []terraform.Instance{instance("aws_vpc.v", "vpc-1")}
	l.apply(t, "aws_vpc.v", []exchange{{"CreateVpc", `{}`, 200, `{"VpcId":"vpc-2"}`}}, old, old, true)
	if got := strings.Join(l.Doubts(), "\n"); !strings.Contains(got, "vpc-2") {
		t.Errorf("got %q", got)
	}
}

func TestALedgerOfFormat1CannotTellWhoMadeWhatPassedTheProxyBy(t *testing.T) {
	l := newLedger(t)
	l.file.migrate()
	if role := instance("postgresql_role.r", "r"); l.Owns(role) || !l.MayOwn(role) || l.MayOwn(instance("awscc_x.y", "y")) {
		t.Error("want only the role in doubt, and not destroyed")
	}
}

func TestScriptedIsWhatNoLaterScriptRemoved(t *testing.T) {
	l := newLedger(t)
	l.Outside(true)
	l.send(t,
		exchange{"CreateX", `{"Name":"stays"}`, 200, ""}, exchange{"CreateX", `{"Name":"goes"}`, 200, ""},
		exchange{"CreateX", `{"Name":"refused"}`, 400, ""}, exchange{"DeleteX", `{"Name":"goes"}`, 200, ""})
	if got, want := strings.Join(l.Scripted(), "\n"), "CreateX at ec2.example: stays"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestInterruptedTestsLeaveOnlyWhatTheyHaveNotDeleted(t *testing.T) {
	l := newLedger(t)
	err := l.BeginTests()
	for _, id := range []string{"vpc-1", "vpc-2", "vpc-3"} {
		l.send(t, exchange{"CreateVpc", `{}`, 200, `{"VpcId":"` + id + `"}`})
	}
	l.send(t,
		exchange{"DeleteVpc", `{"VpcId":"vpc-1"}`, 200, `{}`},
		exchange{"DeleteVpc", `{"VpcId":"vpc-2"}`, 500, `{}`},
		exchange{"CreateRoute", `{"VpcId":"vpc-3","Destination":"a"}`, 200, `{}`},
		exchange{"CreateRoute", `{"VpcId":"vpc-3","Destination":"b"}`, 200, `{}`},
		exchange{"DeleteRoute", `{"VpcId":"vpc-3","Destination":"a"}`, 200, `{}`},
	)
	if err := errors.Join(err, l.EndChange(nil, nil, true)); err != nil {
		t.Fatal(err)
	}
	if got := l.Doubts(); len(got) != 3 || !strings.Contains(got[0], "vpc-2") || !strings.Contains(got[1], "vpc-3") {
		t.Errorf("got %q, want vpc-2, vpc-3 and one route", got)
	}
}
