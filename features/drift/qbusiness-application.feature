Feature: Q Business applications
  https://github.com/hashicorp/terraform-provider-awscc/issues/1714
  AWS fills in AttachmentsConfiguration. It has a required part, so Terraform takes it for a block
  that was removed, and every plan has an update that shows nothing but unknown values.

  Background:
    Given the schemas in "../schemas/2024"
    And the cloud defaults "/AttachmentsConfiguration" of "AWS::QBusiness::Application" to {"AttachmentsControlMode": "ENABLED"}
    And the configuration:
      """hcl
      resource "awscc_qbusiness_application" "this" {
        display_name = "demo"
      }
      """

  Scenario: Leaving attachments to their default
    Given the known bug "hashicorp/terraform-provider-awscc#1714" shows as "awscc_qbusiness_application.this would be updated"
    And provider "hashicorp/awscc" version "0.78.0"
    When I apply
    And I plan
    Then I expect no changes

  Scenario: Leaving attachments to their default on a fixed version
    Given provider "hashicorp/awscc" version "1.96.0"
    When I apply
    And I plan
    Then I expect no changes
