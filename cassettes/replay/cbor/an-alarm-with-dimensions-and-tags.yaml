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
      depends_on:
        aws_cloudwatch_metric_alarm.errors: []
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
        rGRUYWdzgqJjS2V5ZFRlYW1lVmFsdWVjd2ViomNLZXllU3RhZ2VlVmFsdWVkdGVzdG5BY3
        Rpb25zRW5hYmxlZPVpTmFtZXNwYWNlakFXUy9MYW1iZGFpU3RhdGlzdGljY1N1bWZQZXJp
        b2QZASxpVGhyZXNob2xk+z/gAAAAAAAAcFRyZWF0TWlzc2luZ0RhdGFnbWlzc2luZ2lBbG
        FybU5hbWVmZXJyb3Jzak1ldHJpY05hbWVmRXJyb3JzakRpbWVuc2lvbnOComROYW1laFJl
        c291cmNlZVZhbHVlaGFwaTpsaXZlomROYW1lbEZ1bmN0aW9uTmFtZWVWYWx1ZWNhcGlxRX
        ZhbHVhdGlvblBlcmlvZHMCckNvbXBhcmlzb25PcGVyYXRvcnRHcmVhdGVyVGhhblRocmVz
        aG9sZA==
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
        oWxNZXRyaWNBbGFybXOBrGlOYW1lc3BhY2VqQVdTL0xhbWJkYWZQZXJpb2QZASxwVHJlYX
        RNaXNzaW5nRGF0YWdtaXNzaW5naUFsYXJtTmFtZWZlcnJvcnNxRXZhbHVhdGlvblBlcmlv
        ZHMCaEFsYXJtQXJueDZhcm46YXdzOmNsb3Vkd2F0Y2g6dXMtZWFzdC0xOjEyMzQ1Njc4OT
        AxMjphbGFybTplcnJvcnNpU3RhdGlzdGljY1N1bWlUaHJlc2hvbGT7P+AAAAAAAABqTWV0
        cmljTmFtZWZFcnJvcnNqRGltZW5zaW9uc4KiZE5hbWVoUmVzb3VyY2VlVmFsdWVoYXBpOm
        xpdmWiZE5hbWVsRnVuY3Rpb25OYW1lZVZhbHVlY2FwaXJDb21wYXJpc29uT3BlcmF0b3J0
        R3JlYXRlclRoYW5UaHJlc2hvbGRuQWN0aW9uc0VuYWJsZWT1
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
      body: !!binary oWRUYWdzgqJjS2V5ZFRlYW1lVmFsdWVjd2ViomNLZXllU3RhZ2VlVmFsdWVkdGVzdA==
  - call: {kind: read, type: aws_cloudwatch_metric_alarm, address: aws_cloudwatch_metric_alarm.errors}
    request:
      method: POST
      url: https://monitoring.us-east-1.amazonaws.com/service/GraniteServiceVersion20100801/operation/DescribeAlarms
      to: {account: "123456789012"}
      headers: {Accept: [application/cbor], Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary ompBbGFybVR5cGVzgWtNZXRyaWNBbGFybWpBbGFybU5hbWVzgWZlcnJvcnM=
    response:
      code: 200
      headers: {Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary |
        oWxNZXRyaWNBbGFybXOBrGhBbGFybUFybng2YXJuOmF3czpjbG91ZHdhdGNoOnVzLWVhc3
        QtMToxMjM0NTY3ODkwMTI6YWxhcm06ZXJyb3JzaVN0YXRpc3RpY2NTdW1pVGhyZXNob2xk
        +z/gAAAAAAAAak1ldHJpY05hbWVmRXJyb3JzakRpbWVuc2lvbnOComROYW1laFJlc291cm
        NlZVZhbHVlaGFwaTpsaXZlomVWYWx1ZWNhcGlkTmFtZWxGdW5jdGlvbk5hbWVyQ29tcGFy
        aXNvbk9wZXJhdG9ydEdyZWF0ZXJUaGFuVGhyZXNob2xkbkFjdGlvbnNFbmFibGVk9WlOYW
        1lc3BhY2VqQVdTL0xhbWJkYWZQZXJpb2QZASxwVHJlYXRNaXNzaW5nRGF0YWdtaXNzaW5n
        aUFsYXJtTmFtZWZlcnJvcnNxRXZhbHVhdGlvblBlcmlvZHMC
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
      body: !!binary oWRUYWdzgqJjS2V5ZFRlYW1lVmFsdWVjd2ViomNLZXllU3RhZ2VlVmFsdWVkdGVzdA==
version: 1
