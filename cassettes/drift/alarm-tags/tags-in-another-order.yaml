# Written by `reapply record`. To change it, record again.
reapply:
  format: 1
  source: emulator
  recorded: "2026-12-25"
  terraform: terraform 1.15.5
  providers:
    hashicorp/awscc:
      - 1.7.0
  region: us-east-1
  account: "123456789012"
  inputs: ea8b8e803377a33e
  schemas:
    AWS::CloudWatch::Alarm: e75a78d88380c56f
  segments:
    - step: I apply
      occurrence: 1
      outside_changes: 1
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
      body: '{"DesiredState":"{\"ActionsEnabled\":true,\"AlarmName\":\"demo\",\"ComparisonOperator\":\"GreaterThanThreshold\",\"EvaluationPeriods\":1,\"MetricName\":\"CPUUtilization\",\"Namespace\":\"AWS/EC2\",\"Period\":300,\"Statistic\":\"Average\",\"Tags\":[{\"Key\":\"team\",\"Value\":\"data\"},{\"Key\":\"env\",\"Value\":\"test\"}],\"Threshold\":80}","TypeName":"AWS::CloudWatch::Alarm"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::CloudWatch::Alarm","Identifier":"demo","RequestToken":"c2ddddda-4c8c-5f75-9c48-ae17af6329e7","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"c2ddddda-4c8c-5f75-9c48-ae17af6329e7"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::CloudWatch::Alarm","Identifier":"demo","RequestToken":"c2ddddda-4c8c-5f75-9c48-ae17af6329e7","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"demo","TypeName":"AWS::CloudWatch::Alarm"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::CloudWatch::Alarm","ResourceDescription":{"Identifier":"demo","Properties":"{\"ActionsEnabled\":true,\"AlarmName\":\"demo\",\"Arn\":\"arn:aws:cloudwatch:us-east-1:123456789012:alarm/demo\",\"ComparisonOperator\":\"GreaterThanThreshold\",\"EvaluationPeriods\":1,\"MetricName\":\"CPUUtilization\",\"Namespace\":\"AWS/EC2\",\"Period\":300,\"Statistic\":\"Average\",\"Tags\":[{\"Key\":\"env\",\"Value\":\"test\"},{\"Key\":\"team\",\"Value\":\"data\"}],\"Threshold\":80}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"demo","TypeName":"AWS::CloudWatch::Alarm"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::CloudWatch::Alarm","ResourceDescription":{"Identifier":"demo","Properties":"{\"ActionsEnabled\":true,\"AlarmName\":\"demo\",\"Arn\":\"arn:aws:cloudwatch:us-east-1:123456789012:alarm/demo\",\"ComparisonOperator\":\"GreaterThanThreshold\",\"EvaluationPeriods\":1,\"MetricName\":\"CPUUtilization\",\"Namespace\":\"AWS/EC2\",\"Period\":300,\"Statistic\":\"Average\",\"Tags\":[{\"Key\":\"env\",\"Value\":\"test\"},{\"Key\":\"team\",\"Value\":\"data\"}],\"Threshold\":80}"}}'
version: 1
