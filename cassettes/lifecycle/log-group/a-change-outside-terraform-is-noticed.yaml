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
  names:
    name: reapply0480583385b8
  inputs: 1cf640a37c6850f1
  schemas:
    AWS::Logs::LogGroup: a997d2a9be08efcc
  segments:
    - step: I apply
      occurrence: 1
      interactions: 3
    - step: I plan
      occurrence: 1
      outside_changes: 1
      interactions: 1
interactions:
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"reapply0480583385b8\",\"RetentionInDays\":7}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"reapply0480583385b8","RequestToken":"26e09d23-48bf-52ac-b0b4-2bea80a50ef5","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"26e09d23-48bf-52ac-b0b4-2bea80a50ef5"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"reapply0480583385b8","RequestToken":"26e09d23-48bf-52ac-b0b4-2bea80a50ef5","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"reapply0480583385b8","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"reapply0480583385b8","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/reapply0480583385b8\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"reapply0480583385b8\",\"RetentionInDays\":7}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"reapply0480583385b8","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"reapply0480583385b8","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/reapply0480583385b8\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"reapply0480583385b8\",\"RetentionInDays\":365}"}}'
version: 1
