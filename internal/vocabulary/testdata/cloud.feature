Feature: Describing the cloud

  Background:
    Given provider "reapply/toy" version "1.0.0"
    And the configuration:
      """hcl
      variable "size" { default = 1 }
      variable "name" { default = "demo" }
      variable "password" { default = "first-password" }

      resource "toy_widget" "w" {
        name     = var.name
        size     = var.size
        colors   = ["red", "blue"]
        domain   = "example.com"
        policy   = "{\"b\":1,\"a\":2}"
        password = var.password
      }
      """

  Scenario: What a schema cannot tell
    When I apply
    And the cloud returns "/Colors" of "Toy::Shop::Widget" reversed
    Then cloud property "/Colors" of "toy_widget.w" is ["blue", "red"]
    Given the cloud returns "/Domain" of "Toy::Shop::Widget" as "example.com."
    And the cloud defaults "/Tier" of "Toy::Shop::Widget" to "basic"
    And the cloud reformats the JSON in "/Policy" of "Toy::Shop::Widget"
    And the cloud omits "/Size" of "Toy::Shop::Widget"
    Then cloud property "/Domain" of "toy_widget.w" is "example.com."
    And cloud property "/Tier" of "toy_widget.w" is "basic"
    And cloud property "/Policy" of "toy_widget.w" is "{\n  \"a\": 2,\n  \"b\": 1\n}"
    And cloud property "/Size" of "toy_widget.w" is not set

  Scenario: Sorting, and an update with no effect
    Given the cloud ignores updates to "/Size" of "Toy::Shop::Widget"
    When I apply
    And I set variable "size" to 2
    And I apply
    Then cloud property "/Size" of "toy_widget.w" is 1
    Given the cloud returns "/Colors" of "Toy::Shop::Widget" sorted
    Then cloud property "/Colors/*" of "toy_widget.w" is ["blue", "red"]

  Scenario: The scenario's own schemas come first
    Given the schemas in "schemas"
    When I apply
    Then it fails with "extraneous key [Colors] is not permitted"

  Scenario: A step that never takes effect
    Given the cloud returns "/Colours" of "Toy::Shop::Widget" sorted
    When I apply
    # failed: this step never took effect

  Scenario: Faults
    Given the next 1 "CreateResource" call fails with "AccessDeniedException" saying "not today"
    When I apply
    Then it fails with "AccessDeniedException: not today"
    Given the next create of "Toy::Shop::Widget" ends with "NotStabilized" after taking effect saying "too slow"
    When I apply
    Then it fails with "too slow"
    And "toy_widget.w" is tainted
    Given the next 1 "GetResource" calls fail with "InvalidRequestException" after the next write
    When I apply
    Then it fails with "InvalidRequestException"
