Feature: Personalize schemas
  https://github.com/hashicorp/terraform-provider-awscc/issues/750
  The schema is JSON in a createOnly string. It comes back with other white space (the report
  implies that AWS reformats it), so every plan wants to replace the resource.

  Scenario: A schema written with jsonencode
    Given the known bug "hashicorp/terraform-provider-awscc#750" shows as "schema forces replacement"
    And provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And the cloud reformats the JSON in "/Schema" of "AWS::Personalize::Schema"
    And the configuration:
      """hcl
      resource "awscc_personalize_schema" "this" {
        name   = "demo"
        schema = jsonencode({ type = "record", name = "Users", fields = [{ name = "USER_ID", type = "string" }] })
      }
      """
    When I apply
    And I plan
    Then I expect no changes
