package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/feature"
	"github.com/reapply/reapply/internal/phrase"
	"github.com/reapply/reapply/internal/provider"
	"github.com/reapply/reapply/internal/report"
	"github.com/reapply/reapply/internal/scenario"
	"github.com/reapply/reapply/internal/schema"
	"github.com/reapply/reapply/internal/terraform"
)

// A Suite runs scenarios, several at a time.
type Suite struct {
	scenario.Settings
	options    Options // as given, without defaults
	vocabulary phrase.Vocabulary
	workers    chan *scenario.Worker // nil for one that has not been needed yet
	badSetup   atomic.Bool
}

// Open finds Terraform and, for a live recording, asks whether to go on.
func Open(ctx context.Context, o Options) (_ *Suite, err error) {
	given := o
	o = o.withDefaults()
	if o.Jobs < 0 || o.Timeout < 0 {
		return nil, errors.New("--jobs and --timeout cannot be negative")
	}
	s := &Suite{options: given, vocabulary: vocabularyWith(o.Steps), workers: make(chan *scenario.Worker, o.Jobs)}
	s.Mode, s.Timeout, s.Plain, s.Keep, s.SkipUnavailable = o.Mode, o.Timeout, o.Plain, o.Keep, o.SkipUnavailable
	s.Progress, s.Waiting = func(string, string) {}, func(string, string) {}
	var errs [3]error
	s.Overrides, errs[0] = o.overrides()
	s.Endpoint, errs[1] = o.endpoint()
	s.Cache, errs[2] = Cache()
	if err := errors.Join(append(errs[:], checkFolders(o.Mirrors))...); err != nil {
		return nil, err
	}
	if s.Terraform, err = terraform.FindBinary(ctx, o.Terraform, s.Cache, o.Offline); err != nil {
		return nil, err
	}
	s.Finder = &provider.Finder{Mirrors: o.Mirrors, Cache: s.Cache, Offline: o.Offline, Terraform: s.Terraform.Path}
	s.OpenSchemas, s.Schemas = openOnce(), Schemas(ctx, o)
	if o.Schemas != "" && o.Mode != scenario.Replay {
		if _, err := s.Schemas(); err != nil {
			return nil, err
		}
	}
	if o.Mode == scenario.Record {
		if err := s.signIn(ctx); err != nil {
			return nil, err
		}
	}
	for range o.Jobs {
		s.workers <- nil
	}
	return s, nil
}

// Schemas returns a function that opens the run's schemas when they are first needed.
func Schemas(ctx context.Context, o Options) func() (*schema.Set, error) {
	o = o.withDefaults()
	return sync.OnceValues(func() (*schema.Set, error) {
		if o.Schemas != "" {
			return schema.Open(o.Schemas)
		}
		cache, err := Cache()
		if err != nil {
			return nil, err
		}
		return schema.Download(ctx, cache, account.DefaultRegion, o.Offline)
	})
}

func openOnce() func(path string) (*schema.Set, error) {
	var opened sync.Map
	return func(path string) (*schema.Set, error) {
		open, _ := opened.LoadOrStore(path, sync.OnceValues(func() (*schema.Set, error) { return schema.Open(path) }))
		return open.(func() (*schema.Set, error))()
	}
}

// signIn finds out where a recording would go, and asks before it goes to a real account.
func (s *Suite) signIn(ctx context.Context) error {
	if s.Endpoint != nil {
		s.Caller.Region = cmp.Or(terraform.Environ()["AWS_REGION"], account.DefaultRegion)
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	var err error
	s.Caller, err = account.Identify(ctx, account.Internet(), "")
	// With --yes this may land in a public log, so it does not give the whole id.
	id := s.Caller.Account
	description := fmt.Sprintf("Recording live, which creates real resources, in the AWS account ending in %s (%s).", id[max(0, len(id)-4):], s.Caller.Region)
	if err != nil {
		description = fmt.Sprintf("Recording live, which creates real resources, with whatever credentials the providers find.\nAWS did not accept any of yours: %v", err)
	}
	if s.options.Confirm == nil || !s.options.Confirm(description) {
		return errors.New("nothing was recorded: a live recording must be confirmed, or given --yes")
	}
	return nil
}

// Jobs is how many scenarios run at once.
func (s *Suite) Jobs() int { return cap(s.workers) }

// Close waits for the scenarios under way, and ends the workers.
func (s *Suite) Close() {
	for range s.Jobs() {
		if worker := <-s.workers; worker != nil {
			worker.Close()
		}
	}
}

// Run runs one scenario as soon as a worker is free.
func (s *Suite) Run(ctx context.Context, f *feature.Scenario) report.Result {
	worker := <-s.workers
	defer func() { s.workers <- worker }()

	result := report.Result{Feature: f.Feature, Name: f.Name, File: f.File, Line: f.Line, Tags: f.Tags}
	script, err := s.vocabulary.Script(f)
	if worker == nil && err == nil && ctx.Err() == nil {
		worker, err = scenario.NewWorker(&s.Settings)
	}
	switch {
	case ctx.Err() != nil:
		result.Verdict, result.Message = report.Skipped, "interrupted"
	case err != nil:
		s.badSetup.Store(true)
		result.Verdict, result.Message = report.Failed, err.Error()
	case s.Mode.Records():
		result = s.record(ctx, worker, script)
	default:
		result = s.play(ctx, &s.Settings, worker, script, f.Cassette()).Result
		if s.Mode == scenario.Replay && result.Source != "" {
			result.Cassette = f.Cassette()
		}
	}
	result.Rerun = s.options.rerun(f)
	return result
}

func (s *Suite) play(ctx context.Context, settings *scenario.Settings, worker *scenario.Worker, script scenario.Script, cassette string) scenario.Outcome {
	world := scenario.Start(ctx, settings, worker, script, cassette)
	drive(world, script, s.options.Steps)
	outcome := world.Finish()
	if outcome.BadSetup {
		s.badSetup.Store(true)
	}
	return outcome
}

// rerun is the command that runs one scenario as this suite does.
func (o Options) rerun(f *feature.Scenario) string {
	words := map[scenario.Mode][]string{
		scenario.Replay: {"run"}, scenario.Emulate: {"run", "--emulate"},
		scenario.Record: {"record"}, scenario.RecordEmulator: {"record", "--emulate"},
	}[o.Mode]
	add := func(flag string, values ...string) {
		for _, value := range values {
			if value != "" {
				words = append(words, flag, value)
			}
		}
	}
	add("--endpoint", o.Endpoint)
	add("--terraform", o.Terraform)
	add("--provider", o.Providers...)
	add("--mirror", o.Mirrors...)
	if o.Mode != scenario.Replay {
		add("--schemas", o.Schemas)
	}
	if o.Plain {
		words = append(words, "--plain")
	}
	return Command(append(words, fmt.Sprintf("%s:%d", f.File, f.Line))...)
}

// Command is a reapply command line with these arguments, quoted for a shell.
func Command(arguments ...string) string {
	line := "reapply"
	for _, word := range arguments {
		if !shellSafe.MatchString(word) {
			word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		line += " " + word
	}
	return line
}

var shellSafe = regexp.MustCompile(`^[\pL\pN_@%+=:,./-]+$`)
