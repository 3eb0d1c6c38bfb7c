package protocol

import (
	"net/http"
	"regexp"
	"strings"
)

var (
	// readOperation matches the names of the operations that change nothing.
	readOperation = regexp.MustCompile(`^(Admin|Batch|Transact)?(Get|Describe|List)|` +
		`^(Query|Scan|Search|Lookup|Head|Simulate|Validate|Estimate|Discover|Preview|Select)([A-Z]|$)|` +
		`^(FilterLogEvents|Decrypt|Verify|VerifyMac|TestEventPattern|TestMetricFilter|CheckDNSAvailability)$`)
	// readPath matches the path of a REST operation that reads by POST, such as /ListTags or /v1/describejobs.
	// Any further segment could be a name that the user chose.
	readPath = regexp.MustCompile(`(?i)^/((v\d+\w*|\d{4}-?\d\d-?\d\d)/)?(batch-?)?(get|list|describe|search|lookup)[\w-]*/?$`)
)

// IsRead reports whether the request changes nothing. One that cannot be told to counts as a write.
func (r Request) IsRead() bool {
	switch protocol, operation := r.identify(); {
	case protocol != REST:
		return readOperation.MatchString(operation)
	case r.Method == http.MethodPost:
		// In S3 and in other clouds, a path of one segment is the user's own.
		isS3 := strings.Contains("."+r.Service(), ".s3.") || strings.Contains(r.Service(), ".s3express")
		return strings.Contains(r.Service(), ".amazonaws.") && !isS3 && readPath.MatchString(r.URL.Path)
	}
	return r.Method == http.MethodGet || r.Method == http.MethodHead || r.Method == http.MethodOptions
}
