@alarm-double
Feature: A request in CBOR
  The provider writes the keys, the dimensions and the tags in another order each time.

  Scenario: An alarm with dimensions and tags
    Given provider "hashicorp/aws" version "6.46.0"
    And the configuration:
      """hcl
      resource "aws_cloudwatch_metric_alarm" "errors" {
        alarm_name          = "errors"
        namespace           = "AWS/Lambda"
        metric_name         = "Errors"
        dimensions          = { FunctionName = "api", Resource = "api:live" }
        statistic           = "Sum"
        period              = 300
        evaluation_periods  = 2
        comparison_operator = "GreaterThanThreshold"
        threshold           = 0.5
        tags                = { Team = "web", Stage = "test" }
      }
      """
    When I apply
    And I reapply
    Then I expect no changes
