// Command bench times one scenario on the fast path, with --plain, and in terraform-plugin-testing, and prints a Markdown table.
// It needs reapply and terraform on PATH, and a Unix.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"slices"
	"strings"
)

const suiteSize = 20

var (
	rounds = flag.Int("rounds", 1, "scenarios to time for each slow contender; 0 leaves them out")
	only   = flag.String("provider", "", "measure only `NAME`: aws or awscc")
	replay = flag.Bool("replay", false, "record cassettes first, and time replaying them in place of the emulator")
	flat   = flag.Int("flat", 0, "measure time and memory through a suite of `N` scenarios, in place of the comparison")
)

// progress is not the standard logger, which terraform-plugin-testing silences.
var progress = log.New(os.Stderr, "", 0)

func main() {
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	stop()
	if err != nil {
		progress.Fatal(err)
	}
}

func run(ctx context.Context) error {
	if *flat != 0 && *flat < 2*suiteSize {
		return fmt.Errorf("-flat %d: expected at least %d scenarios", *flat, 2*suiteSize)
	}
	version, err := exec.Command("terraform", "version").Output()
	if err != nil {
		return fmt.Errorf("terraform must be on PATH: %w", err)
	}
	dir, err := os.MkdirTemp("", "bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	loadBefore := load()
	measure := compare
	if *flat != 0 {
		measure = runLongSuite
	}
	var columns []column
	for _, s := range subjects {
		if *only != "" && *only != s.name {
			continue
		}
		if !s.find() {
			progress.Printf("%s is left out: it is not unpacked in REAPPLY_MIRROR, ~/.terraform.d/plugins or reapply's cache", s)
			continue
		}
		cells, err := measure(ctx, s, dir)
		if err != nil {
			return fmt.Errorf("%s: %w", s, err)
		}
		columns = append(columns, column{s.String(), cells})
	}
	if len(columns) == 0 {
		return errors.New("there is no provider to measure")
	}
	printTable(columns)
	terraform, _, _ := strings.Cut(string(version), "\n")
	fmt.Printf("\n%s, %s/%s, %d cores; load average %s before and %s after.\n",
		terraform, runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), loadBefore, load())
	return nil
}

// compare times the fast path against the two slow contenders, --plain and terraform-plugin-testing.
// It runs the fast suite between the slow contenders' rounds, so that a drift in the machine's load favours neither.
func compare(ctx context.Context, s subject, dir string) ([]cell, error) {
	peer, err := startPeer(ctx, s, dir)
	if err != nil {
		return nil, err
	}
	defer peer.close()
	var plain, peers []float64
	timePlain := func(n int) error {
		for range n {
			progress.Printf("%s: --plain", s)
			times, err := runSuite(ctx, s, dir, []string{s.configuration(0)}, nil, "--plain")
			if err != nil {
				return err
			}
			plain = append(plain, times[0])
		}
		return nil
	}
	timePeer := func(n int) error {
		for range n {
			progress.Printf("%s: terraform-plugin-testing", s)
			took, err := peer.run(s.configuration(len(peers)))
			if err != nil {
				return err
			}
			peers = append(peers, took)
		}
		return nil
	}

	half := *rounds / 2
	if err := errors.Join(timePeer(half), timePlain(*rounds-half)); err != nil {
		return nil, err
	}
	progress.Printf("%s: the fast path and the floor", s)
	var suite []string
	for i := range suiteSize {
		suite = append(suite, s.configuration(i), floorConfiguration(i))
	}
	times, err := runSuite(ctx, s, dir, suite, nil)
	if err != nil {
		return nil, err
	}
	fast, floor := splitPairs(times)
	if err := errors.Join(timePeer(*rounds-half), timePlain(half)); err != nil {
		return nil, err
	}

	further := median(fast[1:])
	whole := mean(fast)
	cells := []cell{
		seconds("fast path, first scenario", fast[0]),
		seconds("fast path, each further one (median)", further),
		seconds(fmt.Sprintf("fast path, mean of all %d", suiteSize), whole),
		seconds("floor, `terraform_data` (median)", median(floor)),
		{"further ÷ floor", fmt.Sprintf("%.2f", further/median(floor))},
	}
	if *rounds > 0 {
		ratios := func(slow []float64) string {
			return fmt.Sprintf("%.1f (%.1f)", slices.Min(slow)/further, slices.Min(slow)/whole)
		}
		cells = append(cells,
			seconds(fmt.Sprintf("`--plain` (best of %d)", *rounds), slices.Min(plain)),
			seconds(fmt.Sprintf("terraform-plugin-testing (best of %d)", *rounds), slices.Min(peers)),
			cell{"`--plain` ÷ further (÷ mean)", ratios(plain)},
			cell{"terraform-plugin-testing ÷ further (÷ mean)", ratios(peers)})
	}
	return cells, nil
}

// splitPairs separates the times of a suite in which each scenario of the provider is followed by one of the floor.
func splitPairs(times []float64) (fast, floor []float64) {
	for pair := range slices.Chunk(times, 2) {
		fast = append(fast, pair[0])
		floor = append(floor, pair[1])
	}
	return fast, floor
}

// runLongSuite gives the times at the start and at the end of one long suite, and its peak memory.
// Each time is also divided by the floor's, which cancels a change in the machine's load.
func runLongSuite(ctx context.Context, s subject, dir string) ([]cell, error) {
	progress.Printf("%s: %d scenarios", s, *flat)
	var suite []string
	for i := range *flat {
		suite = append(suite, s.configuration(i))
		if i < suiteSize || i >= *flat-suiteSize {
			suite = append(suite, floorConfiguration(i))
		}
	}
	var peak peakMemory
	times, err := runSuite(ctx, s, dir, suite, peak.watch)
	if err != nil {
		return nil, err
	}
	stretch := func(from int, times []float64) cell {
		fast, floor := splitPairs(times)
		return cell{
			fmt.Sprintf("scenarios %d to %d, median (÷ floor)", from, from+suiteSize-1),
			fmt.Sprintf("%.2f s (%.2f)", median(fast), median(fast)/median(floor)),
		}
	}
	return []cell{
		stretch(1, times[:2*suiteSize]),
		stretch(*flat-suiteSize+1, times[len(times)-2*suiteSize:]),
		{"peak memory of reapply and all its children", fmt.Sprintf("%d MB", peak.bytes/1e6)},
	}, peak.err
}
