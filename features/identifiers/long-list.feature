Feature: A list of more than one page
  https://github.com/hashicorp/terraform-provider-awscc/issues/2204
  The data source reads only the first page.

  Scenario: All the log groups are listed
    Given the known bug "hashicorp/terraform-provider-awscc#2204" shows as "has 100 elements"
    And provider "hashicorp/awscc" version "1.7.0"
    And the schemas in "../schemas/2024"
    And the configuration:
      """hcl
      resource "awscc_logs_log_group" "this" {
        count          = 101
        log_group_name = "g${count.index}"
      }

      data "awscc_logs_log_groups" "all" {
        depends_on = [awscc_logs_log_group.this]
      }
      """
    When I apply
    Then attribute "data.awscc_logs_log_groups.all.ids" has 101 elements
