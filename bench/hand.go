package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// terraformByHand returns the seconds of four commands on a resource that needs no provider, and so no init.
func terraformByHand(ctx context.Context, parent string) (float64, error) {
	dir, err := os.MkdirTemp(parent, "")
	if err != nil {
		return 0, err
	}
	const configuration = `resource "terraform_data" "this" { input = "bench" }`
	if err := os.WriteFile(filepath.Join(dir, "main.tf"), []byte(configuration), 0o600); err != nil {
		return 0, err
	}
	started := time.Now()
	for _, args := range [][]string{{"plan", "-out=plan"}, {"apply", "plan"}, {"plan", "-detailed-exitcode"}, {"destroy", "-auto-approve"}} {
		cmd := exec.CommandContext(ctx, "terraform", args...)
		cmd.Dir = dir
		cmd.Env = []string{"HOME=" + dir, "PATH=" + os.Getenv("PATH"), "CHECKPOINT_DISABLE=1"}
		if out, err := cmd.CombinedOutput(); err != nil {
			return 0, fmt.Errorf("%s: %w\n%s", cmd, err, out)
		}
	}
	return time.Since(started).Seconds(), nil
}
