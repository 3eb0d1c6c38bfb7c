Feature: A request that ends in throttling
  https://github.com/hashicorp/terraform-provider-awscc/issues/2939
  Cloud Control accepts the request and later ends it FAILED with Throttling.
  The provider retries only throttled calls, so the apply fails and the resource is tainted.

  Background:
    Given provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And the configuration:
      """hcl
      resource "awscc_logs_log_group" "this" {
        log_group_name = "demo"
      }
      """

  Scenario: A throttled create is tried again
    Given the known bug "hashicorp/terraform-provider-awscc#2939" shows as "ErrorCode: Throttling"
    And the next create of "AWS::Logs::LogGroup" ends with "Throttling" saying "Rate exceeded"
    When I apply
    Then I expect no changes

  Scenario: A create that is throttled after taking effect leaves the resource tainted
    Given the next create of "AWS::Logs::LogGroup" ends with "Throttling" after taking effect saying "Rate exceeded"
    When I apply
    Then it fails with "Rate exceeded"
    And "awscc_logs_log_group.this" is tainted
    When I plan
    Then the plan replaces "awscc_logs_log_group.this"
