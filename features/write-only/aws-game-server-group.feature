Feature: GameLift game server groups through aws_cloudcontrolapi_resource
  https://github.com/hashicorp/terraform-provider-awscc/issues/1399, on the aws provider
  The provider makes its patch from the old and the new desired state.
  MinSize is writeOnly, so the read that AWS patches has nothing to replace.

  Scenario: Lowering the minimum size
    Given the known bug "like hashicorp/terraform-provider-awscc#1399" shows as "ValidationException: [REPLACE Operation] noSuchPath in source, path provided : //MinSize"
    And provider "hashicorp/aws" version "6.46.0"
    And the schemas in "../schemas/2024"
    And environment variable "TF_VAR_account" is recorded as "123456789012"
    And the configuration:
      """hcl
      variable "account" {}
      variable "min_size" { default = 2 }

      resource "aws_cloudcontrolapi_resource" "group" {
        type_name = "AWS::GameLift::GameServerGroup"
        desired_state = jsonencode({
          GameServerGroupName = "demo"
          RoleArn             = "arn:aws:iam::${var.account}:role/gamelift"
          InstanceDefinitions = [{ InstanceType = "c5.large" }, { InstanceType = "c5.xlarge" }]
          LaunchTemplate      = { LaunchTemplateName = "demo" }
          MinSize             = var.min_size
          MaxSize             = 4
        })
      }
      """
    When I apply
    And I set variable "min_size" to 1
    And I apply
    Then sent property "/MinSize" of "aws_cloudcontrolapi_resource.group" is 1
