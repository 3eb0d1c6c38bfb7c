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
    name: reapplyf4rdgwaun2vu
  inputs: 9a9e6bfb77f3f45e
  segments:
    - step: I apply
      occurrence: 1
      interactions: 9
    - step: I reapply
      occurrence: 1
      outside_changes: 1
      interactions: 5
interactions:
  - request:
      method: POST
      url: https://iam.amazonaws.com/
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=CreatePolicy&Description=&Path=%2F&PolicyDocument=%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22kinesis%3AGetRecords%22%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3Akinesis%3Aus-east-1%3A123456789012%3Astream%2Freapplyf4rdgwaun2vu%22%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D&PolicyName=reapplyf4rdgwaun2vu&Version=2010-05-08
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: <CreatePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreatePolicyResult><Policy><PolicyName>reapplyf4rdgwaun2vu</PolicyName><PolicyId>A6K8W46ZMHDR3HHT9SO8I</PolicyId><Arn>arn:aws:iam::123456789012:policy/reapplyf4rdgwaun2vu</Arn><Path>/</Path><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>0</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2026-12-25T13:45:50.561723Z</CreateDate><UpdateDate>2026-12-25T13:45:50.561729Z</UpdateDate></Policy></CreatePolicyResult><ResponseMetadata><RequestId>Og3bCz9WvRAUSHNWrZyZDaH7zB7x1PbWk9rtiYuSAifOYbbBdWKG</RequestId></ResponseMetadata></CreatePolicyResponse>
  - request:
      method: POST
      url: https://iam.amazonaws.com/
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freapplyf4rdgwaun2vu&Version=2010-05-08
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: <GetPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyResult><Policy><PolicyName>reapplyf4rdgwaun2vu</PolicyName><PolicyId>A6K8W46ZMHDR3HHT9SO8I</PolicyId><Arn>arn:aws:iam::123456789012:policy/reapplyf4rdgwaun2vu</Arn><Path>/</Path><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>0</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2026-12-25T13:45:50.561723Z</CreateDate><UpdateDate>2026-12-25T13:45:50.561729Z</UpdateDate><Tags/></Policy></GetPolicyResult><ResponseMetadata><RequestId>lwtwt6Mql0RPUA3s2bciHBHbggRhzhLgI6aA3Yu0liWEFQLHWDaK</RequestId></ResponseMetadata></GetPolicyResponse>
  - request:
      method: POST
      url: https://iam.amazonaws.com/
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=GetPolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freapplyf4rdgwaun2vu&Version=2010-05-08&VersionId=v1
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: <GetPolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":"kinesis:GetRecords","Effect":"Allow","Resource":"arn:aws:kinesis:us-east-1:123456789012:stream/reapplyf4rdgwaun2vu"}],"Version":"2012-10-17"}</Document><VersionId>v1</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2026-12-25T13:45:50.561709Z</CreateDate></PolicyVersion></GetPolicyVersionResult><ResponseMetadata><RequestId>bkLJxdKM8v7ReoD7nPQUOfAGsp3CUWtC6uU9qyYaw5e2oQkVL9bI</RequestId></ResponseMetadata></GetPolicyVersionResponse>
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
      body: '{"ShardCount":1,"StreamName":"reapplyf4rdgwaun2vu"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.DescribeStreamSummary]}
      body: '{"StreamName":"reapplyf4rdgwaun2vu"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"StreamDescriptionSummary": {"StreamName": "reapplyf4rdgwaun2vu", "StreamARN": "arn:aws:kinesis:us-east-1:123456789012:stream/reapplyf4rdgwaun2vu", "StreamStatus": "ACTIVE", "StreamModeDetails": {"StreamMode": "PROVISIONED"}, "RetentionPeriodHours": 24, "StreamCreationTimestamp": 1798206350.439, "EnhancedMonitoring": [{"ShardLevelMetrics": []}], "EncryptionType": "NONE", "OpenShardCount": 1}}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.IncreaseStreamRetentionPeriod]}
      body: '{"RetentionPeriodHours":24,"StreamName":"reapplyf4rdgwaun2vu"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.DescribeStreamSummary]}
      body: '{"StreamName":"reapplyf4rdgwaun2vu"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"StreamDescriptionSummary": {"StreamName": "reapplyf4rdgwaun2vu", "StreamARN": "arn:aws:kinesis:us-east-1:123456789012:stream/reapplyf4rdgwaun2vu", "StreamStatus": "ACTIVE", "StreamModeDetails": {"StreamMode": "PROVISIONED"}, "RetentionPeriodHours": 24, "StreamCreationTimestamp": 1798206350.439, "EnhancedMonitoring": [{"ShardLevelMetrics": []}], "EncryptionType": "NONE", "OpenShardCount": 1}}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.ListTagsForStream]}
      body: '{"StreamName":"reapplyf4rdgwaun2vu"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Tags": [], "HasMoreTags": false}'
  - request:
      method: POST
      url: https://iam.amazonaws.com/
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freapplyf4rdgwaun2vu&Version=2010-05-08
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: <GetPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyResult><Policy><PolicyName>reapplyf4rdgwaun2vu</PolicyName><PolicyId>A6K8W46ZMHDR3HHT9SO8I</PolicyId><Arn>arn:aws:iam::123456789012:policy/reapplyf4rdgwaun2vu</Arn><Path>/</Path><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>0</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2026-12-25T13:45:50.561723Z</CreateDate><UpdateDate>2026-12-25T13:45:50.561729Z</UpdateDate><Tags/></Policy></GetPolicyResult><ResponseMetadata><RequestId>x6QSb43T3b4l97lUFU6FgQFygEOEQtHCEKD4yHEBFJM8ooEBgO1K</RequestId></ResponseMetadata></GetPolicyResponse>
  - request:
      method: POST
      url: https://iam.amazonaws.com/
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=GetPolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freapplyf4rdgwaun2vu&Version=2010-05-08&VersionId=v1
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: <GetPolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":"kinesis:GetRecords","Effect":"Allow","Resource":"arn:aws:kinesis:us-east-1:123456789012:stream/reapplyf4rdgwaun2vu"}],"Version":"2012-10-17"}</Document><VersionId>v1</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2026-12-25T13:45:50.561709Z</CreateDate></PolicyVersion></GetPolicyVersionResult><ResponseMetadata><RequestId>8VezgNjSHARxFNHa6QdlYhZduzEolKJgWlasewn8J6sQd1e0dDRS</RequestId></ResponseMetadata></GetPolicyVersionResponse>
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
      body: '{"StreamName":"reapplyf4rdgwaun2vu"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"StreamDescriptionSummary": {"StreamName": "reapplyf4rdgwaun2vu", "StreamARN": "arn:aws:kinesis:us-east-1:123456789012:stream/reapplyf4rdgwaun2vu", "StreamStatus": "ACTIVE", "StreamModeDetails": {"StreamMode": "PROVISIONED"}, "RetentionPeriodHours": 24, "StreamCreationTimestamp": 1798206350.439, "EnhancedMonitoring": [{"ShardLevelMetrics": []}], "EncryptionType": "NONE", "OpenShardCount": 2}}'
  - request:
      method: POST
      url: https://kinesis.us-east-1.amazonaws.com/
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Kinesis_20131202.ListTagsForStream]}
      body: '{"StreamName":"reapplyf4rdgwaun2vu"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Tags": [], "HasMoreTags": false}'
version: 1
