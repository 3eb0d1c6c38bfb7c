Feature: Redshift Serverless namespaces
  https://github.com/hashicorp/terraform-provider-awscc/issues/1928
  AWS returns log_exports sorted, so the second apply makes a needless update. Every update sends
  the tags again, which the schema of 2024 marks both createOnly and writeOnly, so AWS refuses it.

  Background:
    Given environment variable "TF_VAR_account" is recorded as "123456789012"
    And the cloud returns "/LogExports" of "AWS::RedshiftServerless::Namespace" sorted
    And the cloud defaults "/AdminUsername" of "AWS::RedshiftServerless::Namespace" to "admin"
    And the cloud defaults "/KmsKeyId" of "AWS::RedshiftServerless::Namespace" to "AWS_OWNED_KMS_KEY"
    And the configuration:
      """hcl
      variable "account" {}
      variable "roles" { default = ["loader"] }
      variable "use_toset" { default = false }

      provider "awscc" {
        assume_role = { role_arn = "arn:aws:iam::${var.account}:role/deploy" }
      }

      locals {
        logs = ["userlog", "connectionlog", "useractivitylog"]
      }

      resource "awscc_redshiftserverless_namespace" "this" {
        namespace_name = "demo"
        iam_roles      = [for role in var.roles : "arn:aws:iam::${var.account}:role/${role}"]
        log_exports    = var.use_toset ? tolist(toset(local.logs)) : local.logs
        tags           = [{ key = "team", value = "data" }]
      }
      """

  Scenario: Reapplying an unchanged namespace
    Given the known bug "hashicorp/terraform-provider-awscc#1928" shows as "NotUpdatableException: Invalid patch update: createOnlyProperties [/properties/Tags] cannot be updated"
    And provider "hashicorp/awscc" version "1.7.0"
    And the schemas in "../schemas/2024"
    When I apply
    And I reapply
    Then I expect no changes

  Scenario: Sorting the list with toset avoids the update
    Given provider "hashicorp/awscc" version "1.7.0"
    And the schemas in "../schemas/2024"
    And variable "use_toset" is true
    When I apply
    And I reapply
    Then I expect no changes

  Scenario: Adding an IAM role
    Given the known bug "hashicorp/terraform-provider-awscc#1928" shows as "NotUpdatableException: Invalid patch update: createOnlyProperties [/properties/Tags] cannot be updated"
    And provider "hashicorp/awscc" version "1.7.0"
    And the schemas in "../schemas/2024"
    And variable "use_toset" is true
    When I apply
    And I set variable "roles" to ["loader", "reader"]
    And I apply
    Then cloud property "/IamRoles" of "awscc_redshiftserverless_namespace.this" has 2 elements

  Scenario: Reapplying on a fixed version
    Given provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    When I apply
    And I reapply
    Then I expect no changes
