package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

// A table is rows of cells. The first row is its head.
type table [][]string

// String returns the table in Markdown, with all but the first column aligned right.
func (t table) String() string {
	var b strings.Builder
	for i, row := range t {
		fmt.Fprintf(&b, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(&b, "|---|%s\n", strings.Repeat("--:|", len(row)-1))
		}
	}
	return b.String()
}

func seconds(s float64) string { return fmt.Sprintf("%.2f s", s) }

func factor(f float64) string { return fmt.Sprintf("%.1f ×", f) }

func megabytes(bytes int64) string { return fmt.Sprintf("%.3g MB", float64(bytes)/1e6) }

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// load returns the load average of the last minute.
func load() string {
	out, _ := exec.Command("uptime").Output()
	if m := regexp.MustCompile(`averages?: (\d+[.,]\d+)`).FindSubmatch(out); m != nil {
		return string(m[1])
	}
	return "unknown"
}
