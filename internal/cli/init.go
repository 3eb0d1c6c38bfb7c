package cli

import (
	"errors"
	"fmt"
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
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			name, given := "example", exampleSteps
			if len(args) == 1 {
				if name, given, err = stepsAround(args[0]); err != nil {
					return err
				}
			}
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
			fmt.Fprintf(cmd.OutOrStdout(), "wrote %s\nNext, `reapply record --emulate` records it with no AWS account, and `reapply run` replays it.\n", path)
			return nil
		},
	}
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
	info, err := os.Stat(path)
	if err != nil {
		return "", "", err
	}
	dir := path
	if !info.IsDir() {
		// Only this file will be copied, so only its variables count.
		if dir, err = os.MkdirTemp("", "reapply-"); err != nil {
			return "", "", err
		}
		defer os.RemoveAll(dir)
		if err := tfconfig.Copy(path, filepath.Join(dir, info.Name())); err != nil {
			return "", "", err
		}
	}
	scanned, err := tfconfig.Scan(dir, nil, nil)
	if err != nil {
		return "", "", err
	} else if scanned.Text == "" {
		return "", "", fmt.Errorf("%s is neither a .tf file nor a folder with one", config)
	}

	steps = `the configuration in "` + strings.ReplaceAll(filepath.ToSlash(relative), `"`, `\"`) + `"`
	for _, variable := range slices.Sorted(maps.Keys(scanned.Variables)) {
		if v := scanned.Variables[variable]; v.Required {
			value := "a unique name"
			if v.Sensitive {
				value = "a generated secret"
			}
			steps += fmt.Sprintf("\n    And variable %q is %s", variable, value)
		}
	}
	name, _, _ = strings.Cut(strings.TrimLeft(info.Name(), "."), ".")
	return name, steps, nil
}
