Feature: Steps of one's own

  Background:
    Given the configuration:
      """
      resource "terraform_data" "d" { count = 2 }
      """

  @passes
  Scenario: They see the state and the plan
    When I apply
    Then the state holds 2 resources
    And nothing is replaced

  @passes
  Scenario: They can show a known bug
    Given the known bug "#1" shows as "terraform_data.d[0] is replaced"
    When I apply
    And I replace "terraform_data.d[0]"
    Then nothing is replaced

  Scenario: They can fail
    When I apply
    Then the state holds 3 resources

  Scenario: They can panic
    When I plan
    Then the state holds 0 resources
