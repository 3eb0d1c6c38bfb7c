package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"os/exec"
	"strings"
	"time"

	"github.com/reapply/reapply/internal/account"
	"github.com/reapply/reapply/internal/traffic"
)

// These steps go to the cloud unrecorded. Replay has no cloud, and has their effects in the cassette.

// CreateOutside creates a resource and puts its identifier in a variable. Region may be "".
func (w *World) CreateOutside(typeName, region, desiredState, variable string) error {
	if w.cloud.direct == nil {
		return w.setRecorded(variable, "")
	}
	if region == "" {
		region = w.defaultRegion()
	}
	client, err := w.client(w.cloud.direct, traffic.Call{Resource: traffic.Resource{Region: region}})
	if err != nil {
		return err
	}
	event, err := client.Create(w.ctx, typeName, desiredState, "")
	if err := account.Succeeded(event, err); err != nil {
		return fmt.Errorf("creating the %s: %w", typeName, err)
	}
	return w.setRecorded(variable, event.Identifier)
}

// defaultRegion is that of the default provider block, if the configuration is given by now and names one.
func (w *World) defaultRegion() string {
	var region string
	if w.setup.write != nil {
		// What is wrong with the configuration is the first action's to report.
		if _, err := w.writeConfiguration(); err == nil {
			for _, p := range w.setup.config.Providers {
				region = max(region, p.Regions[""])
			}
		}
	}
	return cmp.Or(region, w.setup.env["AWS_REGION"], w.cloud.region)
}

// PatchOutside patches the resource at an address.
func (w *World) PatchOutside(address, patch string) error {
	return w.changeOutside(address, func(client *account.Client, r traffic.Resource) error {
		return account.Succeeded(client.Update(w.ctx, r.TypeName, r.Identifier, patch))
	})
}

// DeleteOutside deletes the resource at an address.
func (w *World) DeleteOutside(address string) error {
	return w.changeOutside(address, func(client *account.Client, r traffic.Resource) error {
		return account.Succeeded(client.Delete(w.ctx, r.TypeName, r.Identifier))
	})
}

func (w *World) changeOutside(address string, change func(*account.Client, traffic.Resource) error) error {
	call, err := w.directory().find(address)
	if w.changedOutside[address] = len(w.log.All()); err != nil || w.cloud.direct == nil {
		return err
	}
	client, err := w.client(w.cloud.direct, call)
	if err == nil {
		err = change(client, call.Resource)
	}
	if err != nil {
		return fmt.Errorf("changing %s outside Terraform: %w", address, err)
	}
	return nil
}

// RunOutside runs a shell script in the feature's folder, with the scenario's environment and these variables.
func (w *World) RunOutside(script string, variables map[string]string) error {
	if w.cloud.direct == nil {
		return nil
	}
	region := w.defaultRegion()
	env, err := w.environment()
	if err != nil {
		return err
	}
	env["AWS_REGION"], env["AWS_DEFAULT_REGION"] = region, region
	maps.Copy(env, variables)
	cmd := exec.CommandContext(w.ctx, "sh", "-ec", script)
	cmd.Dir, cmd.WaitDelay = w.Resolve("."), time.Second
	for name, value := range env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	w.cloud.unwatched.Store(true)
	defer w.cloud.unwatched.Store(false)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("the command failed (%w):\n%s", err, indent(strings.TrimSpace(string(output))))
	}
	return nil
}
