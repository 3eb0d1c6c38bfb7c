Feature: Bedrock guardrails
  https://github.com/hashicorp/terraform-provider-awscc/issues/2969
  With only a managed word list, AWS returns the custom list as [], which its own schema forbids.
  It checks the whole patched read, so it refuses any update.

  Scenario: Changing the description
    Given the known bug "hashicorp/terraform-provider-awscc#2969" shows as "expected minimum item count: 1, found: 0"
    And provider "hashicorp/awscc" version "1.96.0"
    And the schemas in "../schemas/2026"
    And the cloud defaults "/WordPolicyConfig/WordsConfig" of "AWS::Bedrock::Guardrail" to []
    And the configuration:
      """hcl
      variable "description" { default = "first" }

      resource "awscc_bedrock_guardrail" "this" {
        name                      = "demo"
        description               = var.description
        blocked_input_messaging   = "Blocked."
        blocked_outputs_messaging = "Blocked."
        word_policy_config        = { managed_word_lists_config = [{ type = "PROFANITY" }] }
      }
      """
    When I apply
    And I set variable "description" to "second"
    And I apply
    Then cloud property "/Description" of "awscc_bedrock_guardrail.this" is "second"
