Feature: A list inside a list of objects
  The cloud returns it as it was sent, and 1.96.0 sorts it on reading.

  Scenario: An upgrade keeps the order
    Given the known bug "awscc 1.96.0 sorts nested lists" shows as "allowed_methods reordered by the provider on reading"
    And provider "hashicorp/awscc" version "1.7.0"
    And the schemas in "../schemas/2026"
    And the configuration:
      """hcl
      resource "awscc_s3_bucket" "this" {
        bucket_name        = "demo"
        cors_configuration = { cors_rules = [{ allowed_methods = ["PUT", "GET"], allowed_origins = ["*"] }] }
      }
      """
    When I apply
    Then I expect no changes
    When I switch provider "hashicorp/awscc" to version "1.96.0"
    And I plan
    Then I expect no changes
