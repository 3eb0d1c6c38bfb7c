package main

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
)

// rules takes their number. Each reads the whole group before and after its write, so the traffic grows with the square.
const rules = `
resource "aws_vpc" "this" { cidr_block = "10.0.0.0/16" }
resource "aws_security_group" "this" {
  name   = "bench"
  vpc_id = aws_vpc.this.id
}
resource "aws_security_group_rule" "this" {
  count             = %d
  type              = "ingress"
  security_group_id = aws_security_group.this.id
  from_port         = 1000 + count.index
  to_port           = 1000 + count.index
  protocol          = "tcp"
  cidr_blocks       = ["10.0.0.0/8"]
}`

// measureRules gives reapply's own CPU time on resources that share a parent, recorded on moto.
func measureRules(ctx context.Context, dir string) (table, error) {
	if runtime.GOOS != "linux" {
		progress.Print("rules is left out: only Linux tells a process's own CPU time from its children's")
		return nil, nil
	}
	measured := table{{"Rules in one security group", "Size", "reapply's own CPU time to record and prove it", "To replay it"}}
	for _, n := range []int{5, 50} {
		progress.Printf("%d rules", n)
		s, err := newSuite(dir, aws, scenarioOf(0, "", aws.blocks()+fmt.Sprintf(rules, n)))
		if err != nil {
			return nil, err
		}
		recorded, err := s.record(ctx, "--endpoint", "moto")
		if err != nil {
			return nil, err
		}
		size, ran, err := s.replayFirst(ctx)
		if err != nil {
			return nil, err
		}
		measured = append(measured, []string{strconv.Itoa(n), megabytes(size), seconds(recorded.ownCPU), seconds(ran.ownCPU)})
	}
	return measured, nil
}
