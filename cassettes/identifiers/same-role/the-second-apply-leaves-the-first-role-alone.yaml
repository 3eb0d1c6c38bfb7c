# Written by `reapply record`. To change it, record again.
reapply:
  format: 2
  source: emulator
  recorded: "2026-12-27"
  terraform: terraform 1.15.5
  providers:
    hashicorp/awscc:
      - 1.96.0
  region: us-east-1
  account: "123456789012"
  schemas:
    AWS::IAM::Role: a56de0444ecec381
  properties:
    AWS::IAM::Role:
      /: Arn AssumeRolePolicyDocument Description Path RoleName
  segments:
    - step: I apply
      occurrence: 1
      interactions: 5
    - step: I apply
      occurrence: 2
      interactions: 6
    - step: I expect no changes
      occurrence: 1
      interactions: 1
interactions:
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"AssumeRolePolicyDocument\":\"{\\\"Statement\\\":[],\\\"Version\\\":\\\"2012-10-17\\\"}\",\"Description\":\"first\",\"Path\":\"/\",\"RoleName\":\"demo\"}","TypeName":"AWS::IAM::Role"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::IAM::Role","Identifier":"demo","RequestToken":"02840b66-2b33-569c-94e4-f9763f820f83","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"02840b66-2b33-569c-94e4-f9763f820f83"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::IAM::Role","Identifier":"demo","RequestToken":"02840b66-2b33-569c-94e4-f9763f820f83","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"demo","TypeName":"AWS::IAM::Role"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::IAM::Role","ResourceDescription":{"Identifier":"demo","Properties":"{\"Arn\":\"arn:aws:iam::123456789012:role/demo\",\"AssumeRolePolicyDocument\":\"{\\\"Statement\\\":[],\\\"Version\\\":\\\"2012-10-17\\\"}\",\"Description\":\"first\",\"Path\":\"/\",\"RoleName\":\"demo\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"AssumeRolePolicyDocument\":\"{\\\"Statement\\\":[],\\\"Version\\\":\\\"2012-10-17\\\"}\",\"Description\":\"second\",\"Path\":\"/\",\"RoleName\":\"demo\"}","TypeName":"AWS::IAM::Role"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::IAM::Role","Identifier":"demo","RequestToken":"cd9441d9-03d7-5cbf-a85b-6fa7d1d4bb3a","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"cd9441d9-03d7-5cbf-a85b-6fa7d1d4bb3a"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::IAM::Role","Identifier":"demo","RequestToken":"cd9441d9-03d7-5cbf-a85b-6fa7d1d4bb3a","Operation":"CREATE","OperationStatus":"FAILED","EventTime":1704067200,"StatusMessage":"Resource of type ''AWS::IAM::Role'' with identifier ''demo'' already exists.","ErrorCode":"AlreadyExists"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"demo","TypeName":"AWS::IAM::Role"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::IAM::Role","ResourceDescription":{"Identifier":"demo","Properties":"{\"Arn\":\"arn:aws:iam::123456789012:role/demo\",\"AssumeRolePolicyDocument\":\"{\\\"Statement\\\":[],\\\"Version\\\":\\\"2012-10-17\\\"}\",\"Description\":\"first\",\"Path\":\"/\",\"RoleName\":\"demo\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.DeleteResource]}
      body: '{"Identifier":"demo","TypeName":"AWS::IAM::Role"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::IAM::Role","Identifier":"demo","RequestToken":"9e7e52e7-1fd7-50ad-89f0-667f0fbfbeee","Operation":"DELETE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"9e7e52e7-1fd7-50ad-89f0-667f0fbfbeee"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::IAM::Role","Identifier":"demo","RequestToken":"9e7e52e7-1fd7-50ad-89f0-667f0fbfbeee","Operation":"DELETE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"AssumeRolePolicyDocument\":\"{\\\"Statement\\\":[],\\\"Version\\\":\\\"2012-10-17\\\"}\",\"Description\":\"second\",\"Path\":\"/\",\"RoleName\":\"demo\"}","TypeName":"AWS::IAM::Role"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::IAM::Role","Identifier":"demo","RequestToken":"bf83339d-eada-53cf-a2ea-a1268a76d8c1","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"bf83339d-eada-53cf-a2ea-a1268a76d8c1"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::IAM::Role","Identifier":"demo","RequestToken":"bf83339d-eada-53cf-a2ea-a1268a76d8c1","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"demo","TypeName":"AWS::IAM::Role"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::IAM::Role","ResourceDescription":{"Identifier":"demo","Properties":"{\"Arn\":\"arn:aws:iam::123456789012:role/demo\",\"AssumeRolePolicyDocument\":\"{\\\"Statement\\\":[],\\\"Version\\\":\\\"2012-10-17\\\"}\",\"Description\":\"second\",\"Path\":\"/\",\"RoleName\":\"demo\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"demo","TypeName":"AWS::IAM::Role"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::IAM::Role","ResourceDescription":{"Identifier":"demo","Properties":"{\"Arn\":\"arn:aws:iam::123456789012:role/demo\",\"AssumeRolePolicyDocument\":\"{\\\"Statement\\\":[],\\\"Version\\\":\\\"2012-10-17\\\"}\",\"Description\":\"second\",\"Path\":\"/\",\"RoleName\":\"demo\"}"}}'
version: 1
