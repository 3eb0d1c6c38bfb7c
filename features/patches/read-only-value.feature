Feature: A readOnly value that breaks its own schema
  https://github.com/pulumi/pulumi-aws-native/issues/304
  Cloud Control validates the whole patched read, so no update can pass.

  Scenario: Changing the engine version
    Given the known bug "pulumi/pulumi-aws-native#304" shows as "Model validation failed"
    And provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And the cloud returns "/ServiceSoftwareOptions" of "AWS::OpenSearchService::Domain" as {"vpc": 5}
    And the configuration:
      """hcl
      variable "engine" { default = "OpenSearch_2.9" }

      resource "awscc_opensearchservice_domain" "this" {
        domain_name    = "demo"
        engine_version = var.engine
      }
      """
    When I apply
    And I set variable "engine" to "OpenSearch_2.11"
    And I apply
    Then cloud property "/EngineVersion" of "awscc_opensearchservice_domain.this" is "OpenSearch_2.11"
