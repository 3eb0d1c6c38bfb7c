package main

import (
	"context"
	"fmt"
	"slices"
)

// A subject is one resource of one provider, which every contender applies, reapplies and destroys.
type subject struct {
	*release
	resource string // a format that takes a number
}

var logGroupOnAWSCC = subject{awscc, `
resource "awscc_logs_log_group" "this" {
  log_group_name    = "bench-%d"
  retention_in_days = 7
}`}

var logGroupOnAWS = subject{aws, `
resource "aws_cloudcontrolapi_resource" "this" {
  type_name     = "AWS::Logs::LogGroup"
  desired_state = jsonencode({ LogGroupName = "bench-%d", RetentionInDays = 7 })
}`}

// configuration returns the configuration of the nth scenario.
func (s subject) configuration(n int) string { return s.blocks() + fmt.Sprintf(s.resource, n) }

func (s subject) measure(ctx context.Context, dir string) (table, error) {
	if *flat != 0 {
		return s.measureLongSuite(ctx, dir)
	}
	return s.compare(ctx, dir)
}

// compare times a suite between the runs of the other contenders, so that a drift in the machine's load favours none.
func (s subject) compare(ctx context.Context, dir string) (table, error) {
	peer, err := startPeer(ctx, s, dir)
	if err != nil {
		return nil, err
	}
	defer peer.close()

	var plain, peers, byHand, suite []float64
	runPlain := func() ([]float64, error) { return s.runSuite(ctx, dir, 1, nil, "--plain") }
	runPeer := func() ([]float64, error) {
		took, err := peer.run(s.configuration(len(peers)))
		return []float64{took}, err
	}
	runByHand := func() ([]float64, error) {
		took, err := terraformByHand(ctx, dir)
		return []float64{took}, err
	}
	half := *rounds / 2
	for _, turn := range []struct {
		name  string
		times *[]float64
		count int
		run   func() ([]float64, error)
	}{
		{"terraform-plugin-testing", &peers, half, runPeer},
		{"--plain", &plain, *rounds - half, runPlain},
		{"Terraform by hand", &byHand, suiteSize / 2, runByHand},
		{"a suite", &suite, 1, func() ([]float64, error) { return s.runSuite(ctx, dir, suiteSize, nil) }},
		{"Terraform by hand", &byHand, suiteSize / 2, runByHand},
		{"terraform-plugin-testing", &peers, *rounds - half, runPeer},
		{"--plain", &plain, half, runPlain},
	} {
		for i := range turn.count {
			if i == 0 {
				progress.Printf("%s: %s", s, turn.name)
			}
			times, err := turn.run()
			if err != nil {
				return nil, err
			}
			*turn.times = append(*turn.times, times...)
		}
	}

	further := median(suite[1:])
	row := func(name string, took float64) []string { return []string{name, seconds(took), factor(took / further)} }
	return table{
		{"One scenario on " + s.String(), "Time", "Against the first row"},
		row("reapply, each further scenario of a suite", further),
		row("reapply, the first scenario", suite[0]),
		row("Terraform by hand with no provider: plan, apply, plan, destroy", median(byHand)),
		row("reapply `--plain`", slices.Min(plain)),
		row("terraform-plugin-testing", slices.Min(peers)),
	}, nil
}

// measureLongSuite gives the times at the start and at the end of one long suite, and its peak memory.
func (s subject) measureLongSuite(ctx context.Context, dir string) (table, error) {
	progress.Printf("%s: %d scenarios", s, *flat)
	var peak peakMemory
	times, err := s.runSuite(ctx, dir, *flat, peak.watch)
	if err != nil {
		return nil, err
	}
	return table{
		{fmt.Sprintf("A suite of %d scenarios", *flat), s.String()},
		{fmt.Sprintf("each of the first %d", suiteSize), seconds(median(times[:suiteSize]))},
		{fmt.Sprintf("each of the last %d", suiteSize), seconds(median(times[len(times)-suiteSize:]))},
		{"peak memory of reapply and all its children", megabytes(peak.bytes)},
	}, peak.err
}

// runSuite has one worker, with an empty cache, run a number of scenarios, and returns their seconds.
func (s subject) runSuite(ctx context.Context, dir string, count int, watch func(pid int), flags ...string) ([]float64, error) {
	var scenarios []string
	for i := range count {
		scenarios = append(scenarios, scenarioOf(i, "", s.configuration(i)))
	}
	suite, err := newSuite(dir, s.release, scenarios...)
	if err != nil {
		return nil, err
	}
	if *replay {
		_, err = suite.record(ctx)
	} else {
		flags = append(flags, "--emulate")
	}
	if err != nil {
		return nil, err
	}
	ran, err := suite.run(ctx, watch, flags...)
	return ran.scenarios, err
}
