package suite

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/ledger"
	"github.com/reapply/reapply/internal/scenario"
)

// CleanUp removes what interrupted recordings left in the cloud, and reports whether all is gone.
func CleanUp(ctx context.Context, o Options, out io.Writer) (clean bool, err error) {
	cache, err := Cache()
	if err != nil {
		return false, err
	}
	dirs := ledger.List(scenario.Ledgers(cache))
	if len(dirs) == 0 {
		fmt.Fprintln(out, "nothing to clean up")
		return true, nil
	}
	s, err := Open(ctx, o)
	if err != nil {
		return false, err
	}
	defer s.Close()
	clean = true
	for _, dir := range dirs {
		name, note, err := s.cleanUp(ctx, dir)
		switch {
		case errors.Is(err, ledger.ErrInUse):
			fmt.Fprintf(out, "%s: left alone, as %v\n", name, err)
		case err != nil:
			clean = false
			fmt.Fprintf(out, "%s: %v\n", name, err)
		case note != "":
			fmt.Fprintf(out, "%s: cleaned up, but %s\n", name, note)
		default:
			fmt.Fprintf(out, "%s: cleaned up\n", name)
		}
	}
	return clean, context.Cause(ctx)
}

func (s *Suite) cleanUp(ctx context.Context, dir string) (name, note string, err error) {
	l, err := ledger.Open(dir)
	if err != nil {
		return dir, "", err
	}
	recording := l.Recording()
	if recording.Account != "" && s.Caller.Account == "" {
		if s.Caller, err = account.Identify(ctx, account.Internet(), ""); err != nil {
			return recording.Scenario, "", errors.Join(fmt.Errorf("nothing was touched: AWS accepted no credentials: %w", err), l.Close())
		}
	}
	note, err = scenario.CleanUp(ctx, s.Settings, l)
	return recording.Scenario, note, err
}
