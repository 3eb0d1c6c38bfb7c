package tfvalue

import (
	"fmt"
	"testing"

	"github.com/reapply/reapply/internal/jsonval"
)

func TestSecretsAreTheMarkedLeaves(t *testing.T) {
	v := Value{Name: "a.b"}
	v.JSON, _ = jsonval.Parse(`{"open":"x","list":["y","s1"],"map":{"hidden key":"s2"},"set":[{"a":"s3"}]}`)
	v.Sensitive = MarkAt(v.JSON, []jsonval.Pointer{{"list", "1"}, {"map"}, {"map", "hidden key"}, {"set", "no index", "a"}})
	if got, want := fmt.Sprint(v.Secrets()), "[{a.b.list[1] s1} {a.b.map s2} {a.b.set s3}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestIsOpen(t *testing.T) {
	holding := func(address, resourceType string, marked bool, dependencies ...string) Resource {
		value := Value{Name: address, JSON: map[string]any{"a": "in it is the text"}, Sensitive: MarksOf(map[string]any{"a": marked})}
		return Resource{Value: value, Type: resourceType, Managed: address[:5] != "data.", Dependencies: dependencies}
	}
	parameter := holding(`aws_p.p["k"]`, "aws_p", true, "data.aws_d.upstream")
	planned := holding("aws_b.b", "aws_b", false)
	planned.Planned = true
	for name, c := range map[string]struct {
		other Resource
		want  bool
	}{
		"a resource shows it":                {holding("aws_b.b", "aws_b", false), true},
		"the data source that it comes from": {holding("data.aws_d.upstream", "aws_d", false), true},
		"a data source that may read it":     {holding("data.aws_d.other", "aws_d", false), false},
		"a resource that took a copy":        {holding("aws_b.b", "aws_b", false, "aws_p.p"), false},
		"a generator":                        {holding("random_string.s", "random_string", false), false},
		"itself, without its marks":          {holding(`aws_p.p["k"]`, "aws_p", false), false},
		"a plan":                             {planned, false},
	} {
		if got := (EverMarked{}).Texts([]Resource{parameter, c.other}).IsOpen("the text"); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
