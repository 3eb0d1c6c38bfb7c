package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/reapply/reapply/internal/tfconfig"
)

const firstFeature = `Feature: %s

  Scenario: Reapplying changes nothing
    Given %s
    When I apply
    And I reapply
    Then I expect no changes
    When I destroy
`

const exampleSteps = `provider "hashicorp/awscc" version ">= 1.0"
    And variable "name" is a unique name
    And the configuration:
      """hcl
      variable "name" {}

      resource "awscc_logs_log_group" "this" {
        log_group_name    = var.name
        retention_in_days = 7
      }
      """`

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "init [CONFIG]",
		Short:   "Write a first feature, around a .tf file or module folder if one is given",
		Example: "  reapply init main.tf\n  reapply init examples/basic",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return writeFeature(cmd.OutOrStdout(), "example", exampleSteps)
			}
			name, given, err := stepsAround(args[0])
			if err != nil {
				return err
			}
			return writeFeature(cmd.OutOrStdout(), name, given)
		},
	}
}

// writeFeature writes a feature that begins with the given steps, unless one of that name exists.
func writeFeature(out io.Writer, name, given string) error {
	path := filepath.Join("features", name+".feature")
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s exists already, and was left alone", path)
	}
	if err := os.MkdirAll("features", 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path, fmt.Appendf(nil, firstFeature, name, given), 0o644); err != nil {
		return err
	}
	fmt.Fprintln(out, "wrote", path)
	fmt.Fprintln(out, "Next, `reapply record --emulate` records it with no AWS account, and `reapply run` replays it.")
	return nil
}

// stepsAround returns a feature's name and its set-up steps for an existing configuration.
func stepsAround(config string) (name, steps string, err error) {
	path, err := filepath.Abs(config)
	if err != nil {
		return "", "", err
	}
	features, err := filepath.Abs("features")
	if err != nil {
		return "", "", err
	}
	relative, err := filepath.Rel(features, path)
	if err != nil || strings.ContainsAny(relative, "\r\n") {
		return "", "", fmt.Errorf("%q cannot be named from the folder features: copy it here", config)
	}
	scanned, err := scanAlone(path)
	if err != nil {
		return "", "", err
	}
	if scanned.Text == "" {
		return "", "", fmt.Errorf("%s is neither a .tf file nor a folder with one", config)
	}
	steps = `the configuration in "` + strings.ReplaceAll(filepath.ToSlash(relative), `"`, `\"`) + `"`
	name, _, _ = strings.Cut(strings.TrimLeft(filepath.Base(path), "."), ".")
	return name, steps + variableSteps(scanned), nil
}

// scanAlone scans a folder, or a file without those beside it: only that file will be copied.
func scanAlone(path string) (*tfconfig.Config, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return tfconfig.Scan(path, nil, nil)
	}
	dir, err := os.MkdirTemp("", "reapply-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := tfconfig.Copy(path, filepath.Join(dir, info.Name())); err != nil {
		return nil, err
	}
	return tfconfig.Scan(dir, nil, nil)
}

// variableSteps returns a step for each variable that has no default, each on a new line.
func variableSteps(config *tfconfig.Config) string {
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(config.Variables)) {
		variable := config.Variables[name]
		switch {
		case !variable.Required:
		case variable.Sensitive:
			fmt.Fprintf(&b, "\n    And variable %q is a generated secret", name)
		default:
			fmt.Fprintf(&b, "\n    And variable %q is a unique name", name)
		}
	}
	return b.String()
}
