package main

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
)

const vpcSource, vpcVersion = "terraform-aws-modules/vpc/aws", "6.6.0"

// network calls the public module, with four kinds of subnet in three zones.
var network = fmt.Sprintf(`
module "network" {
  source  = %q
  version = %q

  name                = "bench"
  cidr                = "10.8.0.0/16"
  azs                 = ["us-east-1a", "us-east-1b", "us-east-1c"]
  public_subnets      = ["10.8.1.0/24", "10.8.2.0/24", "10.8.3.0/24"]
  private_subnets     = ["10.8.11.0/24", "10.8.12.0/24", "10.8.13.0/24"]
  intra_subnets       = ["10.8.21.0/24", "10.8.22.0/24", "10.8.23.0/24"]
  database_subnets    = ["10.8.31.0/24", "10.8.32.0/24", "10.8.33.0/24"]
}`, vpcSource, vpcVersion)

func measureAzurerm(ctx context.Context, dir string) (table, error) {
	bundled := suite{dir: dir, provider: azurerm, selection: []string{"../features", "--tags", "@azure-double"}, size: 2}
	return compareReplays(ctx, "The two bundled scenarios on "+azurerm.String(), bundled)
}

func measureModule(ctx context.Context, dir string) (table, error) {
	var given string
	if *vpcFolder != "" {
		folder, err := filepath.Abs(*vpcFolder)
		if err != nil {
			return nil, err
		}
		given = fmt.Sprintf("Given the module %q is in %q", vpcSource, folder)
	}
	module, err := newSuite(dir, aws, scenarioOf(0, given, aws.blocks()+network))
	if err != nil {
		return nil, err
	}
	progress.Printf("%s: recording on moto", vpcSource)
	if _, err := module.record(ctx, "--endpoint", "moto"); err != nil {
		return nil, err
	}
	return compareReplays(ctx, fmt.Sprintf("%s %s, 36 resources", vpcSource, vpcVersion), module)
}

// compareReplays times whole commands: one with an empty cache, and then the best of the next ones and of --plain, in turns.
func compareReplays(ctx context.Context, title string, s suite) (table, error) {
	progress.Printf("%s: replaying", title)
	first, err := s.run(ctx, nil)
	if err != nil {
		return nil, err
	}
	later, plain := math.Inf(1), math.Inf(1)
	for range *rounds {
		slow, err := s.run(ctx, nil, "--plain")
		if err != nil {
			return nil, err
		}
		fast, err := s.run(ctx, nil)
		if err != nil {
			return nil, err
		}
		later, plain = min(later, fast.whole), min(plain, slow.whole)
	}
	row := func(name string, took float64) []string { return []string{name, seconds(took), factor(took / later)} }
	return table{
		{title, "Time", "Against the first row"},
		row("`reapply run`", later),
		row("`reapply run` with an empty cache", first.whole),
		row("`reapply run --plain`", plain),
	}, nil
}
