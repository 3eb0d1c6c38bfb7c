Feature: An update with nothing to send
  https://github.com/hashicorp/terraform-provider-awscc/issues/1963
  When a plan has an update that changes no property, the provider sends an empty patch.
  AWS leaves it pending and the apply never ends; the emulator fails it at once and says so.

  Scenario: Changing only the white space of a policy
    Given the known bug "hashicorp/terraform-provider-awscc#1963" shows as "The patch is empty"
    And provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And the configuration:
      """hcl
      variable "comma" { default = "," }

      locals {
        find = { DataIdentifier = ["arn:aws:dataprotection::aws:data-identifier/EmailAddress"] }
        policy = jsonencode({
          Name    = "mask-email"
          Version = "2021-06-01"
          Statement = [
            merge(local.find, { Operation = { Audit = { FindingsDestination = {} } } }),
            merge(local.find, { Operation = { Deidentify = { MaskConfig = {} } } }),
          ]
        })
      }

      resource "awscc_logs_log_group" "this" {
        log_group_name         = "demo"
        data_protection_policy = replace(local.policy, ",", var.comma)
      }
      """
    When I apply
    And I set variable "comma" to ", "
    And I apply
    Then no write is sent
