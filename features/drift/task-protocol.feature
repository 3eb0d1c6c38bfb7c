Feature: The protocol of a port mapping
  https://github.com/hashicorp/terraform-provider-awscc/issues/1586
  AWS returns it in lower case.

  Scenario Outline: A protocol in upper case
    Given the known bug "hashicorp/terraform-provider-awscc#1586" shows as "<text>"
    And provider "hashicorp/awscc" version "<version>"
    And the schemas in "../schemas/2024"
    And the cloud returns "/ContainerDefinitions/*/PortMappings/*/Protocol" of "AWS::ECS::TaskDefinition" in lower case
    And the configuration:
      """hcl
      resource "awscc_ecs_task_definition" "this" {
        family = "demo"
        container_definitions = [{
          name          = "web"
          image         = "nginx"
          cpu           = 1024
          essential     = true
          port_mappings = [{ container_port = 80, protocol = "TCP" }]
        }]
      }
      """
    When I apply
    Then I expect no changes

    Examples:
      | version | text                |
      | 1.7.0   | planned set element |
      | 1.96.0  | forces replacement  |
