Feature: Two fields of which only one may be sent
  https://github.com/hashicorp/terraform-provider-awscc/issues/3243
  A web ACL reads with its search string in both forms, so any patch of that read leaves both.

  Scenario: Changing the description
    Given the known bug "hashicorp/terraform-provider-awscc#3243" shows as "exactly one of"
    And provider "hashicorp/aws" version "6.46.0"
    And the schemas in "../schemas/2026"
    And the cloud defaults "/Rules/*/Statement/ByteMatchStatement/SearchStringBase64" of "AWS::WAFv2::WebACL" to "L2FkbWlu"
    And the cloud refuses an update of "AWS::WAFv2::WebACL" that has "/Rules/*/Statement/ByteMatchStatement/SearchString" and "/Rules/*/Statement/ByteMatchStatement/SearchStringBase64" with "GeneralServiceException" saying "You must only specify exactly one of SearchString and SearchStringBase64"
    And the configuration:
      """hcl
      variable "description" { default = "one" }

      resource "aws_cloudcontrolapi_resource" "this" {
        type_name = "AWS::WAFv2::WebACL"
        desired_state = jsonencode({
          Name        = "demo"
          Scope       = "REGIONAL"
          Description = var.description
          Rules       = [{ Name = "admin", Statement = { ByteMatchStatement = { SearchString = "/admin" } } }]
        })
      }
      """
    When I apply
    And I set variable "description" to "two"
    And I apply
    Then I expect no changes
