package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// A release is one version of a provider.
type release struct {
	name, version  string
	mirror, binary string // set by find
}

var (
	awscc   = &release{name: "awscc", version: "1.96.0"}
	aws     = &release{name: "aws", version: "6.46.0"}
	azurerm = &release{name: "azurerm", version: "4.74.0"}
)

func (r *release) String() string { return r.name + " " + r.version }

// blocks returns the part of a configuration that requires and configures the provider.
func (r *release) blocks() string {
	return fmt.Sprintf(`terraform {
  required_providers {
    %[1]s = { source = "hashicorp/%[1]s", version = %[2]q }
  }
}
provider %[1]q {
  region = "us-east-1"
}`, r.name, r.version)
}

// find looks for the provider's binary in the mirrors that reapply searches.
func (r *release) find() {
	home, _ := os.UserHomeDir()
	cache, _ := os.UserCacheDir()
	mirrors := append(filepath.SplitList(os.Getenv("REAPPLY_MIRROR")),
		filepath.Join(home, ".terraform.d", "plugins"),
		filepath.Join(cmp.Or(os.Getenv("REAPPLY_CACHE"), filepath.Join(cache, "reapply")), "providers"))
	for _, mirror := range mirrors {
		mirror, _ = filepath.Abs(mirror)
		found, _ := filepath.Glob(filepath.Join(mirror, "registry.terraform.io", "hashicorp", r.name, r.version,
			runtime.GOOS+"_"+runtime.GOARCH, "terraform-provider-*"))
		if len(found) > 0 {
			r.mirror, r.binary = mirror, found[0]
			return
		}
	}
}
