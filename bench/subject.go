package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// schemas describes the one resource type to the emulator.
const schemas = "../features/schemas/2026"

// A subject is a provider to measure.
type subject struct {
	name, version  string
	resource       string // a format that takes a number
	mirror, binary string // set by find
}

var subjects = []subject{
	{name: "awscc", version: "1.96.0", resource: `
resource "awscc_logs_log_group" "this" {
  log_group_name    = "bench-%d"
  retention_in_days = 7
}`},
	{name: "aws", version: "6.46.0", resource: `
resource "aws_cloudcontrolapi_resource" "this" {
  type_name     = "AWS::Logs::LogGroup"
  desired_state = jsonencode({ LogGroupName = "bench-%d", RetentionInDays = 7 })
}`},
}

func (s subject) String() string { return s.name + " " + s.version }

// configuration returns the configuration of the nth scenario, which is the same for every contender.
func (s subject) configuration(n int) string {
	return fmt.Sprintf(`terraform {
  required_providers {
    %[1]s = { source = "hashicorp/%[1]s", version = %[2]q }
  }
}
provider %[1]q {
  region = "us-east-1"
}`, s.name, s.version) + fmt.Sprintf(s.resource, n)
}

// floorConfiguration needs no provider, so its time, the floor, is what Terraform itself costs.
func floorConfiguration(n int) string {
	return fmt.Sprintf(`resource "terraform_data" "this" { input = "bench-%d" }`, n)
}

// find looks for the provider's binary in the mirrors that reapply searches.
func (s *subject) find() bool {
	home, _ := os.UserHomeDir()
	cache, _ := os.UserCacheDir()
	mirrors := append(filepath.SplitList(os.Getenv("REAPPLY_MIRROR")),
		filepath.Join(home, ".terraform.d", "plugins"),
		filepath.Join(cmp.Or(os.Getenv("REAPPLY_CACHE"), filepath.Join(cache, "reapply")), "providers"))
	for _, mirror := range mirrors {
		mirror, _ = filepath.Abs(mirror)
		found, _ := filepath.Glob(filepath.Join(mirror, "registry.terraform.io", "hashicorp", s.name, s.version,
			runtime.GOOS+"_"+runtime.GOARCH, "terraform-provider-*"))
		if len(found) > 0 {
			s.mirror, s.binary = mirror, found[0]
			return true
		}
	}
	return false
}
