@moto
Feature: Cloud Control beside other APIs
  The emulator answers Cloud Control, and moto the rest.

  Scenario: A log group that is named after a topic
    Given provider "hashicorp/aws" version "6.46.0"
    And the schemas in "../schemas/2026"
    And the configuration:
      """hcl
      resource "aws_sns_topic" "events" { name_prefix = "events-" }

      resource "aws_cloudcontrolapi_resource" "logs" {
        type_name     = "AWS::Logs::LogGroup"
        desired_state = jsonencode({ LogGroupName = aws_sns_topic.events.name })
      }
      """
    When I apply
    Then I expect no changes
