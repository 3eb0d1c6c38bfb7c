package main

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// runSuite has one reapply worker, with an empty cache, run a scenario for each configuration, and returns their seconds.
// If watch is not nil, it is called with reapply's process id a few times a second.
func runSuite(
	ctx context.Context, s subject, parent string, configurations []string, watch func(pid int), flags ...string,
) ([]float64, error) {
	dir, err := os.MkdirTemp(parent, "")
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	text.WriteString("Feature: Bench\n")
	for i, configuration := range configurations {
		fmt.Fprintf(&text, `Scenario: Number %d
Given the configuration:
"""
%s
"""
When I apply
And I reapply
Then I expect no changes
When I destroy
`, i, configuration)
	}
	feature, report := filepath.Join(dir, "bench.feature"), filepath.Join(dir, "junit.xml")
	if err := os.WriteFile(feature, []byte(text.String()), 0o600); err != nil {
		return nil, err
	}

	common := []string{feature, "--terraform", "terraform", "--mirror", s.mirror, "--schemas", schemas, "--offline", "--timeout", "1h"}
	if *replay {
		record := slices.Concat([]string{"record", "--emulate"}, common)
		if err := reapply(ctx, filepath.Join(dir, "recording-cache"), nil, record); err != nil {
			return nil, err
		}
	} else {
		flags = append(flags, "--emulate")
	}
	args := slices.Concat([]string{"run", "--jobs", "1", "--format", "junit:" + report}, common, flags)
	if err := reapply(ctx, filepath.Join(dir, "cache"), watch, args); err != nil {
		return nil, err
	}
	return readTimes(report, len(configurations))
}

func reapply(ctx context.Context, cache string, watch func(pid int), args []string) error {
	var output bytes.Buffer
	cmd := interruptible(ctx, "reapply", args...)
	cmd.Env = append(os.Environ(), "REAPPLY_CACHE="+cache)
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := cmd.Start(); err != nil {
		return err
	}
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case err := <-ended:
			if err != nil {
				return fmt.Errorf("reapply %s: %w\n%s", args[0], err, &output)
			}
			return nil
		case <-time.After(250 * time.Millisecond):
			if watch != nil {
				watch(cmd.Process.Pid)
			}
		}
	}
}

// interruptible returns a command that gets to clean up when ctx ends.
func interruptible(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 10 * time.Second
	return cmd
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

// peakMemory is the largest sum seen of the resident memory of a process and its descendants.
type peakMemory struct {
	bytes int64
	err   error
}

func (p *peakMemory) watch(root int) {
	out, err := exec.Command("ps", "-A", "-o", "pid=,ppid=,rss=").Output()
	if err != nil {
		p.err = fmt.Errorf("ps: %w", err)
	}
	children, kib := map[int][]int{}, map[int]int64{}
	for line := range strings.Lines(string(out)) {
		var pid, parent int
		var size int64
		if _, err := fmt.Sscan(line, &pid, &parent, &size); err == nil {
			children[parent] = append(children[parent], pid)
			kib[pid] = size
		}
	}
	var total int64
	queue := []int{root}
	for len(queue) > 0 {
		pid := queue[0]
		total += kib[pid] << 10
		queue = append(queue[1:], children[pid]...)
	}
	p.bytes = max(p.bytes, total)
}
