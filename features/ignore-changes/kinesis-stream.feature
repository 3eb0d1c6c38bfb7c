@moto
Feature: ignore_changes on a Kinesis stream
  https://github.com/hashicorp/terraform/issues/5352
  In 2016 an ignored shard_count was created as 0, resharding forced a replacement, closed shards were
  counted, and a replacement that kept the ARN changed the policy that used it. Only the last remains.

  Background:
    Given provider "hashicorp/aws" version "6.46.0"
    And variable "name" is a unique name
    And the configuration:
      """hcl
      variable "name" {}
      variable "generation" { default = 1 }

      resource "terraform_data" "generation" {
        input = var.generation
      }

      resource "aws_kinesis_stream" "this" {
        name        = var.name
        shard_count = 1

        lifecycle {
          ignore_changes       = [shard_count]
          replace_triggered_by = [terraform_data.generation]
        }
      }

      resource "aws_iam_policy" "reader" {
        name = var.name
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "kinesis:GetRecords", Resource = aws_kinesis_stream.this.arn }]
        })
      }
      """

  Scenario: The shard count is created as written and then left alone
    When I apply
    Then attribute "aws_kinesis_stream.this.shard_count" is 1
    # Splitting the shard closes it and opens two.
    When I run outside Terraform:
      """sh
      aws kinesis update-shard-count --stream-name ${var.name} --target-shard-count 2 --scaling-type UNIFORM_SCALING
      """
    And I reapply
    Then I expect no changes
    And attribute "aws_kinesis_stream.this.shard_count" is 2

  Scenario: A replacement that keeps the ARN still plans an update of the policy
    When I apply
    And I set variable "generation" to 2
    And I plan
    Then the plan replaces "aws_kinesis_stream.this"
    And the plan updates "aws_iam_policy.reader"
    And planned attribute "aws_iam_policy.reader.policy" is unknown
