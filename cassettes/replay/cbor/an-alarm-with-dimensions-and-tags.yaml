# Written by `reapply record`. To change it, record again.
reapply:
  format: 3
  source: endpoint
  server: alarmdouble
  recorded: "2026-12-31"
  terraform: terraform 1.15.5
  providers:
    hashicorp/aws:
      - 6.46.0
  region: us-east-1
  account: "123456789012"
  segments:
    - step: I apply
      occurrence: 1
      configuration: fe057a2d34f7b37a
      interactions: 3
    - step: I reapply
      occurrence: 1
      configuration: fe057a2d34f7b37a
      interactions: 2
interactions:
  - call: {kind: create, type: aws_cloudwatch_metric_alarm, address: aws_cloudwatch_metric_alarm.errors}
    request:
      method: POST
      url: https://monitoring.us-east-1.amazonaws.com/service/GraniteServiceVersion20100801/operation/PutMetricAlarm
      to: {account: "123456789012"}
      headers: {Accept: [application/cbor], Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary |
        rHFFdmFsdWF0aW9uUGVyaW9kcwJyQ29tcGFyaXNvbk9wZXJhdG9ydEdyZWF0ZXJUaGFuVG
        hyZXNob2xkZFRhZ3OComNLZXllU3RhZ2VlVmFsdWVkdGVzdKJjS2V5ZFRlYW1lVmFsdWVj
        d2ViaUFsYXJtTmFtZWZlcnJvcnNuQWN0aW9uc0VuYWJsZWT1akRpbWVuc2lvbnOComROYW
        1laFJlc291cmNlZVZhbHVlaGFwaTpsaXZlomROYW1lbEZ1bmN0aW9uTmFtZWVWYWx1ZWNh
        cGlpVGhyZXNob2xk+z/gAAAAAAAAcFRyZWF0TWlzc2luZ0RhdGFnbWlzc2luZ2pNZXRyaW
        NOYW1lZkVycm9yc2lOYW1lc3BhY2VqQVdTL0xhbWJkYWlTdGF0aXN0aWNjU3VtZlBlcmlv
        ZBkBLA==
    response:
      code: 200
      headers: {Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary oA==
  - request:
      method: POST
      url: https://monitoring.us-east-1.amazonaws.com/service/GraniteServiceVersion20100801/operation/DescribeAlarms
      to: {account: "123456789012"}
      headers: {Accept: [application/cbor], Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary ompBbGFybU5hbWVzgWZlcnJvcnNqQWxhcm1UeXBlc4FrTWV0cmljQWxhcm0=
    response:
      code: 200
      headers: {Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary |
        oWxNZXRyaWNBbGFybXOBrG5BY3Rpb25zRW5hYmxlZPVqRGltZW5zaW9uc4KiZE5hbWVoUm
        Vzb3VyY2VlVmFsdWVoYXBpOmxpdmWiZE5hbWVsRnVuY3Rpb25OYW1lZVZhbHVlY2FwaWlU
        aHJlc2hvbGT7P+AAAAAAAABpU3RhdGlzdGljY1N1bWhBbGFybUFybng2YXJuOmF3czpjbG
        91ZHdhdGNoOnVzLWVhc3QtMToxMjM0NTY3ODkwMTI6YWxhcm06ZXJyb3JzaUFsYXJtTmFt
        ZWZlcnJvcnNwVHJlYXRNaXNzaW5nRGF0YWdtaXNzaW5nak1ldHJpY05hbWVmRXJyb3JzaU
        5hbWVzcGFjZWpBV1MvTGFtYmRhZlBlcmlvZBkBLHFFdmFsdWF0aW9uUGVyaW9kcwJyQ29t
        cGFyaXNvbk9wZXJhdG9ydEdyZWF0ZXJUaGFuVGhyZXNob2xk
  - request:
      method: POST
      url: https://monitoring.us-east-1.amazonaws.com/service/GraniteServiceVersion20100801/operation/ListTagsForResource
      to: {account: "123456789012"}
      headers: {Accept: [application/cbor], Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary |
        oWtSZXNvdXJjZUFSTng2YXJuOmF3czpjbG91ZHdhdGNoOnVzLWVhc3QtMToxMjM0NTY3OD
        kwMTI6YWxhcm06ZXJyb3Jz
    response:
      code: 200
      headers: {Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary oWRUYWdzgqJjS2V5ZVN0YWdlZVZhbHVlZHRlc3SiY0tleWRUZWFtZVZhbHVlY3dlYg==
  - call: {kind: read, type: aws_cloudwatch_metric_alarm, address: aws_cloudwatch_metric_alarm.errors}
    request:
      method: POST
      url: https://monitoring.us-east-1.amazonaws.com/service/GraniteServiceVersion20100801/operation/DescribeAlarms
      to: {account: "123456789012"}
      headers: {Accept: [application/cbor], Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary ompBbGFybU5hbWVzgWZlcnJvcnNqQWxhcm1UeXBlc4FrTWV0cmljQWxhcm0=
    response:
      code: 200
      headers: {Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary |
        oWxNZXRyaWNBbGFybXOBrHFFdmFsdWF0aW9uUGVyaW9kcwJyQ29tcGFyaXNvbk9wZXJhdG
        9ydEdyZWF0ZXJUaGFuVGhyZXNob2xkbkFjdGlvbnNFbmFibGVk9WpEaW1lbnNpb25zgqJk
        TmFtZWhSZXNvdXJjZWVWYWx1ZWhhcGk6bGl2ZaJkTmFtZWxGdW5jdGlvbk5hbWVlVmFsdW
        VjYXBpaVRocmVzaG9sZPs/4AAAAAAAAGlTdGF0aXN0aWNjU3VtaEFsYXJtQXJueDZhcm46
        YXdzOmNsb3Vkd2F0Y2g6dXMtZWFzdC0xOjEyMzQ1Njc4OTAxMjphbGFybTplcnJvcnNpQW
        xhcm1OYW1lZmVycm9yc3BUcmVhdE1pc3NpbmdEYXRhZ21pc3NpbmdqTWV0cmljTmFtZWZF
        cnJvcnNpTmFtZXNwYWNlakFXUy9MYW1iZGFmUGVyaW9kGQEs
  - request:
      method: POST
      url: https://monitoring.us-east-1.amazonaws.com/service/GraniteServiceVersion20100801/operation/ListTagsForResource
      to: {account: "123456789012"}
      headers: {Accept: [application/cbor], Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary |
        oWtSZXNvdXJjZUFSTng2YXJuOmF3czpjbG91ZHdhdGNoOnVzLWVhc3QtMToxMjM0NTY3OD
        kwMTI6YWxhcm06ZXJyb3Jz
    response:
      code: 200
      headers: {Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary oWRUYWdzgqJjS2V5ZVN0YWdlZVZhbHVlZHRlc3SiY0tleWRUZWFtZVZhbHVlY3dlYg==
version: 1
