package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

type column struct {
	title string
	cells []cell
}

type cell struct{ row, text string }

func seconds(row string, s float64) cell { return cell{row, fmt.Sprintf("%.2f s", s)} }

// printTable prints columns that have the same rows.
func printTable(columns []column) {
	fmt.Print("| |")
	for _, c := range columns {
		fmt.Printf(" %s |", c.title)
	}
	fmt.Print("\n|---|", strings.Repeat("--:|", len(columns)), "\n")
	for i, first := range columns[0].cells {
		fmt.Printf("| %s |", first.row)
		for _, c := range columns {
			fmt.Printf(" %s |", c.cells[i].text)
		}
		fmt.Println()
	}
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func mean(values []float64) (m float64) {
	for _, v := range values {
		m += v / float64(len(values))
	}
	return m
}

// load returns the load average of the last minute.
func load() string {
	out, _ := exec.Command("uptime").Output()
	if m := regexp.MustCompile(`averages?: (\d+[.,]\d+)`).FindSubmatch(out); m != nil {
		return string(m[1])
	}
	return "unknown"
}
