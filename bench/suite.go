package main

import (
	"context"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// schemas describes the resource types to the emulator.
const schemas = "../features/schemas/2026"

// A suite is some scenarios, and a folder for their cache and report.
type suite struct {
	dir       string
	provider  *release
	selection []string // the arguments that choose the scenarios
	size      int
}

// scenarioOf returns the nth scenario, which may begin with a step of its own.
func scenarioOf(n int, given, configuration string) string {
	return fmt.Sprintf(`Scenario: Number %d
%s
Given the configuration:
"""
%s
"""
When I apply
And I reapply
Then I expect no changes
When I destroy
`, n, given, configuration)
}

// newSuite writes a feature into a new folder.
func newSuite(parent string, provider *release, scenarios ...string) (suite, error) {
	dir, err := os.MkdirTemp(parent, "")
	if err != nil {
		return suite{}, err
	}
	feature := filepath.Join(dir, "bench.feature")
	err = os.WriteFile(feature, []byte("Feature: Bench\n"+strings.Join(scenarios, "")), 0o600)
	return suite{dir: dir, provider: provider, selection: []string{feature}, size: len(scenarios)}, err
}

func (s suite) arguments() []string {
	return slices.Concat(s.selection, []string{"--terraform", "terraform", "--mirror", s.provider.mirror, "--schemas", schemas, "--timeout", "1h"})
}

// record records the suite from the emulator. It leaves the cache of the runs empty.
func (s suite) record(ctx context.Context, flags ...string) (cost, error) {
	return reapply(ctx, filepath.Join(s.dir, "recording-cache"), nil, slices.Concat([]string{"record", "--emulate"}, s.arguments(), flags))
}

// replayFirst runs a suite of one scenario, and returns the size of its cassette too.
func (s suite) replayFirst(ctx context.Context) (size int64, ran timing, err error) {
	cassette, err := os.Stat(filepath.Join(s.dir, "cassettes", "bench", "number-0.yaml"))
	if err != nil {
		return 0, timing{}, err
	}
	ran, err = s.run(ctx, nil)
	return cassette.Size(), ran, err
}

// A timing is that of one run of a suite.
type timing struct {
	cost
	scenarios []float64 // the seconds of each
}

// run runs the suite on one worker. If watch is not nil, it is called with reapply's process id a few times a second.
func (s suite) run(ctx context.Context, watch func(pid int), flags ...string) (timing, error) {
	report := filepath.Join(s.dir, "junit.xml")
	args := slices.Concat([]string{"run", "--jobs", "1", "--format", "junit:" + report}, s.arguments(), flags)
	spent, err := reapply(ctx, filepath.Join(s.dir, "cache"), watch, args)
	if err != nil {
		return timing{}, err
	}
	times, err := readTimes(report, s.size)
	return timing{spent, times}, err
}

// readTimes returns the seconds of each scenario in a JUnit report, all of which must have run.
func readTimes(file string, want int) (times []float64, _ error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var report struct {
		Skipped int `xml:"skipped,attr"`
		Cases   []struct {
			Time float64 `xml:"time,attr"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal(data, &report); err != nil {
		return nil, err
	}
	if ran := len(report.Cases) - report.Skipped; ran != want {
		return nil, fmt.Errorf("expected %d scenarios to run, but %d did:\n%s", want, ran, data)
	}
	for _, c := range report.Cases {
		times = append(times, c.Time)
	}
	return times, nil
}
