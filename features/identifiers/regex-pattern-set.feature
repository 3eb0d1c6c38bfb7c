Feature: WAFv2 regex pattern sets
  https://github.com/hashicorp/terraform-provider-awscc/issues/1000
  The identifier is name|id|scope, and the type has an Id property of its own. Before 0.73.0
  the two share the attribute id, so the provider ends up asking for the resource by Id alone.

  Background:
    Given the schemas in "../schemas/2024"
    And the configuration:
      """hcl
      resource "awscc_wafv2_regex_pattern_set" "this" {
        name                    = "demo"
        scope                   = "REGIONAL"
        regular_expression_list = ["^/admin"]
      }
      """

  Scenario: Refreshing a pattern set
    Given the known bug "hashicorp/terraform-provider-awscc#1000" shows as "is not valid for identifier"
    And provider "hashicorp/awscc" version "0.68.0"
    When I apply
    And I refresh
    Then I expect no changes

  Scenario: Refreshing a pattern set on a fixed version
    Given provider "hashicorp/awscc" version "0.76.0"
    When I apply
    And I refresh
    Then attribute "awscc_wafv2_regex_pattern_set.this.id" matches "^demo[|].+[|]REGIONAL$"
    And I expect no changes
