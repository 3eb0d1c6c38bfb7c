Feature: Connect security profiles
  https://github.com/hashicorp/terraform-provider-awscc/pull/3275
  AWS keeps the access control tags in an order of its own, and the provider patches one by its index.
  The apply succeeds, and the wrong tag has changed.

  Scenario: Changing the value of one access control tag
    Given the known bug "hashicorp/terraform-provider-awscc#3275" shows as "{\"Key\":\"region\",\"Value\":\"support\"}"
    And provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And the cloud returns "/AllowedAccessControlTags" of "AWS::Connect::SecurityProfile" reversed
    And environment variable "TF_VAR_instance" is recorded as "arn:aws:connect:us-east-1:123456789012:instance/demo"
    And the configuration:
      """hcl
      variable "instance" {}
      variable "team" { default = "sales" }

      resource "awscc_connect_security_profile" "this" {
        instance_arn                = var.instance
        security_profile_name       = "demo"
        tag_restricted_resources    = ["Queue"]
        allowed_access_control_tags = [{ key = "region", value = "west" }, { key = "team", value = var.team }]
      }
      """
    When I apply
    And I set variable "team" to "support"
    And I apply
    Then cloud property "/AllowedAccessControlTags" of "awscc_connect_security_profile.this" is [{"Key": "region", "Value": "west"}, {"Key": "team", "Value": "support"}] in any order
