Feature: Inspector CIS scan configurations
  https://github.com/hashicorp/terraform-provider-awscc/issues/1749
  AWS returns the caller's own account id as SELF,
  so every plan wants to write the number again.

  Background:
    Given provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And the cloud returns "/Targets/AccountIds" of "AWS::InspectorV2::CisScanConfiguration" as ["SELF"]
    And the configuration:
      """hcl
      variable "account" {}

      resource "awscc_inspectorv2_cis_scan_configuration" "this" {
        scan_name      = "demo"
        security_level = "LEVEL_1"
        schedule       = { daily = { start_time = { time_of_day = "03:00", time_zone = "UTC" } } }
        targets = {
          account_ids          = [var.account]
          target_resource_tags = { team = ["data"] }
        }
      }
      """

  Scenario: Scanning the caller's own account
    Given the known bug "hashicorp/terraform-provider-awscc#1749" shows as "targets.account_ids[0]: \"SELF\" ->"
    And environment variable "TF_VAR_account" is recorded as "123456789012"
    When I apply
    And I plan
    Then I expect no changes

  Scenario: Writing SELF avoids the drift
    Given variable "account" is "SELF"
    When I apply
    And I plan
    Then I expect no changes
