# Written by `reapply record`. To change it, record again.
reapply:
  format: 1
  source: emulator
  recorded: "2026-12-25"
  terraform: terraform 1.15.5
  providers:
    hashicorp/awscc:
      - 1.96.0
  region: us-east-1
  account: "123456789012"
  inputs: cb460f43cafd779d
  schemas:
    AWS::Logs::LogGroup: a997d2a9be08efcc
  segments:
    - step: I apply
      occurrence: 1
      outside_changes: 1
      interactions: 2
interactions:
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"demo\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"demo","RequestToken":"d5e18345-2045-5ebe-9919-96f224e8fbbe","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"d5e18345-2045-5ebe-9919-96f224e8fbbe"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"demo","RequestToken":"d5e18345-2045-5ebe-9919-96f224e8fbbe","Operation":"CREATE","OperationStatus":"FAILED","EventTime":1704067200,"StatusMessage":"Rate exceeded","ErrorCode":"Throttling"}}'
version: 1
