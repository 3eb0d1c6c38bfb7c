// Package signin handles the traffic by which a provider gets its credentials. None of it is recorded.
package signin

import (
	"net/http"
	"regexp"
	"strings"

	"github.com/reapply/reapply/internal/protocol"
	"github.com/reapply/reapply/internal/traffic"
)

var (
	stsHost   = regexp.MustCompile(`^(.+\.)?sts(-fips)?\.([a-z0-9-]+\.)?(vpce\.)?(amazonaws\.com(\.cn)?|api\.aws)$`)
	otherHost = regexp.MustCompile(`^(portal\.sso|oidc|rolesanywhere)(-fips)?\.[a-z0-9-]+\.(amazonaws\.com(\.cn)?|api\.aws)$|` +
		`(^|\.)signin\.aws\.amazon\.com$|^login\.(microsoftonline\.(com|us)|windows\.net|chinacloudapi\.cn)$|` +
		`^(oauth2|sts|iamcredentials)\.googleapis\.com$|\.actions\.githubusercontent\.com$|` +
		`^169\.254\.|^fd00:ec2:|^metadata\.google\.internal$`)
	metadataPath = regexp.MustCompile(`^/latest/(api/token|meta-data|dynamic)`)
	oauthPath    = regexp.MustCompile(`/oauth2?/(v[\d.]+/)?token$`)
)

func isSTS(r protocol.Request) bool {
	switch operation := r.Operation(); {
	case operation == "GetCallerIdentity", operation == "GetSessionToken", strings.HasPrefix(operation, "AssumeRole"):
		return true
	case operation == "GetUser": // with no name, IAM says who is calling
		return r.Form() != nil && r.Form().Get("UserName") == ""
	}
	return stsHost.MatchString(r.URL.Hostname())
}

func isOAuth(r protocol.Request) bool {
	return oauthPath.MatchString(r.URL.Path) || r.Form().Has("grant_type")
}

func isSignIn(r protocol.Request) bool {
	return isSTS(r) || isOAuth(r) || otherHost.MatchString(r.URL.Hostname()) || metadataPath.MatchString(r.URL.Path)
}

// Split sends sign-in traffic to one transport and everything else to another.
func Split(signIn, rest http.RoundTripper) http.RoundTripper {
	return traffic.Func(func(req *http.Request) (*http.Response, error) {
		r, err := traffic.ReadRequest(req)
		if err != nil {
			return nil, err
		}
		if isSignIn(r) {
			return signIn.RoundTrip(req)
		}
		return rest.RoundTrip(req)
	})
}
