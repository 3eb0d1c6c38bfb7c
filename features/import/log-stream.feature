@moto
Feature: Imports on the aws provider
  A log group imports with {} for tags that were null. A log stream's id is not what it is imported by.

  Scenario: By its id, and by another
    Given provider "hashicorp/aws" version "6.46.0"
    And the configuration:
      """hcl
      resource "aws_cloudwatch_log_group" "this" {
        name = "demo"
      }

      resource "aws_cloudwatch_log_stream" "this" {
        name           = "first"
        log_group_name = aws_cloudwatch_log_group.this.name
      }
      """
    When I apply
    Then it does not warn
    And "aws_cloudwatch_log_group.this" imports without changes
    And "aws_cloudwatch_log_stream.this" imports with id "${log_group_name}:${name}" without changes
