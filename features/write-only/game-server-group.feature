Feature: GameLift game server groups
  https://github.com/hashicorp/terraform-provider-awscc/issues/1399
  MinSize is writeOnly, so the read that AWS patches lacks it, and a "replace" has nothing to replace.
  A new name is accepted and has no effect, so every later plan wants it again.

  Background:
    Given the schemas in "../schemas/2024"
    And environment variable "TF_VAR_account" is recorded as "123456789012"
    And the configuration:
      """hcl
      variable "account" {}
      variable "name" { default = "demo" }
      variable "min_size" { default = 2 }

      resource "awscc_gamelift_game_server_group" "this" {
        game_server_group_name = var.name
        role_arn               = "arn:aws:iam::${var.account}:role/gamelift"
        instance_definitions   = [{ instance_type = "c5.large" }, { instance_type = "c5.xlarge" }]
        launch_template        = { launch_template_name = "demo" }
        min_size               = var.min_size
        max_size               = 4
      }
      """

  Scenario: Lowering the minimum size
    Given the known bug "hashicorp/terraform-provider-awscc#1399" shows as "ValidationException: [REPLACE Operation] noSuchPath in source, path provided : //MinSize"
    And provider "hashicorp/awscc" version "0.68.0"
    When I apply
    And I set variable "min_size" to 1
    And I apply
    Then sent property "/MinSize" of "awscc_gamelift_game_server_group.this" is 1

  Scenario Outline: Lowering the minimum size on a fixed version
    Given provider "hashicorp/awscc" version "<version>"
    When I apply
    And I set variable "min_size" to 1
    And I apply
    Then the patch for "awscc_gamelift_game_server_group.this" has "add" at "/MinSize"
    And sent property "/MinSize" of "awscc_gamelift_game_server_group.this" is 1
    And I expect no changes

    Examples:
      | version |
      | 0.78.0  |
      | 1.96.0  |

  Scenario: Lowering the minimum size after an upgrade
    Given provider "hashicorp/awscc" version "0.68.0"
    When I apply
    And I switch provider "hashicorp/awscc" to version "1.7.0"
    And I set variable "min_size" to 1
    And I apply
    Then the plan updates "awscc_gamelift_game_server_group.this"
    And sent property "/MinSize" of "awscc_gamelift_game_server_group.this" is 1

  Scenario: Renaming the group
    Given the known bug "hashicorp/terraform-provider-awscc#1399" shows as "game_server_group_name: \"demo\" -> \"renamed\""
    And provider "hashicorp/awscc" version "0.68.0"
    And the cloud ignores updates to "/GameServerGroupName" of "AWS::GameLift::GameServerGroup"
    When I apply
    And I set variable "name" to "renamed"
    And I apply
    Then I expect no changes
