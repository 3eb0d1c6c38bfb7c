@moto
Feature: A first read that misses
  https://github.com/hashicorp/terraform-provider-aws/issues/18151
  A new resource may take a moment to show, so the provider must read it again. There is one for each protocol.

  Scenario: The reads are tried again
    Given provider "hashicorp/aws" version "6.46.0"
    And the configuration:
      """hcl
      resource "aws_cloudwatch_event_rule" "this" {
        name                = "demo"
        schedule_expression = "rate(5 minutes)"
      }

      resource "aws_iam_user" "this" {
        name = "demo"
      }

      resource "aws_vpc" "this" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_s3_bucket" "this" {
        bucket = "demo"
      }
      """
    And the next 1 "DescribeRule" call fails with "ResourceNotFoundException" after the next write
    And the next 1 "GetUser" call fails with "NoSuchEntity" after the next write
    And the next 1 "DescribeVpcs" call fails with "InvalidVpcID.NotFound" after the next write
    And the next 1 "GET /?versioning" call fails with "NoSuchBucket" after the next write
    When I apply
    Then I expect no changes
