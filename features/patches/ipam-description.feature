Feature: Removing an optional attribute
  https://github.com/hashicorp/terraform-provider-awscc/issues/2734
  Every optional attribute is also computed, so one that is taken out of the configuration
  keeps its value: the plan is empty and the cloud never hears of it.

  Scenario: Removing the description of an IPAM
    Given the known bug "hashicorp/terraform-provider-awscc#2734" shows as "to be removed"
    And provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And the configuration:
      """hcl
      variable "description" { default = "to be removed" }

      resource "awscc_ec2_ipam" "this" {
        description       = var.description
        operating_regions = [{ region_name = "us-east-1" }]
      }
      """
    When I apply
    And I set variable "description" to null
    And I apply
    Then cloud property "/Description" of "awscc_ec2_ipam.this" is not set
