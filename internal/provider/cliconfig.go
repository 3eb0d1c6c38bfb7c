package provider

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/gohcl"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"

	"github.com/reapply/reapply/internal/textfile"
)

// cliConfig is the part of the user's CLI configuration that says where providers come from.
type cliConfig struct {
	Installation []installation `hcl:"provider_installation,block"`
	Rest         hcl.Body       `hcl:",remain"`
}

type installation struct {
	Direct     []method `hcl:"direct,block"`
	Network    []method `hcl:"network_mirror,block"`
	Filesystem []method `hcl:"filesystem_mirror,block"`
	Rest       hcl.Body `hcl:",remain"`
}

type method struct {
	URL     string   `hcl:"url,optional"`
	Path    string   `hcl:"path,optional"`
	Include []string `hcl:"include,optional"`
	Exclude []string `hcl:"exclude,optional"`
	Rest    hcl.Body `hcl:",remain"`
}

func (f *Finder) isTofu() bool { return strings.HasPrefix(filepath.Base(f.Terraform), "tofu") }

// cliConfigPath returns the absolute path of the user's CLI configuration, or "".
func (f *Finder) cliConfigPath() string {
	if named := cmp.Or(os.Getenv("TF_CLI_CONFIG_FILE"), os.Getenv("TERRAFORM_CONFIG")); named != "" {
		abs, _ := filepath.Abs(named)
		return abs
	}
	dir, _ := os.UserHomeDir()
	names := []string{".tofurc", ".terraformrc"}
	if runtime.GOOS == "windows" {
		dir = os.Getenv("APPDATA")
		names = []string{"tofu.rc", "terraform.rc"}
	}
	if !f.isTofu() {
		names = names[1:]
	}
	for _, name := range names {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil && dir != "" {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

// readInstallation returns the methods in a CLI configuration. With none, providers come direct from their registries.
func readInstallation(file string) (installation, error) {
	direct := installation{Direct: []method{{}}}
	text, err := textfile.Read(file, 1<<20)
	if errors.Is(err, fs.ErrNotExist) {
		return direct, nil
	}
	if err != nil {
		return installation{}, err
	}
	// The file is HCL 1, in which dev_overrides has quoted keys. The HCL 2 parser reports
	// those and carries on after the block, so its complaints are left to Terraform.
	parsed, _ := hclsyntax.ParseConfig([]byte(text), file, hcl.InitialPos)
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		parsed, _ = hcljson.Parse([]byte(text), file)
	}
	var config cliConfig
	if diags := gohcl.DecodeBody(parsed.Body, nil, &config); diags.HasErrors() {
		return installation{}, fmt.Errorf("reading provider_installation: %w", diags)
	}
	if len(config.Installation) == 0 {
		return direct, nil
	}
	return config.Installation[0], nil
}

// serving returns the methods that apply to a full address. A pattern with no host has defaultHost.
func serving(methods []method, address, defaultHost string) []method {
	matches := func(pattern string) bool {
		if strings.Count(pattern, "/") == 1 {
			pattern = defaultHost + "/" + pattern
		}
		ok, _ := path.Match(strings.ToLower(pattern), address)
		return ok
	}
	return slices.DeleteFunc(slices.Clone(methods), func(m method) bool {
		included := len(m.Include) == 0 || slices.ContainsFunc(m.Include, matches)
		excluded := slices.ContainsFunc(m.Exclude, matches)
		return !included || excluded
	})
}
