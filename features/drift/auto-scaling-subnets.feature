Feature: The subnets of an Auto Scaling group
  https://github.com/hashicorp/terraform-provider-awscc/issues/1823
  AWS returns them in an order of its own. The plan hides that, and shows only attributes that become unknown.

  Scenario: Subnets in another order
    Given the known bug "hashicorp/terraform-provider-awscc#1823" shows as "vpc_zone_identifier reordered by the cloud"
    And provider "hashicorp/awscc" version "1.7.0"
    And the schemas in "../schemas/2024"
    And the cloud returns "/VPCZoneIdentifier" of "AWS::AutoScaling::AutoScalingGroup" in the order ["subnet-05", "subnet-0b"]
    And the configuration:
      """hcl
      resource "awscc_autoscaling_auto_scaling_group" "this" {
        auto_scaling_group_name = "demo"
        min_size                = "0"
        max_size                = "1"
        vpc_zone_identifier     = ["subnet-0b", "subnet-00", "subnet-05"]
      }
      """
    When I apply
    Then I expect no changes
