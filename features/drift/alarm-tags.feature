Feature: CloudWatch alarm tags
  https://github.com/hashicorp/terraform-provider-awscc/issues/3058
  The tags are an ordered list in the schema, and AWS returns them in an order of its own.
  Before 1.85.0, every plan wants to put them back.

  Background:
    Given the schemas in "../schemas/2024"
    And the cloud returns "/Tags" of "AWS::CloudWatch::Alarm" sorted
    And the configuration:
      """hcl
      resource "awscc_cloudwatch_alarm" "this" {
        alarm_name          = "demo"
        namespace           = "AWS/EC2"
        metric_name         = "CPUUtilization"
        statistic           = "Average"
        period              = 300
        evaluation_periods  = 1
        comparison_operator = "GreaterThanThreshold"
        threshold           = 80
        tags                = [{ key = "team", value = "data" }, { key = "env", value = "test" }]
      }
      """

  Scenario: Tags in another order
    Given the known bug "hashicorp/terraform-provider-awscc#3058" shows as "tags: [{\"key\":\"env\",\"value\":\"test\"},{\"key\":\"team\",\"value\":\"data\"}] ->"
    And provider "hashicorp/awscc" version "1.7.0"
    When I apply
    And I plan
    Then I expect no changes

  Scenario: Tags in another order on a fixed version
    Given provider "hashicorp/awscc" version "1.96.0"
    When I apply
    And I plan
    Then I expect no changes
