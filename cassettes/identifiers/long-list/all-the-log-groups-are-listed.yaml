# Written by `reapply record`. To change it, record again.
reapply:
  format: 2
  source: emulator
  recorded: "2026-12-27"
  terraform: terraform 1.15.5
  providers:
    hashicorp/awscc:
      - 1.7.0
  region: us-east-1
  account: "123456789012"
  schemas:
    AWS::Logs::LogGroup: e71807dc5576327b
  properties:
    AWS::Logs::LogGroup:
      /: Arn LogGroupClass LogGroupName
  segments:
    - step: I apply
      occurrence: 1
      interactions: 304
interactions:
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g0\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g0","RequestToken":"e0311685-e3ff-5f52-8d1e-41c94b688ddf","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"e0311685-e3ff-5f52-8d1e-41c94b688ddf"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g0","RequestToken":"e0311685-e3ff-5f52-8d1e-41c94b688ddf","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g0","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g0","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g0\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g0\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g1\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g1","RequestToken":"bbd4a163-7459-5546-9bbd-ee288dd509ee","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"bbd4a163-7459-5546-9bbd-ee288dd509ee"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g1","RequestToken":"bbd4a163-7459-5546-9bbd-ee288dd509ee","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g1","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g1","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g1\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g1\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g10\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g10","RequestToken":"b44b4e85-344a-50ff-b3a8-32cd92362b13","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"b44b4e85-344a-50ff-b3a8-32cd92362b13"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g10","RequestToken":"b44b4e85-344a-50ff-b3a8-32cd92362b13","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g10","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g10","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g10\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g10\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g100\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g100","RequestToken":"8658c47c-e598-543d-8252-f608f030996b","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"8658c47c-e598-543d-8252-f608f030996b"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g100","RequestToken":"8658c47c-e598-543d-8252-f608f030996b","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g100","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g100","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g100\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g100\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g11\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g11","RequestToken":"41a1f0df-da57-59a2-9ac2-da61caac0be9","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"41a1f0df-da57-59a2-9ac2-da61caac0be9"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g11","RequestToken":"41a1f0df-da57-59a2-9ac2-da61caac0be9","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g11","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g11","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g11\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g11\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g12\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g12","RequestToken":"e620fe20-0976-51c2-938d-cda0df421f6c","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"e620fe20-0976-51c2-938d-cda0df421f6c"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g12","RequestToken":"e620fe20-0976-51c2-938d-cda0df421f6c","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g12","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g12","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g12\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g12\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g13\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g13","RequestToken":"17619055-5544-5245-b786-2cd638406bf0","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"17619055-5544-5245-b786-2cd638406bf0"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g13","RequestToken":"17619055-5544-5245-b786-2cd638406bf0","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g13","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g13","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g13\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g13\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g14\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g14","RequestToken":"b84e8d40-a58d-5bc4-8e7f-2fb6376431d9","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"b84e8d40-a58d-5bc4-8e7f-2fb6376431d9"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g14","RequestToken":"b84e8d40-a58d-5bc4-8e7f-2fb6376431d9","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g14","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g14","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g14\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g14\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g15\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g15","RequestToken":"5a16f857-b8a6-525c-952f-315b0dab7642","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"5a16f857-b8a6-525c-952f-315b0dab7642"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g15","RequestToken":"5a16f857-b8a6-525c-952f-315b0dab7642","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g15","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g15","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g15\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g15\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g16\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g16","RequestToken":"211639ef-37c8-523f-ba7a-1f0819a29765","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"211639ef-37c8-523f-ba7a-1f0819a29765"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g16","RequestToken":"211639ef-37c8-523f-ba7a-1f0819a29765","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g16","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g16","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g16\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g16\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g17\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g17","RequestToken":"bb762395-3be1-5578-8db6-81543236f097","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"bb762395-3be1-5578-8db6-81543236f097"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g17","RequestToken":"bb762395-3be1-5578-8db6-81543236f097","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g17","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g17","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g17\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g17\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g18\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g18","RequestToken":"4843a184-1bc4-5f6b-a7c2-f716e453b598","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"4843a184-1bc4-5f6b-a7c2-f716e453b598"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g18","RequestToken":"4843a184-1bc4-5f6b-a7c2-f716e453b598","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g18","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g18","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g18\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g18\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g19\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g19","RequestToken":"f9e7356a-8d56-59cf-85f0-a9b420863e05","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"f9e7356a-8d56-59cf-85f0-a9b420863e05"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g19","RequestToken":"f9e7356a-8d56-59cf-85f0-a9b420863e05","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g19","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g19","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g19\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g19\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g2\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g2","RequestToken":"bd8229f8-3b97-560a-a823-d8452b42a9b6","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"bd8229f8-3b97-560a-a823-d8452b42a9b6"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g2","RequestToken":"bd8229f8-3b97-560a-a823-d8452b42a9b6","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g2","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g2","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g2\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g2\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g20\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g20","RequestToken":"ac7504b5-1c48-5ccb-a6cb-329306781e10","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"ac7504b5-1c48-5ccb-a6cb-329306781e10"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g20","RequestToken":"ac7504b5-1c48-5ccb-a6cb-329306781e10","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g20","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g20","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g20\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g20\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g21\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g21","RequestToken":"7fa79714-57f8-5e7d-af1e-9f200274d35d","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"7fa79714-57f8-5e7d-af1e-9f200274d35d"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g21","RequestToken":"7fa79714-57f8-5e7d-af1e-9f200274d35d","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g21","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g21","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g21\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g21\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g22\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g22","RequestToken":"1f4376f2-b668-5883-b3ab-81ca491516ce","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"1f4376f2-b668-5883-b3ab-81ca491516ce"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g22","RequestToken":"1f4376f2-b668-5883-b3ab-81ca491516ce","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g22","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g22","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g22\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g22\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g23\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g23","RequestToken":"92b46d76-acf6-5d2c-9fb8-ce35c5b99714","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"92b46d76-acf6-5d2c-9fb8-ce35c5b99714"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g23","RequestToken":"92b46d76-acf6-5d2c-9fb8-ce35c5b99714","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g23","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g23","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g23\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g23\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g24\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g24","RequestToken":"70cde2dc-011a-562b-ab29-3bc9a6805bef","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"70cde2dc-011a-562b-ab29-3bc9a6805bef"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g24","RequestToken":"70cde2dc-011a-562b-ab29-3bc9a6805bef","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g24","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g24","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g24\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g24\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g25\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g25","RequestToken":"b51427dd-4962-5e5f-ba13-66816d3d4392","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"b51427dd-4962-5e5f-ba13-66816d3d4392"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g25","RequestToken":"b51427dd-4962-5e5f-ba13-66816d3d4392","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g25","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g25","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g25\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g25\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g26\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g26","RequestToken":"73b1de44-f3a3-5b43-8696-b3881b00e9db","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"73b1de44-f3a3-5b43-8696-b3881b00e9db"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g26","RequestToken":"73b1de44-f3a3-5b43-8696-b3881b00e9db","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g26","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g26","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g26\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g26\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g27\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g27","RequestToken":"3a102321-818f-5756-96af-c2ee09d652f5","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"3a102321-818f-5756-96af-c2ee09d652f5"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g27","RequestToken":"3a102321-818f-5756-96af-c2ee09d652f5","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g27","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g27","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g27\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g27\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g28\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g28","RequestToken":"72f1fe0a-8134-5c0c-851e-e1dd2aa02f24","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"72f1fe0a-8134-5c0c-851e-e1dd2aa02f24"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g28","RequestToken":"72f1fe0a-8134-5c0c-851e-e1dd2aa02f24","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g28","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g28","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g28\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g28\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g29\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g29","RequestToken":"30dd1c1e-2b1d-5e5c-b037-589a3615ae55","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"30dd1c1e-2b1d-5e5c-b037-589a3615ae55"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g29","RequestToken":"30dd1c1e-2b1d-5e5c-b037-589a3615ae55","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g29","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g29","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g29\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g29\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g3\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g3","RequestToken":"23f68ba3-0f2b-5076-8f00-885e1ae7c043","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"23f68ba3-0f2b-5076-8f00-885e1ae7c043"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g3","RequestToken":"23f68ba3-0f2b-5076-8f00-885e1ae7c043","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g3","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g3","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g3\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g3\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g30\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g30","RequestToken":"e7be866f-c542-50fc-ae16-3f40c14d1715","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"e7be866f-c542-50fc-ae16-3f40c14d1715"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g30","RequestToken":"e7be866f-c542-50fc-ae16-3f40c14d1715","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g30","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g30","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g30\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g30\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g31\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g31","RequestToken":"95cd8ea4-fd88-5265-94cd-9336a1fad89b","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"95cd8ea4-fd88-5265-94cd-9336a1fad89b"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g31","RequestToken":"95cd8ea4-fd88-5265-94cd-9336a1fad89b","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g31","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g31","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g31\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g31\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g32\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g32","RequestToken":"8d501bad-eb94-574f-b645-2c2ddd2ae64c","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"8d501bad-eb94-574f-b645-2c2ddd2ae64c"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g32","RequestToken":"8d501bad-eb94-574f-b645-2c2ddd2ae64c","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g32","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g32","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g32\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g32\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g33\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g33","RequestToken":"50cdd8dd-8884-54e4-9fd1-1d7bc9e8a264","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"50cdd8dd-8884-54e4-9fd1-1d7bc9e8a264"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g33","RequestToken":"50cdd8dd-8884-54e4-9fd1-1d7bc9e8a264","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g33","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g33","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g33\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g33\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g34\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g34","RequestToken":"b6374ada-30d1-5e3c-badb-914ea2f741ea","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"b6374ada-30d1-5e3c-badb-914ea2f741ea"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g34","RequestToken":"b6374ada-30d1-5e3c-badb-914ea2f741ea","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g34","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g34","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g34\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g34\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g35\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g35","RequestToken":"6075dccf-67c8-536d-a039-776de9602cf9","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"6075dccf-67c8-536d-a039-776de9602cf9"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g35","RequestToken":"6075dccf-67c8-536d-a039-776de9602cf9","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g35","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g35","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g35\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g35\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g36\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g36","RequestToken":"60753d08-416c-5b8e-9cf1-eca9457ea5b0","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"60753d08-416c-5b8e-9cf1-eca9457ea5b0"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g36","RequestToken":"60753d08-416c-5b8e-9cf1-eca9457ea5b0","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g36","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g36","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g36\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g36\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g37\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g37","RequestToken":"e31670a2-4921-5b8b-9e37-42d301023d91","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"e31670a2-4921-5b8b-9e37-42d301023d91"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g37","RequestToken":"e31670a2-4921-5b8b-9e37-42d301023d91","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g37","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g37","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g37\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g37\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g38\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g38","RequestToken":"1890af13-de79-5955-87b8-cf40b85ace98","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"1890af13-de79-5955-87b8-cf40b85ace98"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g38","RequestToken":"1890af13-de79-5955-87b8-cf40b85ace98","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g38","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g38","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g38\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g38\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g39\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g39","RequestToken":"3d32bf0a-e426-5dfd-8dab-16faa1e05ba8","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"3d32bf0a-e426-5dfd-8dab-16faa1e05ba8"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g39","RequestToken":"3d32bf0a-e426-5dfd-8dab-16faa1e05ba8","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g39","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g39","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g39\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g39\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g4\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g4","RequestToken":"394714ba-2792-504b-a541-c54470609d50","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"394714ba-2792-504b-a541-c54470609d50"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g4","RequestToken":"394714ba-2792-504b-a541-c54470609d50","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g4","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g4","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g4\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g4\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g40\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g40","RequestToken":"ea252ad2-e6d9-5fd3-aaf6-90f14abf9eb1","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"ea252ad2-e6d9-5fd3-aaf6-90f14abf9eb1"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g40","RequestToken":"ea252ad2-e6d9-5fd3-aaf6-90f14abf9eb1","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g40","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g40","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g40\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g40\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g41\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g41","RequestToken":"271982c6-777b-52f5-81df-6cc8bcc22620","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"271982c6-777b-52f5-81df-6cc8bcc22620"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g41","RequestToken":"271982c6-777b-52f5-81df-6cc8bcc22620","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g41","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g41","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g41\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g41\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g42\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g42","RequestToken":"cc38b7f0-471a-5f3d-8b0b-333e4570c0ab","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"cc38b7f0-471a-5f3d-8b0b-333e4570c0ab"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g42","RequestToken":"cc38b7f0-471a-5f3d-8b0b-333e4570c0ab","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g42","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g42","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g42\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g42\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g43\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g43","RequestToken":"e2d0f37c-8ca7-5d22-aedc-5cb9cbf9966c","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"e2d0f37c-8ca7-5d22-aedc-5cb9cbf9966c"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g43","RequestToken":"e2d0f37c-8ca7-5d22-aedc-5cb9cbf9966c","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g43","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g43","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g43\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g43\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g44\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g44","RequestToken":"97f5da9f-02db-54d0-a9b3-059fa74fca1a","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"97f5da9f-02db-54d0-a9b3-059fa74fca1a"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g44","RequestToken":"97f5da9f-02db-54d0-a9b3-059fa74fca1a","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g44","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g44","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g44\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g44\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g45\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g45","RequestToken":"f7e363e3-c238-5f37-bb51-f814ee5ea2c9","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"f7e363e3-c238-5f37-bb51-f814ee5ea2c9"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g45","RequestToken":"f7e363e3-c238-5f37-bb51-f814ee5ea2c9","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g45","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g45","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g45\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g45\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g46\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g46","RequestToken":"796b8695-ba1a-5832-b0c6-239d9913a027","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"796b8695-ba1a-5832-b0c6-239d9913a027"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g46","RequestToken":"796b8695-ba1a-5832-b0c6-239d9913a027","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g46","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g46","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g46\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g46\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g47\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g47","RequestToken":"64eff430-163e-5349-8cec-a2b0c53c0532","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"64eff430-163e-5349-8cec-a2b0c53c0532"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g47","RequestToken":"64eff430-163e-5349-8cec-a2b0c53c0532","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g47","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g47","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g47\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g47\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g48\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g48","RequestToken":"6f7e9789-1c08-5d4b-b025-9a0d5b140e0f","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"6f7e9789-1c08-5d4b-b025-9a0d5b140e0f"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g48","RequestToken":"6f7e9789-1c08-5d4b-b025-9a0d5b140e0f","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g48","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g48","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g48\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g48\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g49\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g49","RequestToken":"194e2f39-02fc-5d94-af98-353f607749e3","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"194e2f39-02fc-5d94-af98-353f607749e3"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g49","RequestToken":"194e2f39-02fc-5d94-af98-353f607749e3","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g49","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g49","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g49\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g49\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g5\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g5","RequestToken":"3f740f3a-1714-57b1-b6bb-08d73a610938","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"3f740f3a-1714-57b1-b6bb-08d73a610938"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g5","RequestToken":"3f740f3a-1714-57b1-b6bb-08d73a610938","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g5","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g5","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g5\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g5\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g50\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g50","RequestToken":"721327d8-68c8-5029-aa7b-78e3c7c230f0","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"721327d8-68c8-5029-aa7b-78e3c7c230f0"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g50","RequestToken":"721327d8-68c8-5029-aa7b-78e3c7c230f0","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g50","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g50","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g50\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g50\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g51\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g51","RequestToken":"ffbf82b8-0f12-50ca-8728-854de7c6df30","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"ffbf82b8-0f12-50ca-8728-854de7c6df30"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g51","RequestToken":"ffbf82b8-0f12-50ca-8728-854de7c6df30","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g51","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g51","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g51\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g51\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g52\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g52","RequestToken":"07b89ebe-b805-5c59-a579-42781353f29a","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"07b89ebe-b805-5c59-a579-42781353f29a"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g52","RequestToken":"07b89ebe-b805-5c59-a579-42781353f29a","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g52","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g52","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g52\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g52\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g53\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g53","RequestToken":"44f8f1b4-3241-51d7-a5b7-e69616d4ab10","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"44f8f1b4-3241-51d7-a5b7-e69616d4ab10"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g53","RequestToken":"44f8f1b4-3241-51d7-a5b7-e69616d4ab10","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g53","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g53","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g53\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g53\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g54\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g54","RequestToken":"519eed96-56c5-59d0-a153-4f9c1befdf7b","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"519eed96-56c5-59d0-a153-4f9c1befdf7b"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g54","RequestToken":"519eed96-56c5-59d0-a153-4f9c1befdf7b","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g54","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g54","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g54\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g54\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g55\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g55","RequestToken":"4f1d469d-be73-56be-ac89-a00a68a6318b","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"4f1d469d-be73-56be-ac89-a00a68a6318b"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g55","RequestToken":"4f1d469d-be73-56be-ac89-a00a68a6318b","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g55","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g55","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g55\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g55\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g56\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g56","RequestToken":"c82327ff-def9-5b1d-b786-bd6da958aecc","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"c82327ff-def9-5b1d-b786-bd6da958aecc"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g56","RequestToken":"c82327ff-def9-5b1d-b786-bd6da958aecc","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g56","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g56","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g56\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g56\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g57\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g57","RequestToken":"d248df60-f1e1-504a-bcee-331b0224e2fe","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"d248df60-f1e1-504a-bcee-331b0224e2fe"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g57","RequestToken":"d248df60-f1e1-504a-bcee-331b0224e2fe","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g57","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g57","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g57\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g57\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g58\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g58","RequestToken":"cc42720a-81a8-509f-bbe4-1a19fb06ca42","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"cc42720a-81a8-509f-bbe4-1a19fb06ca42"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g58","RequestToken":"cc42720a-81a8-509f-bbe4-1a19fb06ca42","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g58","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g58","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g58\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g58\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g59\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g59","RequestToken":"0bffe786-12c2-541e-8e49-9181d158b216","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"0bffe786-12c2-541e-8e49-9181d158b216"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g59","RequestToken":"0bffe786-12c2-541e-8e49-9181d158b216","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g59","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g59","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g59\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g59\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g6\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g6","RequestToken":"a6782731-000b-5530-8522-f18be0411863","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"a6782731-000b-5530-8522-f18be0411863"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g6","RequestToken":"a6782731-000b-5530-8522-f18be0411863","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g6","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g6","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g6\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g6\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g60\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g60","RequestToken":"2b3aa2af-464b-5b39-a703-bb6bf8b43f87","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"2b3aa2af-464b-5b39-a703-bb6bf8b43f87"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g60","RequestToken":"2b3aa2af-464b-5b39-a703-bb6bf8b43f87","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g60","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g60","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g60\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g60\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g61\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g61","RequestToken":"622273f1-20a0-55a9-b61b-19bde3981e22","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"622273f1-20a0-55a9-b61b-19bde3981e22"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g61","RequestToken":"622273f1-20a0-55a9-b61b-19bde3981e22","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g61","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g61","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g61\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g61\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g62\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g62","RequestToken":"7d631dba-3fcb-575f-b92f-73df544b9198","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"7d631dba-3fcb-575f-b92f-73df544b9198"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g62","RequestToken":"7d631dba-3fcb-575f-b92f-73df544b9198","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g62","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g62","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g62\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g62\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g63\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g63","RequestToken":"71ea9869-1b03-581d-af9c-18d0e6a5e278","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"71ea9869-1b03-581d-af9c-18d0e6a5e278"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g63","RequestToken":"71ea9869-1b03-581d-af9c-18d0e6a5e278","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g63","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g63","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g63\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g63\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g64\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g64","RequestToken":"07a90f9e-65a6-53c1-bcac-0c5e0739fe47","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"07a90f9e-65a6-53c1-bcac-0c5e0739fe47"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g64","RequestToken":"07a90f9e-65a6-53c1-bcac-0c5e0739fe47","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g64","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g64","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g64\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g64\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g65\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g65","RequestToken":"be35934e-2b69-5cb1-8589-6f68d9086e6c","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"be35934e-2b69-5cb1-8589-6f68d9086e6c"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g65","RequestToken":"be35934e-2b69-5cb1-8589-6f68d9086e6c","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g65","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g65","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g65\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g65\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g66\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g66","RequestToken":"d8bb30a2-fa7c-51bd-9b1c-27d1a37d28d9","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"d8bb30a2-fa7c-51bd-9b1c-27d1a37d28d9"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g66","RequestToken":"d8bb30a2-fa7c-51bd-9b1c-27d1a37d28d9","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g66","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g66","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g66\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g66\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g67\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g67","RequestToken":"0ffb4b08-d5f5-526e-9de2-5f6f9fb58a9e","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"0ffb4b08-d5f5-526e-9de2-5f6f9fb58a9e"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g67","RequestToken":"0ffb4b08-d5f5-526e-9de2-5f6f9fb58a9e","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g67","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g67","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g67\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g67\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g68\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g68","RequestToken":"0ba2e1ae-162a-5dd5-b605-40b423de3c3d","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"0ba2e1ae-162a-5dd5-b605-40b423de3c3d"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g68","RequestToken":"0ba2e1ae-162a-5dd5-b605-40b423de3c3d","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g68","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g68","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g68\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g68\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g69\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g69","RequestToken":"34d51cc7-a7f4-505f-8998-789294ee3e04","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"34d51cc7-a7f4-505f-8998-789294ee3e04"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g69","RequestToken":"34d51cc7-a7f4-505f-8998-789294ee3e04","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g69","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g69","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g69\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g69\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g7\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g7","RequestToken":"da169b77-e638-55ff-b62a-1d60dfd3586b","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"da169b77-e638-55ff-b62a-1d60dfd3586b"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g7","RequestToken":"da169b77-e638-55ff-b62a-1d60dfd3586b","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g7","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g7","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g7\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g7\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g70\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g70","RequestToken":"3ca31efe-9a82-5d25-ace5-3d222afdd3cd","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"3ca31efe-9a82-5d25-ace5-3d222afdd3cd"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g70","RequestToken":"3ca31efe-9a82-5d25-ace5-3d222afdd3cd","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g70","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g70","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g70\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g70\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g71\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g71","RequestToken":"19ea591d-467a-5c6d-b0d4-8a035d410a72","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"19ea591d-467a-5c6d-b0d4-8a035d410a72"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g71","RequestToken":"19ea591d-467a-5c6d-b0d4-8a035d410a72","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g71","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g71","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g71\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g71\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g72\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g72","RequestToken":"4df79c10-561b-5602-8825-7b853f9fc675","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"4df79c10-561b-5602-8825-7b853f9fc675"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g72","RequestToken":"4df79c10-561b-5602-8825-7b853f9fc675","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g72","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g72","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g72\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g72\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g73\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g73","RequestToken":"948ccdea-33a7-5542-b19c-1de36d989edf","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"948ccdea-33a7-5542-b19c-1de36d989edf"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g73","RequestToken":"948ccdea-33a7-5542-b19c-1de36d989edf","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g73","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g73","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g73\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g73\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g74\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g74","RequestToken":"c78f1b15-1650-5d59-8a80-318a3d4a548a","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"c78f1b15-1650-5d59-8a80-318a3d4a548a"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g74","RequestToken":"c78f1b15-1650-5d59-8a80-318a3d4a548a","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g74","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g74","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g74\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g74\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g75\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g75","RequestToken":"cb04ffac-9a09-59d4-b2b8-81ec43c1c4d2","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"cb04ffac-9a09-59d4-b2b8-81ec43c1c4d2"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g75","RequestToken":"cb04ffac-9a09-59d4-b2b8-81ec43c1c4d2","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g75","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g75","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g75\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g75\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g76\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g76","RequestToken":"428df88d-516a-584e-9210-2489b3301570","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"428df88d-516a-584e-9210-2489b3301570"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g76","RequestToken":"428df88d-516a-584e-9210-2489b3301570","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g76","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g76","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g76\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g76\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g77\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g77","RequestToken":"ee406d35-9606-5486-9654-a6e247da6468","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"ee406d35-9606-5486-9654-a6e247da6468"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g77","RequestToken":"ee406d35-9606-5486-9654-a6e247da6468","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g77","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g77","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g77\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g77\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g78\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g78","RequestToken":"59fe817c-edaf-5e8a-8afc-d5cb11d8f506","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"59fe817c-edaf-5e8a-8afc-d5cb11d8f506"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g78","RequestToken":"59fe817c-edaf-5e8a-8afc-d5cb11d8f506","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g78","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g78","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g78\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g78\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g79\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g79","RequestToken":"0661c4af-5116-5db1-acd9-fd004b7ff15d","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"0661c4af-5116-5db1-acd9-fd004b7ff15d"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g79","RequestToken":"0661c4af-5116-5db1-acd9-fd004b7ff15d","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g79","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g79","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g79\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g79\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g8\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g8","RequestToken":"dd5c90db-cadc-5753-874c-b18f40ec8dcb","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"dd5c90db-cadc-5753-874c-b18f40ec8dcb"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g8","RequestToken":"dd5c90db-cadc-5753-874c-b18f40ec8dcb","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g8","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g8","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g8\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g8\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g80\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g80","RequestToken":"5464bf4b-9dcd-58b8-b0ab-0a772228cd1e","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"5464bf4b-9dcd-58b8-b0ab-0a772228cd1e"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g80","RequestToken":"5464bf4b-9dcd-58b8-b0ab-0a772228cd1e","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g80","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g80","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g80\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g80\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g81\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g81","RequestToken":"ccc408d7-d11b-5e7a-8281-c6343243595e","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"ccc408d7-d11b-5e7a-8281-c6343243595e"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g81","RequestToken":"ccc408d7-d11b-5e7a-8281-c6343243595e","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g81","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g81","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g81\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g81\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g82\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g82","RequestToken":"6141f6f5-e081-58dc-9f0a-b2de681c339d","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"6141f6f5-e081-58dc-9f0a-b2de681c339d"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g82","RequestToken":"6141f6f5-e081-58dc-9f0a-b2de681c339d","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g82","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g82","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g82\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g82\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g83\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g83","RequestToken":"309970ab-4d4c-56c7-83a4-26b3f5f8d95a","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"309970ab-4d4c-56c7-83a4-26b3f5f8d95a"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g83","RequestToken":"309970ab-4d4c-56c7-83a4-26b3f5f8d95a","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g83","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g83","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g83\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g83\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g84\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g84","RequestToken":"1088e2bd-3271-529a-b593-21a33f66f0df","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"1088e2bd-3271-529a-b593-21a33f66f0df"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g84","RequestToken":"1088e2bd-3271-529a-b593-21a33f66f0df","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g84","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g84","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g84\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g84\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g85\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g85","RequestToken":"bfa37d6a-e0c2-5828-9f00-4a61bb5874ef","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"bfa37d6a-e0c2-5828-9f00-4a61bb5874ef"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g85","RequestToken":"bfa37d6a-e0c2-5828-9f00-4a61bb5874ef","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g85","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g85","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g85\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g85\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g86\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g86","RequestToken":"5183a90a-ec81-5d22-bfea-49ee4628ab1a","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"5183a90a-ec81-5d22-bfea-49ee4628ab1a"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g86","RequestToken":"5183a90a-ec81-5d22-bfea-49ee4628ab1a","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g86","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g86","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g86\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g86\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g87\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g87","RequestToken":"d9c48aeb-de29-5fa9-bf59-1833bbde1e6d","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"d9c48aeb-de29-5fa9-bf59-1833bbde1e6d"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g87","RequestToken":"d9c48aeb-de29-5fa9-bf59-1833bbde1e6d","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g87","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g87","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g87\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g87\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g88\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g88","RequestToken":"9a17f16f-e6f1-5767-805c-9ff382b7ad70","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"9a17f16f-e6f1-5767-805c-9ff382b7ad70"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g88","RequestToken":"9a17f16f-e6f1-5767-805c-9ff382b7ad70","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g88","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g88","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g88\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g88\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g89\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g89","RequestToken":"09e4ca14-e469-50c7-b286-b1d5372d1055","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"09e4ca14-e469-50c7-b286-b1d5372d1055"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g89","RequestToken":"09e4ca14-e469-50c7-b286-b1d5372d1055","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g89","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g89","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g89\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g89\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g9\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g9","RequestToken":"1d3b047f-598a-5301-a54e-18d15016a301","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"1d3b047f-598a-5301-a54e-18d15016a301"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g9","RequestToken":"1d3b047f-598a-5301-a54e-18d15016a301","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g9","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g9","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g9\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g9\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g90\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g90","RequestToken":"6015be8b-dc56-5b70-b821-625f3b1a29c8","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"6015be8b-dc56-5b70-b821-625f3b1a29c8"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g90","RequestToken":"6015be8b-dc56-5b70-b821-625f3b1a29c8","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g90","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g90","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g90\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g90\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g91\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g91","RequestToken":"301172f6-6063-5a12-ba71-196b0c59dc70","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"301172f6-6063-5a12-ba71-196b0c59dc70"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g91","RequestToken":"301172f6-6063-5a12-ba71-196b0c59dc70","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g91","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g91","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g91\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g91\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g92\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g92","RequestToken":"f8b0a934-7f71-5eae-9bad-d34b7b294645","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"f8b0a934-7f71-5eae-9bad-d34b7b294645"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g92","RequestToken":"f8b0a934-7f71-5eae-9bad-d34b7b294645","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g92","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g92","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g92\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g92\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g93\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g93","RequestToken":"057a0537-270d-567e-903d-43347ccbc1fb","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"057a0537-270d-567e-903d-43347ccbc1fb"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g93","RequestToken":"057a0537-270d-567e-903d-43347ccbc1fb","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g93","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g93","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g93\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g93\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g94\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g94","RequestToken":"73f722cd-6139-5a7b-977f-65f0f1c8328e","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"73f722cd-6139-5a7b-977f-65f0f1c8328e"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g94","RequestToken":"73f722cd-6139-5a7b-977f-65f0f1c8328e","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g94","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g94","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g94\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g94\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g95\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g95","RequestToken":"4a769631-9d93-5229-b5c6-e2fba0b05815","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"4a769631-9d93-5229-b5c6-e2fba0b05815"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g95","RequestToken":"4a769631-9d93-5229-b5c6-e2fba0b05815","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g95","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g95","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g95\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g95\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g96\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g96","RequestToken":"0399a15c-8d7d-51aa-bb59-befa3cf2a0e9","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"0399a15c-8d7d-51aa-bb59-befa3cf2a0e9"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g96","RequestToken":"0399a15c-8d7d-51aa-bb59-befa3cf2a0e9","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g96","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g96","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g96\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g96\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g97\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g97","RequestToken":"a4bffcc0-16d4-554c-ae0b-6e1a8ba06c95","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"a4bffcc0-16d4-554c-ae0b-6e1a8ba06c95"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g97","RequestToken":"a4bffcc0-16d4-554c-ae0b-6e1a8ba06c95","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g97","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g97","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g97\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g97\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g98\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g98","RequestToken":"f7e54bb7-cd7e-5260-a9fd-1e6d9c1040e8","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"f7e54bb7-cd7e-5260-a9fd-1e6d9c1040e8"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g98","RequestToken":"f7e54bb7-cd7e-5260-a9fd-1e6d9c1040e8","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g98","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g98","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g98\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g98\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.CreateResource]}
      body: '{"DesiredState":"{\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g99\"}","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g99","RequestToken":"d76ff5e0-6d59-52e5-9a1b-c39ffc8dbdab","Operation":"CREATE","OperationStatus":"IN_PROGRESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResourceRequestStatus]}
      body: '{"RequestToken":"d76ff5e0-6d59-52e5-9a1b-c39ffc8dbdab"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"ProgressEvent":{"TypeName":"AWS::Logs::LogGroup","Identifier":"g99","RequestToken":"d76ff5e0-6d59-52e5-9a1b-c39ffc8dbdab","Operation":"CREATE","OperationStatus":"SUCCESS","EventTime":1704067200}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.GetResource]}
      body: '{"Identifier":"g99","TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescription":{"Identifier":"g99","Properties":"{\"Arn\":\"arn:aws:logs:us-east-1:123456789012:loggroup/g99\",\"LogGroupClass\":\"STANDARD\",\"LogGroupName\":\"g99\"}"}}'
  - request:
      method: POST
      url: https://cloudcontrolapi.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [CloudApiService.ListResources]}
      body: '{"TypeName":"AWS::Logs::LogGroup"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"TypeName":"AWS::Logs::LogGroup","ResourceDescriptions":[{"Identifier":"g0","Properties":"{\"LogGroupName\":\"g0\"}"},{"Identifier":"g1","Properties":"{\"LogGroupName\":\"g1\"}"},{"Identifier":"g10","Properties":"{\"LogGroupName\":\"g10\"}"},{"Identifier":"g100","Properties":"{\"LogGroupName\":\"g100\"}"},{"Identifier":"g11","Properties":"{\"LogGroupName\":\"g11\"}"},{"Identifier":"g12","Properties":"{\"LogGroupName\":\"g12\"}"},{"Identifier":"g13","Properties":"{\"LogGroupName\":\"g13\"}"},{"Identifier":"g14","Properties":"{\"LogGroupName\":\"g14\"}"},{"Identifier":"g15","Properties":"{\"LogGroupName\":\"g15\"}"},{"Identifier":"g16","Properties":"{\"LogGroupName\":\"g16\"}"},{"Identifier":"g17","Properties":"{\"LogGroupName\":\"g17\"}"},{"Identifier":"g18","Properties":"{\"LogGroupName\":\"g18\"}"},{"Identifier":"g19","Properties":"{\"LogGroupName\":\"g19\"}"},{"Identifier":"g2","Properties":"{\"LogGroupName\":\"g2\"}"},{"Identifier":"g20","Properties":"{\"LogGroupName\":\"g20\"}"},{"Identifier":"g21","Properties":"{\"LogGroupName\":\"g21\"}"},{"Identifier":"g22","Properties":"{\"LogGroupName\":\"g22\"}"},{"Identifier":"g23","Properties":"{\"LogGroupName\":\"g23\"}"},{"Identifier":"g24","Properties":"{\"LogGroupName\":\"g24\"}"},{"Identifier":"g25","Properties":"{\"LogGroupName\":\"g25\"}"},{"Identifier":"g26","Properties":"{\"LogGroupName\":\"g26\"}"},{"Identifier":"g27","Properties":"{\"LogGroupName\":\"g27\"}"},{"Identifier":"g28","Properties":"{\"LogGroupName\":\"g28\"}"},{"Identifier":"g29","Properties":"{\"LogGroupName\":\"g29\"}"},{"Identifier":"g3","Properties":"{\"LogGroupName\":\"g3\"}"},{"Identifier":"g30","Properties":"{\"LogGroupName\":\"g30\"}"},{"Identifier":"g31","Properties":"{\"LogGroupName\":\"g31\"}"},{"Identifier":"g32","Properties":"{\"LogGroupName\":\"g32\"}"},{"Identifier":"g33","Properties":"{\"LogGroupName\":\"g33\"}"},{"Identifier":"g34","Properties":"{\"LogGroupName\":\"g34\"}"},{"Identifier":"g35","Properties":"{\"LogGroupName\":\"g35\"}"},{"Identifier":"g36","Properties":"{\"LogGroupName\":\"g36\"}"},{"Identifier":"g37","Properties":"{\"LogGroupName\":\"g37\"}"},{"Identifier":"g38","Properties":"{\"LogGroupName\":\"g38\"}"},{"Identifier":"g39","Properties":"{\"LogGroupName\":\"g39\"}"},{"Identifier":"g4","Properties":"{\"LogGroupName\":\"g4\"}"},{"Identifier":"g40","Properties":"{\"LogGroupName\":\"g40\"}"},{"Identifier":"g41","Properties":"{\"LogGroupName\":\"g41\"}"},{"Identifier":"g42","Properties":"{\"LogGroupName\":\"g42\"}"},{"Identifier":"g43","Properties":"{\"LogGroupName\":\"g43\"}"},{"Identifier":"g44","Properties":"{\"LogGroupName\":\"g44\"}"},{"Identifier":"g45","Properties":"{\"LogGroupName\":\"g45\"}"},{"Identifier":"g46","Properties":"{\"LogGroupName\":\"g46\"}"},{"Identifier":"g47","Properties":"{\"LogGroupName\":\"g47\"}"},{"Identifier":"g48","Properties":"{\"LogGroupName\":\"g48\"}"},{"Identifier":"g49","Properties":"{\"LogGroupName\":\"g49\"}"},{"Identifier":"g5","Properties":"{\"LogGroupName\":\"g5\"}"},{"Identifier":"g50","Properties":"{\"LogGroupName\":\"g50\"}"},{"Identifier":"g51","Properties":"{\"LogGroupName\":\"g51\"}"},{"Identifier":"g52","Properties":"{\"LogGroupName\":\"g52\"}"},{"Identifier":"g53","Properties":"{\"LogGroupName\":\"g53\"}"},{"Identifier":"g54","Properties":"{\"LogGroupName\":\"g54\"}"},{"Identifier":"g55","Properties":"{\"LogGroupName\":\"g55\"}"},{"Identifier":"g56","Properties":"{\"LogGroupName\":\"g56\"}"},{"Identifier":"g57","Properties":"{\"LogGroupName\":\"g57\"}"},{"Identifier":"g58","Properties":"{\"LogGroupName\":\"g58\"}"},{"Identifier":"g59","Properties":"{\"LogGroupName\":\"g59\"}"},{"Identifier":"g6","Properties":"{\"LogGroupName\":\"g6\"}"},{"Identifier":"g60","Properties":"{\"LogGroupName\":\"g60\"}"},{"Identifier":"g61","Properties":"{\"LogGroupName\":\"g61\"}"},{"Identifier":"g62","Properties":"{\"LogGroupName\":\"g62\"}"},{"Identifier":"g63","Properties":"{\"LogGroupName\":\"g63\"}"},{"Identifier":"g64","Properties":"{\"LogGroupName\":\"g64\"}"},{"Identifier":"g65","Properties":"{\"LogGroupName\":\"g65\"}"},{"Identifier":"g66","Properties":"{\"LogGroupName\":\"g66\"}"},{"Identifier":"g67","Properties":"{\"LogGroupName\":\"g67\"}"},{"Identifier":"g68","Properties":"{\"LogGroupName\":\"g68\"}"},{"Identifier":"g69","Properties":"{\"LogGroupName\":\"g69\"}"},{"Identifier":"g7","Properties":"{\"LogGroupName\":\"g7\"}"},{"Identifier":"g70","Properties":"{\"LogGroupName\":\"g70\"}"},{"Identifier":"g71","Properties":"{\"LogGroupName\":\"g71\"}"},{"Identifier":"g72","Properties":"{\"LogGroupName\":\"g72\"}"},{"Identifier":"g73","Properties":"{\"LogGroupName\":\"g73\"}"},{"Identifier":"g74","Properties":"{\"LogGroupName\":\"g74\"}"},{"Identifier":"g75","Properties":"{\"LogGroupName\":\"g75\"}"},{"Identifier":"g76","Properties":"{\"LogGroupName\":\"g76\"}"},{"Identifier":"g77","Properties":"{\"LogGroupName\":\"g77\"}"},{"Identifier":"g78","Properties":"{\"LogGroupName\":\"g78\"}"},{"Identifier":"g79","Properties":"{\"LogGroupName\":\"g79\"}"},{"Identifier":"g8","Properties":"{\"LogGroupName\":\"g8\"}"},{"Identifier":"g80","Properties":"{\"LogGroupName\":\"g80\"}"},{"Identifier":"g81","Properties":"{\"LogGroupName\":\"g81\"}"},{"Identifier":"g82","Properties":"{\"LogGroupName\":\"g82\"}"},{"Identifier":"g83","Properties":"{\"LogGroupName\":\"g83\"}"},{"Identifier":"g84","Properties":"{\"LogGroupName\":\"g84\"}"},{"Identifier":"g85","Properties":"{\"LogGroupName\":\"g85\"}"},{"Identifier":"g86","Properties":"{\"LogGroupName\":\"g86\"}"},{"Identifier":"g87","Properties":"{\"LogGroupName\":\"g87\"}"},{"Identifier":"g88","Properties":"{\"LogGroupName\":\"g88\"}"},{"Identifier":"g89","Properties":"{\"LogGroupName\":\"g89\"}"},{"Identifier":"g9","Properties":"{\"LogGroupName\":\"g9\"}"},{"Identifier":"g90","Properties":"{\"LogGroupName\":\"g90\"}"},{"Identifier":"g91","Properties":"{\"LogGroupName\":\"g91\"}"},{"Identifier":"g92","Properties":"{\"LogGroupName\":\"g92\"}"},{"Identifier":"g93","Properties":"{\"LogGroupName\":\"g93\"}"},{"Identifier":"g94","Properties":"{\"LogGroupName\":\"g94\"}"},{"Identifier":"g95","Properties":"{\"LogGroupName\":\"g95\"}"},{"Identifier":"g96","Properties":"{\"LogGroupName\":\"g96\"}"},{"Identifier":"g97","Properties":"{\"LogGroupName\":\"g97\"}"},{"Identifier":"g98","Properties":"{\"LogGroupName\":\"g98\"}"}],"NextToken":"YWZ0ZXIgZzk4"}'
version: 1
