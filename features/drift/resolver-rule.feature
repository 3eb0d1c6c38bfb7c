Feature: Route 53 Resolver rules
  https://github.com/hashicorp/terraform-provider-awscc/issues/1282
  AWS returns the domain name with a trailing dot, so every plan wants to take it off again.
  The schema allows for the dot in propertyTransform, which the provider ignores.

  Background:
    Given the schemas in "../schemas/2024"
    And the cloud returns "/DomainName" of "AWS::Route53Resolver::ResolverRule" as "example.com."
    And the configuration:
      """hcl
      variable "domain" { default = "example.com" }

      resource "awscc_route53resolver_resolver_rule" "this" {
        domain_name          = var.domain
        rule_type            = "FORWARD"
        resolver_endpoint_id = "rslvr-out-0123456789abcdef0"
        target_ips           = [{ ip = "10.0.0.10", port = "53" }, { ip = "10.0.1.10", port = "53" }]
      }
      """

  Scenario Outline: A domain name without the dot
    Given the known bug "hashicorp/terraform-provider-awscc#1282" shows as "domain_name: \"example.com.\" -> \"example.com\""
    And provider "hashicorp/awscc" version "<version>"
    When I apply
    And I plan
    Then I expect no changes

    Examples:
      | version |
      | 0.68.0  |
      | 1.96.0  |

  Scenario: Writing the dot avoids the drift
    Given provider "hashicorp/awscc" version "0.68.0"
    And variable "domain" is "example.com."
    When I apply
    And I reapply
    Then I expect no changes
