Feature: Two roles with one name
  https://github.com/hashicorp/terraform-provider-awscc/issues/2196
  The create of the second fails, and leaves it tainted with the identifier of the first. The next apply replaces that.

  Scenario: The second apply leaves the first role alone
    Given the known bug "hashicorp/terraform-provider-awscc#2196" shows as "overwritten by awscc_iam_role.second"
    And provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And the configuration:
      """hcl
      locals {
        trust = jsonencode({ Version = "2012-10-17", Statement = [] })
      }

      resource "awscc_iam_role" "first" {
        role_name                   = "demo"
        description                 = "first"
        assume_role_policy_document = local.trust
      }

      resource "awscc_iam_role" "second" {
        role_name                   = "demo"
        description                 = "second"
        assume_role_policy_document = local.trust
        depends_on                  = [awscc_iam_role.first]
      }
      """
    When I apply
    Then it fails with "already exists"
    When I apply
    Then I expect no changes
