@azure-double
Feature: A block that is both argument and attribute
  https://github.com/crossplane-contrib/provider-jet-azure/issues/176
  A code generator exposed only one side of the identity block, and a draft fix wrote it in the wrong
  shape. These scenarios pin the Terraform behaviour that such a generator relies on.

  Background:
    Given provider "hashicorp/azurerm" version "4.74.0"
    And environment variable "ARM_TENANT_ID" is recorded as "00000000-0000-0000-0000-000000000001"
    And environment variable "ARM_SUBSCRIPTION_ID" is recorded as "00000000-0000-0000-0000-000000000002"
    And environment variable "ARM_CLIENT_ID" is recorded as "00000000-0000-0000-0000-000000000003"
    And environment variable "ARM_CLIENT_SECRET" is recorded as "not-a-secret"
    And variable "password" is a generated secret
    And the configuration in "postgresql-server"

  Scenario: The argument and the exported values are both there
    When I apply
    Then attribute "azurerm_postgresql_server.this.identity[0].type" is "SystemAssigned"
    And attribute "azurerm_postgresql_server.this.identity[0].principal_id" matches "^[0-9a-f-]{36}$"
    And attribute "azurerm_postgresql_server.this.identity[0].tenant_id" matches "^[0-9a-f-]{36}$"
    And attribute "terraform_data.access_policy.output.object_id" equals attribute "azurerm_postgresql_server.this.identity[0].principal_id"
    And attribute "terraform_data.access_policy.output.tenant_id" equals attribute "azurerm_postgresql_server.this.identity[0].tenant_id"
    When I reapply
    Then I expect no changes

  Scenario: A state that holds the block as an object is refused
    Given the state:
      """json
      {
        "version": 4,
        "serial": 1,
        "lineage": "demo",
        "resources": [{
          "mode": "managed",
          "type": "azurerm_postgresql_server",
          "name": "this",
          "provider": "provider[\"registry.terraform.io/hashicorp/azurerm\"]",
          "instances": [{
            "schema_version": 1,
            "attributes": {
              "id": "/subscriptions/00000000-0000-0000-0000-000000000002/resourceGroups/demo/providers/Microsoft.DBforPostgreSQL/servers/demo",
              "identity": {"type": "SystemAssigned"}
            }
          }]
        }]
      }
      """
    When I plan
    Then it fails with "missing expected ["
