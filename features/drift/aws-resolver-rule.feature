Feature: Route 53 Resolver rules through aws_cloudcontrolapi_resource
  https://github.com/hashicorp/terraform-provider-awscc/issues/1282, on the aws provider
  This resource never compares what it reads with its desired state. So the trailing dot
  causes no drift, and a real change outside Terraform is never put right.

  Background:
    Given provider "hashicorp/aws" version "6.46.0"
    And the schemas in "../schemas/2024"
    And the configuration:
      """hcl
      resource "aws_cloudcontrolapi_resource" "rule" {
        type_name = "AWS::Route53Resolver::ResolverRule"
        desired_state = jsonencode({
          DomainName         = "example.com"
          RuleType           = "FORWARD"
          ResolverEndpointId = "rslvr-out-0123456789abcdef0"
          TargetIps          = [{ Ip = "10.0.0.10", Port = "53" }]
        })
      }

      output "target" {
        value = jsondecode(aws_cloudcontrolapi_resource.rule.properties).TargetIps[0].Ip
      }
      """

  Scenario: The dot causes no drift
    Given the cloud returns "/DomainName" of "AWS::Route53Resolver::ResolverRule" as "example.com."
    When I apply
    Then cloud property "/DomainName" of "aws_cloudcontrolapi_resource.rule" is "example.com."
    And I expect no changes

  Scenario: A change outside Terraform reaches the output and is not undone
    When I apply
    And "aws_cloudcontrolapi_resource.rule" is changed outside Terraform:
      """json
      [{"op": "replace", "path": "/TargetIps/0/Ip", "value": "10.9.9.9"}]
      """
    And I reapply
    Then the plan keeps "aws_cloudcontrolapi_resource.rule"
    And output "target" is "10.9.9.9"
