package cli

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/reapply/reapply/internal/scenario"
	"github.com/reapply/reapply/internal/suite"
	"github.com/reapply/reapply/steps"
)

func runCommand() *cobra.Command {
	var o suite.Options
	var emulate bool
	cmd := &cobra.Command{
		Use:   "run [PATH[:LINE]...]",
		Short: "Replay scenarios from their cassettes",
		Example: `  reapply run
  reapply run features/drift/dot.feature:12
  reapply run --emulate --provider hashicorp/awscc=./terraform-provider-awscc
  reapply run --format junit:report.xml --format html:report.html`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			o.Paths, o.Mode = paths, scenario.ModeOf(false, emulate)
			return execute(cmd, o)
		},
	}
	addFeatureFlags(cmd, &o)
	cmd.Flags().BoolVar(&emulate, "emulate", false, "run against the emulator, and use no cassette")
	return cmd
}

func recordCommand() *cobra.Command {
	var o suite.Options
	var emulate, yes bool
	cmd := &cobra.Command{
		Use:   "record [PATH[:LINE]...]",
		Short: "Run scenarios against AWS, the emulator or an endpoint, and write their cassettes",
		Example: `  reapply record features/drift/dot.feature
  reapply record --emulate
  reapply record --endpoint http://127.0.0.1:5000 --tags @moto`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			o.Paths, o.Mode = paths, scenario.ModeOf(true, emulate)
			o.Confirm = func(description string) bool {
				cmd.PrintErrln(description)
				return yes || ask(cmd)
			}
			return execute(cmd, o)
		},
	}
	addFeatureFlags(cmd, &o)
	cmd.Flags().BoolVar(&emulate, "emulate", false, "record from the emulator")
	cmd.Flags().StringVar(&o.Endpoint, "endpoint", "", "record from the server at `URL`, such as moto, which gets every host's requests")
	cmd.Flags().BoolVar(&yes, "yes", false, "record live without asking")
	cmd.Flags().BoolVar(&o.Force, "force", false, "replace a live cassette with one that is not")
	return cmd
}

func ask(cmd *cobra.Command) bool {
	cmd.PrintErr("Go on? [y/N] ")
	answers := make(chan string, 1)
	go func() {
		answer, _ := bufio.NewReader(cmd.InOrStdin()).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(answer))
	}()
	select {
	case answer := <-answers:
		return answer == "y" || answer == "yes"
	case <-cmd.Context().Done():
		return false
	}
}

func execute(cmd *cobra.Command, o suite.Options) error {
	summary, err := suite.Execute(cmd.Context(), o)
	if err == nil && summary.Failed > 0 {
		return errFailed
	}
	return err
}

func lintCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "lint [PATH...]",
		Short:   "Check features and cassettes without running anything",
		Example: "  reapply lint features/drift",
		RunE: func(cmd *cobra.Command, paths []string) error {
			n, err := suite.Lint(suite.Options{Paths: paths})
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "no faults; scenarios checked: %d\n", n)
			}
			return err
		},
	}
}

func stepsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "steps",
		Short:   "Print the steps that a scenario can use",
		Example: "  reapply steps | grep patch",
		Args:    cobra.NoArgs,
		Run:     func(cmd *cobra.Command, _ []string) { fmt.Fprint(cmd.OutOrStdout(), steps.Reference()) },
	}
}

func cleanupCommand() *cobra.Command {
	var o suite.Options
	cmd := &cobra.Command{
		Use:     "cleanup",
		Short:   "Remove what an interrupted recording left in the cloud",
		Example: "  AWS_PROFILE=sandbox reapply cleanup",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			clean, err := suite.CleanUp(cmd.Context(), o, cmd.OutOrStdout())
			if err == nil && !clean {
				return errFailed
			}
			return err
		},
	}
	addTerraformFlag(cmd, &o)
	return cmd
}
