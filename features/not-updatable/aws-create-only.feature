Feature: createOnly properties through aws_cloudcontrolapi_resource
  https://github.com/hashicorp/terraform-provider-awscc/issues/1928, on the aws provider
  Changing a createOnly property needs a replacement. The provider misses a change
  inside one, plans an update, and AWS refuses it.

  Background:
    Given provider "hashicorp/aws" version "6.46.0"
    And the schemas in "../schemas/2024"

  Scenario: Changing the key of a Q Business application
    Given the known bug "like hashicorp/terraform-provider-awscc#1928" shows as "NotUpdatableException: Invalid patch update: createOnlyProperties [/properties/EncryptionConfiguration] cannot be updated"
    And the configuration:
      """hcl
      variable "key" { default = "alias/old" }

      resource "aws_cloudcontrolapi_resource" "application" {
        type_name     = "AWS::QBusiness::Application"
        desired_state = jsonencode({ DisplayName = "demo", EncryptionConfiguration = { KmsKeyId = var.key } })
      }
      """
    When I apply
    And I set variable "key" to "alias/new"
    And I apply
    Then the plan replaces "aws_cloudcontrolapi_resource.application"

  # These tags are writeOnly too, so the patch fails before createOnly is checked.
  Scenario: Changing a tag of a Redshift Serverless namespace
    Given the known bug "like hashicorp/terraform-provider-awscc#1928" shows as "noSuchPath in source, path provided: //Tags/0/Value"
    And the configuration:
      """hcl
      variable "team" { default = "data" }

      resource "aws_cloudcontrolapi_resource" "namespace" {
        type_name     = "AWS::RedshiftServerless::Namespace"
        desired_state = jsonencode({ NamespaceName = "demo", Tags = [{ Key = "team", Value = var.team }] })
      }
      """
    When I apply
    And I set variable "team" to "platform"
    And I apply
    Then the plan replaces "aws_cloudcontrolapi_resource.namespace"
