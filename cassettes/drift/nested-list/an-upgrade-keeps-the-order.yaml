# Written by `reapply record`. To change it, record again.
reapply:
  format: 2
  source: emulator
  recorded: "2026-12-27"
  terraform: terraform 1.15.5
  providers:
    hashicorp/awscc:
      - 1.7.0
      - 1.96.0
  region: us-east-1
  account: "123456789012"
  schemas:
    AWS::S3::Bucket: 244b2d3b6b6f3389
  properties:
    AWS::S3::Bucket:
      /: Arn BucketName CorsConfiguration
  segments:
    - step: I apply
      occurrence: 1
      interactions: 3
    - step: I expect no changes
      occurrence: 1
      interactions: 1
    - step: I plan
      occurrence: 1
      interactions: 1
interactions:
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"BucketName\":\"demo\",\"CorsConfiguration\":{\"CorsRules\":[{\"AllowedMethods\":[\"PUT\",\"GET\"],\"AllowedOrigins\":[\"*\"]}]}}","TypeName":"AWS::S3::Bucket"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::S3::Bucket","Identifier":"demo","RequestToken":"18adc793-7cac-5bf2-8177-692eba0c22cf","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"18adc793-7cac-5bf2-8177-692eba0c22cf"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::S3::Bucket","Identifier":"demo","RequestToken":"18adc793-7cac-5bf2-8177-692eba0c22cf","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"demo","TypeName":"AWS::S3::Bucket"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::S3::Bucket","ResourceDescription":{"Identifier":"demo","Properties":"{\"Arn\":\"arn:aws:s3:us-east-1:123456789012:bucket/demo\",\"BucketName\":\"demo\",\"CorsConfiguration\":{\"CorsRules\":[{\"AllowedMethods\":[\"PUT\",\"GET\"],\"AllowedOrigins\":[\"*\"]}]}}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"demo","TypeName":"AWS::S3::Bucket"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::S3::Bucket","ResourceDescription":{"Identifier":"demo","Properties":"{\"Arn\":\"arn:aws:s3:us-east-1:123456789012:bucket/demo\",\"BucketName\":\"demo\",\"CorsConfiguration\":{\"CorsRules\":[{\"AllowedMethods\":[\"PUT\",\"GET\"],\"AllowedOrigins\":[\"*\"]}]}}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"demo","TypeName":"AWS::S3::Bucket"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::S3::Bucket","ResourceDescription":{"Identifier":"demo","Properties":"{\"Arn\":\"arn:aws:s3:us-east-1:123456789012:bucket/demo\",\"BucketName\":\"demo\",\"CorsConfiguration\":{\"CorsRules\":[{\"AllowedMethods\":[\"PUT\",\"GET\"],\"AllowedOrigins\":[\"*\"]}]}}"}}'
version: 1
