Feature: A log group from creation to destruction
  Nothing goes wrong here. This is the shape of an ordinary acceptance test.

  Background:
    Given provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And variable "name" is a unique name
    And variable "days" is 7
    And the configuration:
      """hcl
      variable "name" {}
      variable "days" {}

      resource "awscc_logs_log_group" "this" {
        log_group_name    = var.name
        retention_in_days = var.days
      }
      """

  Scenario: Create, reapply, update and destroy
    When I apply
    Then attribute "awscc_logs_log_group.this.arn" matches "^arn:aws:logs:"
    When I reapply
    Then I expect no changes
    And no write is sent
    When I set variable "days" to 30
    And I apply
    Then the plan updates "awscc_logs_log_group.this"
    And the patch for "awscc_logs_log_group.this" has "replace" at "/RetentionInDays"
    And cloud property "/RetentionInDays" of "awscc_logs_log_group.this" is 30
    And "awscc_logs_log_group.this" imports without changes
    When I destroy
    Then "awscc_logs_log_group.this" is gone from the cloud

  Scenario: A change outside Terraform is noticed
    When I apply
    And "awscc_logs_log_group.this" is changed outside Terraform:
      """json
      [{"op": "replace", "path": "/RetentionInDays", "value": 365}]
      """
    And I plan
    Then the plan updates "awscc_logs_log_group.this"
    And planned attribute "awscc_logs_log_group.this.retention_in_days" is 7
