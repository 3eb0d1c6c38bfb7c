package terraform

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/go-version"
)

var (
	versionBanner = regexp.MustCompile(`(?m)^(Terraform|OpenTofu) v(\S+)`)
	// startedAs fits the line in which Terraform and OpenTofu log their arguments, the first of which is their own path.
	startedAs = regexp.MustCompile(`CLI args: \[\]string\{("(?:[^"\\]|\\.)*")`)
	logLine   = regexp.MustCompile(`(?m)^\d{4}-\S+ \[[A-Z]+\] .*\n`)
)

// inspectBinary returns the binary at path or, if that is a shim or a wrapper, the one that it runs from here.
// A shim chooses by the user's folder and environment, and a scenario has neither.
func inspectBinary(ctx context.Context, path string) (Binary, error) {
	front, behind, err := askVersion(ctx, path, "", os.Environ())
	if err != nil || behind == "" {
		return front, err
	}
	// The path may be one inside a container, and name another binary here or none.
	if b, _, err := askVersion(ctx, behind, "", os.Environ()); err == nil && b.isLike(front) {
		return b, nil
	}
	return front, nil
}

// inspectNamed is inspectBinary for a path that the user gave. A wrapper stays in use if it works as a scenario would run it.
func inspectNamed(ctx context.Context, path string) (Binary, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Binary{}, err
	}
	b, err := inspectBinary(ctx, path)
	if err != nil || b.Path == path {
		return b, err
	}
	elsewhere, err := os.MkdirTemp("", "reapply-")
	if err != nil {
		return Binary{}, err
	}
	defer os.RemoveAll(elsewhere)
	bare := []string{"PATH=" + os.Getenv("PATH"), "HOME=" + elsewhere}
	if wrapper, _, err := askVersion(ctx, path, elsewhere, bare); err == nil && wrapper.isLike(b) {
		return wrapper, nil
	}
	return b, nil
}

func (b Binary) isLike(other Binary) bool {
	return b.Name == other.Name && b.Version.Equal(other.Version)
}

// askVersion runs `version` in dir. Behind is the path of the binary that answered, if that is another.
func askVersion(ctx context.Context, path, dir string, env []string) (b Binary, behind string, err error) {
	path, err = filepath.Abs(path)
	if err != nil {
		return Binary{}, "", err
	}
	cmd := exec.CommandContext(ctx, path, "version")
	cmd.Dir = dir
	own := []string{"CHECKPOINT_DISABLE=1", "TF_CLI_ARGS=", "TF_CLI_ARGS_version=", "TF_LOG=info", "TF_LOG_CORE=", "TF_LOG_PATH="}
	cmd.Env = slices.Concat(env, own)
	out, err := cmd.CombinedOutput()
	printed := strings.TrimSpace(logLine.ReplaceAllString(string(out), ""))
	if err != nil {
		return Binary{}, "", fmt.Errorf("`%s version` failed (%w) and printed %.300q: name a working binary with --terraform",
			path, err, printed)
	}
	if m := startedAs.FindSubmatch(out); m != nil {
		if started, _ := strconv.Unquote(string(m[1])); started != path && filepath.IsAbs(started) {
			behind = started
		}
	}
	b, err = parseBanner(path, printed)
	return b, behind, err
}

// parseBanner reads what `version` printed. Only the plain banner tells OpenTofu from Terraform.
func parseBanner(path, printed string) (Binary, error) {
	banner := versionBanner.FindStringSubmatch(printed)
	if banner == nil {
		return Binary{}, fmt.Errorf("expected Terraform or OpenTofu, but `%s version` printed %.300q: name one with --terraform", path, printed)
	}
	v, err := version.NewVersion(banner[2])
	if err != nil {
		return Binary{}, fmt.Errorf("`%s version`: %w", path, err)
	}
	if err := requireSupported(v, path+" is"); err != nil {
		return Binary{}, err
	}
	if banner[1] == "OpenTofu" {
		return Binary{Path: path, Name: "tofu", Version: v}, nil
	}
	return Binary{Path: path, Name: "terraform", Version: v}, nil
}
