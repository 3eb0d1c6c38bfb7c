package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A cost is that of one command, in seconds.
type cost struct {
	whole float64
	// ownCPU leaves out Terraform and the providers. It is known only on Linux.
	ownCPU float64
}

// reapply runs the command to its end, which must be a success.
func reapply(ctx context.Context, cache string, watch func(pid int), args []string) (cost, error) {
	var output bytes.Buffer
	cmd := exec.CommandContext(ctx, "reapply", args...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 10 * time.Second
	cmd.Env = append(os.Environ(), "REAPPLY_CACHE="+cache)
	cmd.Stdout, cmd.Stderr = &output, &output
	started := time.Now()
	if err := cmd.Start(); err != nil {
		return cost{}, err
	}
	if watch != nil {
		watching, stop := context.WithCancel(ctx)
		var watcher sync.WaitGroup
		watcher.Go(func() { keepWatching(watching, cmd.Process.Pid, watch) })
		defer watcher.Wait()
		defer stop()
	}
	ownCPU := awaitOwnCPU(cmd.Process.Pid)
	if err := cmd.Wait(); err != nil {
		return cost{}, fmt.Errorf("reapply %s: %w\n%s", args[0], err, &output)
	}
	return cost{time.Since(started).Seconds(), ownCPU}, nil
}

func keepWatching(ctx context.Context, pid int, watch func(pid int)) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(250 * time.Millisecond):
			watch(pid)
		}
	}
}

// awaitOwnCPU waits for a child to end, and returns its own CPU seconds. Wait would add those of its children.
// Where there is no /proc, it returns 0 at once.
func awaitOwnCPU(pid int) float64 {
	const ticksPerSecond = 100
	for ; ; time.Sleep(10 * time.Millisecond) {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		if err != nil {
			return 0
		}
		// See proc_pid_stat(5). The command's name has no space in it.
		fields := strings.Fields(string(stat))
		if state := fields[2]; state == "Z" {
			user, _ := strconv.ParseFloat(fields[13], 64)
			system, _ := strconv.ParseFloat(fields[14], 64)
			return (user + system) / ticksPerSecond
		}
	}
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
