package main

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
)

// roles takes the number of statements in a policy, and that of roles. Every create and read has the secret in it.
const roles = `
variable "password" {
  sensitive = true
}
resource "awscc_iam_role" "this" {
  count       = %[2]d
  role_name   = "bench-${count.index}"
  description = "Opens with ${var.password}"
  assume_role_policy_document = jsonencode({
    Version = "2012-10-17"
    Statement = [for n in range(%[1]d) : {
      Sid       = "Role${count.index}Statement${n}"
      Effect    = "Allow"
      Action    = ["sts:AssumeRole", "sts:TagSession"]
      Principal = { Service = "service-${n}.amazonaws.com" }
    }]
  })
}`

// measureSizes gives reapply's own CPU time on a usual cassette, on ten times that, and on one of about 20 MB.
func measureSizes(ctx context.Context, dir string) (table, error) {
	if runtime.GOOS != "linux" {
		progress.Print("size is left out: only Linux tells a process's own CPU time from its children's")
		return nil, nil
	}
	measured := table{{"Roles in a cassette with one secret", "Statements in each policy", "Size", "reapply's own CPU time to replay it"}}
	for _, size := range []struct{ roles, statements int }{{10, 2}, {100, 2}, {100, 235}} {
		progress.Printf("%d roles of %d statements", size.roles, size.statements)
		configuration := awscc.blocks() + fmt.Sprintf(roles, size.statements, size.roles)
		s, err := newSuite(dir, awscc, scenarioOf(0, `Given variable "password" is a generated secret`, configuration))
		if err != nil {
			return nil, err
		}
		if _, err := s.record(ctx); err != nil {
			return nil, err
		}
		bytes, ran, err := s.replayFirst(ctx)
		if err != nil {
			return nil, err
		}
		measured = append(measured, []string{
			strconv.Itoa(size.roles), strconv.Itoa(size.statements), megabytes(bytes), seconds(ran.ownCPU),
		})
	}
	return measured, nil
}
