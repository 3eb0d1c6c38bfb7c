Feature: Importing DynamoDB tables
  https://github.com/hashicorp/terraform-provider-awscc/issues/1683
  An import leaves key_schema out of the state, so an update follows. ImportSourceSpecification,
  which is createOnly, writeOnly and not set, then becomes unknown and forces a replacement.

  Background:
    Given the schemas in "../schemas/2024"
    And an existing "AWS::DynamoDB::Table" with its id in variable "table":
      """json
      {
        "TableName": "demo",
        "BillingMode": "PAY_PER_REQUEST",
        "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}],
        "AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "S"}]
      }
      """
    And the configuration:
      """hcl
      variable "table" {}

      resource "awscc_dynamodb_table" "this" {
        table_name            = var.table
        billing_mode          = "PAY_PER_REQUEST"
        key_schema            = jsonencode([{ AttributeName = "id", KeyType = "HASH" }])
        attribute_definitions = [{ attribute_name = "id", attribute_type = "S" }]
      }
      """

  Scenario: Planning after an import
    Given the known bug "hashicorp/terraform-provider-awscc#1683" shows as "import_source_specification forces replacement"
    And provider "hashicorp/awscc" version "0.76.0"
    When I import "awscc_dynamodb_table.this" with id "${var.table}"
    And I plan
    Then the plan updates "awscc_dynamodb_table.this"

  Scenario: Planning after an import on a fixed version
    Given provider "hashicorp/awscc" version "0.77.0"
    When I import "awscc_dynamodb_table.this" with id "${var.table}"
    And I plan
    Then the plan updates "awscc_dynamodb_table.this"
