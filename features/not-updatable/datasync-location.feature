Feature: DataSync S3 locations
  https://github.com/hashicorp/terraform-provider-awscc/issues/1892
  S3BucketArn is both createOnly and writeOnly. The provider sends every writeOnly property
  again with each update, so AWS refuses them all.

  Scenario: Changing a tag
    Given the known bug "hashicorp/terraform-provider-awscc#1892" shows as "NotUpdatableException: Invalid patch update: createOnlyProperties [/properties/S3BucketArn] cannot be updated"
    And provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And environment variable "TF_VAR_account" is recorded as "123456789012"
    And the configuration:
      """hcl
      variable "account" {}
      variable "team" { default = "data" }

      resource "awscc_datasync_location_s3" "this" {
        s3_bucket_arn = "arn:aws:s3:::demo"
        s3_config     = { bucket_access_role_arn = "arn:aws:iam::${var.account}:role/datasync" }
        tags          = [{ key = "team", value = var.team }]
      }
      """
    When I apply
    And I set variable "team" to "platform"
    And I apply
    Then the patch for "awscc_datasync_location_s3.this" leaves "/S3BucketArn" alone
