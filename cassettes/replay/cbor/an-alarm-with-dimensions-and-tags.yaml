# Written by `reapply record`. To change it, record again.
reapply:
  format: 2
  source: endpoint
  server: alarmdouble
  recorded: "2026-12-26"
  terraform: terraform 1.15.5
  providers:
    hashicorp/aws:
      - 6.46.0
  region: us-east-1
  account: "123456789012"
  segments:
    - step: I apply
      occurrence: 1
      interactions: 3
    - step: I reapply
      occurrence: 1
      interactions: 2
interactions:
  - request:
      method: POST
      url: https://monitoring.us-east-1.amazonaws.com/service/GraniteServiceVersion20100801/operation/PutMetricAlarm
      to: {account: "123456789012"}
      headers: {Accept: [application/cbor], Content-Type: [application/cbor], Smithy-Protocol: [rpc-v2-cbor]}
      body: !!binary |
        rGlTdGF0aXN0aWNjU3VtZlBlcmlvZBkBLHBUcmVhdE1pc3NpbmdEYXRhZ21pc3NpbmdkVG
        Fnc4KiZVZhbHVlZHRlc3RjS2V5ZVN0YWdlomNLZXlkVGVhbWVWYWx1ZWN3ZWJpQWxhcm1O
        YW1lZmVycm9yc25BY3Rpb25zRW5hYmxlZPVqTWV0cmljTmFtZWZFcnJvcnNpTmFtZXNwYW
        NlakFXUy9MYW1iZGFqRGltZW5zaW9uc4KiZE5hbWVsRnVuY3Rpb25OYW1lZVZhbHVlY2Fw
        aaJkTmFtZWhSZXNvdXJjZWVWYWx1ZWhhcGk6bGl2ZXFFdmFsdWF0aW9uUGVyaW9kcwJpVG
        hyZXNob2xk+z/gAAAAAAAAckNvbXBhcmlzb25PcGVyYXRvcnRHcmVhdGVyVGhhblRocmVz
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
        oWxNZXRyaWNBbGFybXOBrGlTdGF0aXN0aWNjU3VtcFRyZWF0TWlzc2luZ0RhdGFnbWlzc2
        luZ2pNZXRyaWNOYW1lZkVycm9yc2pEaW1lbnNpb25zgqJkTmFtZWxGdW5jdGlvbk5hbWVl
        VmFsdWVjYXBpomROYW1laFJlc291cmNlZVZhbHVlaGFwaTpsaXZlcUV2YWx1YXRpb25QZX
        Jpb2RzAmlUaHJlc2hvbGT7P+AAAAAAAABmUGVyaW9kGQEsaUFsYXJtTmFtZWZlcnJvcnNu
        QWN0aW9uc0VuYWJsZWT1aU5hbWVzcGFjZWpBV1MvTGFtYmRhckNvbXBhcmlzb25PcGVyYX
        RvcnRHcmVhdGVyVGhhblRocmVzaG9sZGhBbGFybUFybng2YXJuOmF3czpjbG91ZHdhdGNo
        OnVzLWVhc3QtMToxMjM0NTY3ODkwMTI6YWxhcm06ZXJyb3Jz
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
      body: !!binary oWRUYWdzgqJlVmFsdWVkdGVzdGNLZXllU3RhZ2WiY0tleWRUZWFtZVZhbHVlY3dlYg==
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
        oWxNZXRyaWNBbGFybXOBrGlTdGF0aXN0aWNjU3VtcFRyZWF0TWlzc2luZ0RhdGFnbWlzc2
        luZ2pNZXRyaWNOYW1lZkVycm9yc2pEaW1lbnNpb25zgqJkTmFtZWxGdW5jdGlvbk5hbWVl
        VmFsdWVjYXBpomROYW1laFJlc291cmNlZVZhbHVlaGFwaTpsaXZlcUV2YWx1YXRpb25QZX
        Jpb2RzAmlUaHJlc2hvbGT7P+AAAAAAAABmUGVyaW9kGQEsaUFsYXJtTmFtZWZlcnJvcnNu
        QWN0aW9uc0VuYWJsZWT1aU5hbWVzcGFjZWpBV1MvTGFtYmRhckNvbXBhcmlzb25PcGVyYX
        RvcnRHcmVhdGVyVGhhblRocmVzaG9sZGhBbGFybUFybng2YXJuOmF3czpjbG91ZHdhdGNo
        OnVzLWVhc3QtMToxMjM0NTY3ODkwMTI6YWxhcm06ZXJyb3Jz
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
      body: !!binary oWRUYWdzgqJlVmFsdWVkdGVzdGNLZXllU3RhZ2WiY0tleWRUZWFtZVZhbHVlY3dlYg==
version: 1
