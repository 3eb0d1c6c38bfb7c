package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/reapply/reapply/internal/audit"
	"github.com/reapply/reapply/internal/report"
)

func auditCommand() *cobra.Command {
	var o audit.Options
	cmd := &cobra.Command{
		Use:   "audit --provider SOURCE=VERSION [TYPE-GLOB...]",
		Short: "Look for bugs in a Cloud Control provider, with no scenario written",
		Long: `Writes configurations from the provider's schema and the resource schemas, probes them against the
emulator, and writes each finding as a feature. A finding is a prediction until it is recorded live.
The same command resumes an audit that was interrupted.

Exit status: 0 no findings; 1 findings; 2 wrong usage or set-up, or no type could be audited.`,
		Example: `  reapply audit --provider hashicorp/awscc=1.96.0 'awscc_logs_*' AWS::SQS::Queue
  reapply audit --provider hashicorp/awscc=./terraform-provider-awscc --shard 1/4 --format junit:audit.xml
  reapply run --emulate audit/awscc_sqs_queue`,
		RunE: func(cmd *cobra.Command, globs []string) error {
			o.Types = globs
			o.Suite.Out, o.Table = cmd.OutOrStdout(), cmd.OutOrStdout()
			if slices.ContainsFunc(o.Suite.Formats, report.TakesOutput) {
				o.Table = cmd.ErrOrStderr()
			}
			summary, err := audit.Run(cmd.Context(), o)
			switch {
			case err != nil:
				return err
			case summary.Failed > 0:
				return errFailed
			case summary.Passed == 0:
				return errors.New("no type was audited")
			}
			return nil
		},
	}
	addSuiteFlags(cmd, &o.Suite)
	addReportFlags(cmd, &o.Suite)
	cmd.Flags().StringVar(&o.Provider, "provider", "", "the provider to audit: `SOURCE=VERSION|latest|PATH`")
	cmd.Flags().StringVar(&o.Dir, "out", "audit", "write findings, and what is needed to resume, in `DIR`")
	_ = cmd.MarkFlagRequired("provider")
	_ = cmd.Flags().MarkHidden("keep")
	return cmd
}
