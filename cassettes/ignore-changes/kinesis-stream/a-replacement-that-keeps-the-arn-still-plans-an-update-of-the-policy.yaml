# Written by `reapply record`. To change it, record again.
reapply:
  format: 1
  source: endpoint
  server: Werkzeug/3.1.8 Python/3.11.7
  recorded: "2026-12-25"
  terraform: terraform 1.15.5
  providers:
    hashicorp/aws:
      - 6.46.0
  region: us-east-1
  account: "123456789012"
  names:
    name: reapplyh5emqtweosed
  segments:
    - step: I apply
      occurrence: 1
      interactions: 9
    - step: I plan
      occurrence: 1
      interactions: 5
interactions:
  - request:
      method: POST
      url: https://iam.amazonaws.com/
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=CreatePolicy&Description=&Path=%2F&PolicyDocument=%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22kinesis%3AGetRecords%22%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3Akinesis%3Aus-east-1%3A123456789012%3Astream%2Freapplyh5emqtweosed%22%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D&PolicyName=reapplyh5emqtweosed&Version=2010-05-08
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: <CreatePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreatePolicyResult><Policy><PolicyName>reapplyh5emqtweosed</PolicyName><PolicyId>AAVL1Z3MZDOHY6UN6LNFF</PolicyId><Arn>arn:aws:iam::123456789012:policy/reapplyh5emqtweosed</Arn><Path>/</Path><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>0</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2026-12-25T13:45:50.212335Z</CreateDate><UpdateDate>2026-12-25T13:45:50.212340Z</UpdateDate></Policy></CreatePolicyResult><ResponseMetadata><RequestId>WHHhzbTN7UhNmowBgK0nPJAJ8spVmzPs7Yuazn1HvKX4tpM4dqfZ</RequestId></ResponseMetadata></CreatePolicyResponse>
  - request:
      method: POST
      url: https://iam.amazonaws.com/
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freapplyh5emqtweosed&Version=2010-05-08
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: <GetPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyResult><Policy><PolicyName>reapplyh5emqtweosed</PolicyName><PolicyId>AAVL1Z3MZDOHY6UN6LNFF</PolicyId><Arn>arn:aws:iam::123456789012:policy/reapplyh5emqtweosed</Arn><Path>/</Path><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>0</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2026-12-25T13:45:50.212335Z</CreateDate><UpdateDate>2026-12-25T13:45:50.212340Z</UpdateDate><Tags/></Policy></GetPolicyResult><ResponseMetadata><RequestId>2fXg1ENX4acLDI1nfGNS7qQ7Za4oMWh6Z4kmtYhWjv3pReCs2Zsc</RequestId></ResponseMetadata></GetPolicyResponse>
  - request:
      method: POST
      url: https://iam.amazonaws.com/
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=GetPolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freapplyh5emqtweosed&Version=2010-05-08&VersionId=v1
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: <GetPolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":"kinesis:GetRecords","Effect":"Allow","Resource":"arn:aws:kinesis:us-east-1:123456789012:stream/reapplyh5emqtweosed"}],"Version":"2012-10-17"}</Document><VersionId>v1</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2026-12-25T13:45:50.212320Z</CreateDate></PolicyVersion></GetPolicyVersionResult><ResponseMetadata><RequestId>uZejfEyEuYJD10jAJCopjxSnT4jRT4ck9ZCh22y86fwlxIQxzC30</RequestId></ResponseMetadata></GetPolicyVersionResponse>
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.DescribeLimits]}
      body: '{}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"ShardLimit": 6000, "OpenShardCount": 0, "OnDemandStreamCount": 0, "OnDemandStreamCountLimit": 50}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.CreateStream]}
      body: '{"ShardCount":1,"StreamName":"reapplyh5emqtweosed"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.DescribeStreamSummary]}
      body: '{"StreamName":"reapplyh5emqtweosed"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"StreamDescriptionSummary": {"StreamName": "reapplyh5emqtweosed", "StreamARN": "arn:aws:kinesis:us-east-1:123456789012:stream/reapplyh5emqtweosed", "StreamStatus": "ACTIVE", "StreamModeDetails": {"StreamMode": "PROVISIONED"}, "RetentionPeriodHours": 24, "StreamCreationTimestamp": 1798206349.994, "EnhancedMonitoring": [{"ShardLevelMetrics": []}], "EncryptionType": "NONE", "OpenShardCount": 1}}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.IncreaseStreamRetentionPeriod]}
      body: '{"RetentionPeriodHours":24,"StreamName":"reapplyh5emqtweosed"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.DescribeStreamSummary]}
      body: '{"StreamName":"reapplyh5emqtweosed"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"StreamDescriptionSummary": {"StreamName": "reapplyh5emqtweosed", "StreamARN": "arn:aws:kinesis:us-east-1:123456789012:stream/reapplyh5emqtweosed", "StreamStatus": "ACTIVE", "StreamModeDetails": {"StreamMode": "PROVISIONED"}, "RetentionPeriodHours": 24, "StreamCreationTimestamp": 1798206349.994, "EnhancedMonitoring": [{"ShardLevelMetrics": []}], "EncryptionType": "NONE", "OpenShardCount": 1}}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.ListTagsForStream]}
      body: '{"StreamName":"reapplyh5emqtweosed"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Tags": [], "HasMoreTags": false}'
  - request:
      method: POST
      url: https://iam.amazonaws.com/
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freapplyh5emqtweosed&Version=2010-05-08
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: <GetPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyResult><Policy><PolicyName>reapplyh5emqtweosed</PolicyName><PolicyId>AAVL1Z3MZDOHY6UN6LNFF</PolicyId><Arn>arn:aws:iam::123456789012:policy/reapplyh5emqtweosed</Arn><Path>/</Path><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>0</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2026-12-25T13:45:50.212335Z</CreateDate><UpdateDate>2026-12-25T13:45:50.212340Z</UpdateDate><Tags/></Policy></GetPolicyResult><ResponseMetadata><RequestId>rG19MtUuJvffQVXESK5TlyjcEAiCwwsMS1nH8k8FqAwyxxxKZlCk</RequestId></ResponseMetadata></GetPolicyResponse>
  - request:
      method: POST
      url: https://iam.amazonaws.com/
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=GetPolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freapplyh5emqtweosed&Version=2010-05-08&VersionId=v1
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: <GetPolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":"kinesis:GetRecords","Effect":"Allow","Resource":"arn:aws:kinesis:us-east-1:123456789012:stream/reapplyh5emqtweosed"}],"Version":"2012-10-17"}</Document><VersionId>v1</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2026-12-25T13:45:50.212320Z</CreateDate></PolicyVersion></GetPolicyVersionResult><ResponseMetadata><RequestId>tIEkYd0fKI1CLFBtpUlHR0VO8wbZ2J0OzcWWpwyws8qHzXXo75oG</RequestId></ResponseMetadata></GetPolicyVersionResponse>
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.DescribeLimits]}
      body: '{}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"ShardLimit": 6000, "OpenShardCount": 0, "OnDemandStreamCount": 0, "OnDemandStreamCountLimit": 50}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.DescribeStreamSummary]}
      body: '{"StreamName":"reapplyh5emqtweosed"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"StreamDescriptionSummary": {"StreamName": "reapplyh5emqtweosed", "StreamARN": "arn:aws:kinesis:us-east-1:123456789012:stream/reapplyh5emqtweosed", "StreamStatus": "ACTIVE", "StreamModeDetails": {"StreamMode": "PROVISIONED"}, "RetentionPeriodHours": 24, "StreamCreationTimestamp": 1798206349.994, "EnhancedMonitoring": [{"ShardLevelMetrics": []}], "EncryptionType": "NONE", "OpenShardCount": 1}}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.ListTagsForStream]}
      body: '{"StreamName":"reapplyh5emqtweosed"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Tags": [], "HasMoreTags": false}'
version: 1
