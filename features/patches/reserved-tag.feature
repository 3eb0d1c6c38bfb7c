Feature: A tag that AWS adds
  https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/2128
  The provider takes it for drift and removes it, which only AWS may.

  Background:
    Given provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And the cloud returns "/Tags/aws:servicecatalog:applicationName" of "AWS::ServiceCatalogAppRegistry::Application" as "demo"
    And the configuration:
      """hcl
      variable "team" { default = "one" }

      resource "awscc_servicecatalogappregistry_application" "this" {
        name = "demo"
        tags = { team = var.team }
      }
      """

  Scenario: The plan is empty
    Given the known bug "aws-cloudformation/cloudformation-coverage-roadmap#2128" shows as "aws:servicecatalog"
    When I apply
    Then I expect no changes

  Scenario: Changing another tag
    Given the known bug "aws-cloudformation/cloudformation-coverage-roadmap#2128" shows as "aws: prefixed"
    And the cloud refuses an update of "AWS::ServiceCatalogAppRegistry::Application" that changes "/Tags/aws:servicecatalog:applicationName" with "ValidationException" saying "aws: prefixed tag key names are not allowed for external use"
    When I apply
    And I set variable "team" to "two"
    And I apply
    Then cloud property "/Tags/team" of "awscc_servicecatalogappregistry_application.this" is "two"
