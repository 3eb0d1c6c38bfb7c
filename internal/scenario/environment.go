package scenario

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"strings"

	"github.com/hashicorp/terraform-exec/tfexec"

	"github.com/reapply/reapply/internal/signin"
	"github.com/reapply/reapply/internal/terraform"
)

// reserved are the variables that could take traffic round the proxy, or Terraform out of its workspace.
var reserved = regexp.MustCompile(`(?i)^((https?|no|all)_proxy|AWS_ENDPOINT_URL.*|AWS_[A-Z0-9]+_ENDPOINT|TF_AWS_.*_ENDPOINT|AWS_CA_BUNDLE|SSL_CERT_(FILE|DIR)|` +
	`AWS_IGNORE_CONFIGURED_ENDPOINT_URLS|TF_CLI_CONFIG_FILE|TF_DATA_DIR|TF_ENCRYPTION|TF_CLOUD_.*)$`)

// offlineOnly are the variables by which credentials would be fetched from outside.
var offlineOnly = regexp.MustCompile(`^AWS_(EC2_METADATA|METADATA|CONTAINER)_`)

// CheckEnvName refuses an environment variable that a scenario may not set.
func CheckEnvName(name string) error {
	switch {
	case name == "" || strings.ContainsAny(name, "= \t"):
		return fmt.Errorf("%q is not the name of an environment variable", name)
	case reserved.MatchString(name) || offlineOnly.MatchString(name):
		return fmt.Errorf("%s could take traffic round reapply's proxy, so a scenario cannot set it", name)
	case !strings.HasPrefix(name, "TF_VAR_") && len(tfexec.ProhibitedEnv(map[string]string{name: ""})) > 0:
		return fmt.Errorf("reapply sets %s itself, so a scenario cannot", name)
	}
	return nil
}

// environment returns the variables of Terraform, providers and outside commands. Only a live recording
// inherits the user's; otherwise they are built from nothing.
func (w *Worker) environment(live bool, region string, profiles []string, own map[string]string) (map[string]string, error) {
	env := map[string]string{
		"HTTPS_PROXY": w.proxy.URL, "HTTP_PROXY": w.proxy.URL, "https_proxy": w.proxy.URL, "http_proxy": w.proxy.URL,
		"AWS_CA_BUNDLE": w.path("ca.pem"), "SSL_CERT_FILE": w.path("ca.pem"), "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS": "true",
		"AWS_REGION": region, "AWS_DEFAULT_REGION": region,
		"TF_CLI_CONFIG_FILE": w.path("terraformrc"), "CHECKPOINT_DISABLE": "1", "TMPDIR": w.path("tmp"),
	}
	if live {
		inherited := terraform.Environ()
		maps.DeleteFunc(inherited, func(name, _ string) bool { return reserved.MatchString(name) })
		maps.Copy(inherited, env)
		maps.Copy(inherited, own)
		return inherited, nil
	}
	maps.Copy(env, map[string]string{
		"HOME": w.path("home"), "USERPROFILE": w.path("home"), "PATH": os.Getenv("PATH"), "SystemRoot": os.Getenv("SystemRoot"),
		"TMP": w.path("tmp"), "SSL_CERT_DIR": w.path("home"),
		"AWS_ACCESS_KEY_ID": signin.DummyKey, "AWS_SECRET_ACCESS_KEY": signin.DummySecret,
		"AWS_CONFIG_FILE": w.path("aws-config"), "AWS_SHARED_CREDENTIALS_FILE": w.path("aws-credentials"),
		"AWS_EC2_METADATA_DISABLED": "true", "AWS_EC2_METADATA_SERVICE_ENDPOINT": w.proxy.URL,
	})
	maps.Copy(env, own)

	var config, credentials strings.Builder
	for _, profile := range append([]string{"default", own["AWS_PROFILE"]}, profiles...) {
		if strings.ContainsAny(profile, "[]\n") {
			return nil, fmt.Errorf("%q cannot be the name of an AWS profile", profile)
		}
		if profile != "" {
			fmt.Fprintf(&config, "[profile %s]\n", profile)
			fmt.Fprintf(&credentials, "[%s]\naws_access_key_id = %s\naws_secret_access_key = %s\n", profile, signin.DummyKey, signin.DummySecret)
		}
	}
	return env, errors.Join(
		os.WriteFile(w.path("aws-config"), []byte(config.String()), 0o600),
		os.WriteFile(w.path("aws-credentials"), []byte(credentials.String()), 0o600))
}
