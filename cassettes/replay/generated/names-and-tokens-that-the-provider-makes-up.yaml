# Written by `reapply record`. To change it, record again.
reapply:
  format: 2
  source: emulator and endpoint
  server: Werkzeug/3.1.9 Python/3.12.15
  recorded: "2026-12-26"
  terraform: terraform 1.15.5
  providers:
    hashicorp/aws:
      - 6.46.0
  region: us-east-1
  account: "123456789012"
  secrets:
    Redacted0001Secret: 6ce3
  made_up:
    - "20261226213327942200000001"
    - "20261226213327942400000002"
    - "20261226213327942600000003"
    - "20261226213327943500000004"
  segments:
    - step: I apply
      occurrence: 1
      interactions: 16
    - step: I expect no changes
      occurrence: 1
      interactions: 8
interactions:
  - request:
      method: POST
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems
      to: {account: "123456789012"}
      headers: {Content-Type: [application/json]}
      body: '{"CreationToken":"terraform-20261226213327943500000004","ThroughputMode":"bursting"}'
    response:
      code: 201
      headers: {Content-Type: [application/json], Status: ["201"]}
      body: '{"CreationToken": "terraform-20261226213327943500000004", "PerformanceMode": "generalPurpose", "Encrypted": false, "KmsKeyId": null, "ThroughputMode": "bursting", "ProvisionedThroughputInMibps": null, "AvailabilityZoneName": null, "AvailabilityZoneId": null, "LifecyclePolicies": [], "FileSystemPolicy": null, "FileSystemId": "fs-41018723", "FileSystemArn": "arn:aws:elasticfilesystem:us-east-1:123456789012:file-system/fs-41018723", "CreationTime": 1798320809.7957232, "OwnerId": "123456789012", "LifeCycleState": "available", "Tags": [], "SizeInBytes": {"Value": 0, "ValueInIA": 0, "ValueInStandard": 0, "Timestamp": 1798320809.7957697}, "NumberOfMountTargets": 0, "Name": ""}'
  - request:
      method: GET
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems?FileSystemId=fs-41018723
      to: {account: "123456789012"}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"FileSystems": [{"CreationToken": "terraform-20261226213327943500000004", "PerformanceMode": "generalPurpose", "Encrypted": false, "KmsKeyId": null, "ThroughputMode": "bursting", "ProvisionedThroughputInMibps": null, "AvailabilityZoneName": null, "AvailabilityZoneId": null, "LifecyclePolicies": [], "FileSystemPolicy": null, "FileSystemId": "fs-41018723", "FileSystemArn": "arn:aws:elasticfilesystem:us-east-1:123456789012:file-system/fs-41018723", "CreationTime": 1798320809.7957232, "OwnerId": "123456789012", "LifeCycleState": "available", "Tags": [], "SizeInBytes": {"Value": 0, "ValueInIA": 0, "ValueInStandard": 0, "Timestamp": 1798320809.882457}, "NumberOfMountTargets": 0, "Name": ""}]}'
  - request:
      method: GET
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems?FileSystemId=fs-41018723
      to: {account: "123456789012"}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"FileSystems": [{"CreationToken": "terraform-20261226213327943500000004", "PerformanceMode": "generalPurpose", "Encrypted": false, "KmsKeyId": null, "ThroughputMode": "bursting", "ProvisionedThroughputInMibps": null, "AvailabilityZoneName": null, "AvailabilityZoneId": null, "LifecyclePolicies": [], "FileSystemPolicy": null, "FileSystemId": "fs-41018723", "FileSystemArn": "arn:aws:elasticfilesystem:us-east-1:123456789012:file-system/fs-41018723", "CreationTime": 1798320809.7957232, "OwnerId": "123456789012", "LifeCycleState": "available", "Tags": [], "SizeInBytes": {"Value": 0, "ValueInIA": 0, "ValueInStandard": 0, "Timestamp": 1798320809.9025173}, "NumberOfMountTargets": 0, "Name": ""}]}'
  - request:
      method: GET
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems/fs-41018723/lifecycle-configuration
      to: {account: "123456789012"}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"LifecyclePolicies": []}'
  - for: aws_cloudwatch_log_group.each[0]
    request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.CreateLogGroup]}
      body: '{"logGroupName":"app-20261226213327942200000001"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
  - for: aws_cloudwatch_log_group.each[1]
    request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.CreateLogGroup]}
      body: '{"logGroupName":"app-20261226213327942400000002"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.PutRetentionPolicy]}
      body: '{"logGroupName":"app-20261226213327942200000001","retentionInDays":7}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.PutRetentionPolicy]}
      body: '{"logGroupName":"app-20261226213327942400000002","retentionInDays":14}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.DescribeLogGroups]}
      body: '{"logGroupNamePrefix":"app-20261226213327942200000001"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942200000001:*", "logGroupArn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942200000001", "creationTime": 1798320809817, "logGroupName": "app-20261226213327942200000001", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.ListTagsForResource]}
      body: '{"resourceArn":"arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942200000001"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"tags": {}}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.DescribeLogGroups]}
      body: '{"logGroupNamePrefix":"app-20261226213327942400000002"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942400000002:*", "logGroupArn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942400000002", "creationTime": 1798320809822, "logGroupName": "app-20261226213327942400000002", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 14}], "nextToken": null}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.ListTagsForResource]}
      body: '{"resourceArn":"arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942400000002"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"tags": {}}'
  - request:
      method: POST
      url: https://route53.amazonaws.com/2013-04-01/hostedzone
      to: {account: "123456789012", region: us-east-1}
      headers: {Content-Type: [application/xml]}
      body: <CreateHostedZoneRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><CallerReference>terraform-20261226213327942600000003</CallerReference><HostedZoneConfig><Comment>Managed by Terraform</Comment></HostedZoneConfig><Name>example.org</Name></CreateHostedZoneRequest>
    response:
      code: 201
      headers: {Content-Type: [text/html; charset=utf-8], Location: ['https://route53.amazonaws.com/2013-04-01/hostedzone/VCQIRS6MFWEGM1ACT14O8X'], Status: ["201"]}
      body: "<CreateHostedZoneResponse xmlns=\"https://route53.amazonaws.com/doc/2012-12-12/\">\n    \n   <HostedZone>\n      <Id>/hostedzone/VCQIRS6MFWEGM1ACT14O8X</Id>\n      <Name>example.org.</Name>\n      <CallerReference>terraform-20261226213327942600000003</CallerReference>\n      <ResourceRecordSetCount>2</ResourceRecordSetCount>\n      <Config>\n        \n            <Comment>Managed by Terraform</Comment>\n        \n        <PrivateZone>false</PrivateZone>\n      </Config>\n   </HostedZone>\n   \n   <DelegationSet>\n      <Id></Id>\n      <NameServers>\n         <NameServer>ns-2048.awsdns-64.com</NameServer><NameServer>ns-2049.awsdns-65.net</NameServer><NameServer>ns-2050.awsdns-66.org</NameServer><NameServer>ns-2051.awsdns-67.co.uk</NameServer>\n      </NameServers>\n   </DelegationSet>\n   \n   <ChangeInfo>\n      <Id>/change/C1PA6795UKMFR9</Id>\n      <Status>INSYNC</Status>\n      <SubmittedAt>2017-03-15T01:36:41.958Z</SubmittedAt>\n   </ChangeInfo>\n</CreateHostedZoneResponse>"
  - request:
      method: GET
      url: https://route53.amazonaws.com/2013-04-01/change/C1PA6795UKMFR9
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<GetChangeResponse xmlns=\"https://route53.amazonaws.com/doc/2013-04-01/\">\n   <ChangeInfo>\n      <Status>INSYNC</Status>\n      <SubmittedAt>2010-09-10T01:36:41.958Z</SubmittedAt>\n      <Id>C1PA6795UKMFR9</Id>\n   </ChangeInfo>\n</GetChangeResponse>"
  - request:
      method: GET
      url: https://route53.amazonaws.com/2013-04-01/hostedzone/VCQIRS6MFWEGM1ACT14O8X
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: "<GetHostedZoneResponse xmlns=\"https://route53.amazonaws.com/doc/2012-12-12/\">\n   <HostedZone>\n      <Id>/hostedzone/VCQIRS6MFWEGM1ACT14O8X</Id>\n      <Name>example.org.</Name>\n        <CallerReference>terraform-20261226213327942600000003</CallerReference>\n      <ResourceRecordSetCount>2</ResourceRecordSetCount>\n      <Config>\n        \n            <Comment>Managed by Terraform</Comment>\n        \n        <PrivateZone>false</PrivateZone>\n      </Config>\n   </HostedZone>\n   \n   <DelegationSet>\n      <Id></Id>\n      <NameServers>\n        <NameServer>ns-2048.awsdns-64.com</NameServer><NameServer>ns-2049.awsdns-65.net</NameServer><NameServer>ns-2050.awsdns-66.org</NameServer><NameServer>ns-2051.awsdns-67.co.uk</NameServer>\n      </NameServers>\n   </DelegationSet>\n   \n   \n</GetHostedZoneResponse>"
  - request:
      method: GET
      url: https://route53.amazonaws.com/2013-04-01/tags/hostedzone/VCQIRS6MFWEGM1ACT14O8X
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Accept-Encoding: [gzip], Amz-Sdk-Invocation-Id: [88a17668-1c5d-48de-a2b9-f23ffbaa96b9], Amz-Sdk-Request: [attempt=1; max=25], Authorization: ['AWS4-HMAC-SHA256 Credential=Redacted0001Secret SignedHeaders=amz-sdk-invocation-id;amz-sdk-request;host;x-amz-date, Signature=603f7ef4a825e3ddb151befd6002e05ba74603e3a94673631cfcf57860ad7853'], Content-Type: [text/html; charset=utf-8], Host: [route53.amazonaws.com], User-Agent: ['APN/1.0 HashiCorp/1.0 Terraform/1.15.5 (+https://www.terraform.io) terraform-provider-aws/dev (+https://registry.terraform.io/providers/hashicorp/aws) aws-sdk-go-v2/1.41.7 ua/2.1 os/linux lang/go#1.26.3 md/GOOS#linux md/GOARCH#amd64 api/route53#1.62.7 m/g'], X-Moto-Account-Id: ["123456789012"]}
      body: "\n<ListTagsForResourceResponse xmlns=\"https://route53.amazonaws.com/doc/2015-01-01/\">\n    <ResourceTagSet>\n        <ResourceType>hostedzone</ResourceType>\n        <ResourceId>VCQIRS6MFWEGM1ACT14O8X</ResourceId>\n        <Tags>\n            \n        </Tags>\n    </ResourceTagSet>\n</ListTagsForResourceResponse>"
  - request:
      method: GET
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems?FileSystemId=fs-41018723
      to: {account: "123456789012"}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"FileSystems": [{"CreationToken": "terraform-20261226213327943500000004", "PerformanceMode": "generalPurpose", "Encrypted": false, "KmsKeyId": null, "ThroughputMode": "bursting", "ProvisionedThroughputInMibps": null, "AvailabilityZoneName": null, "AvailabilityZoneId": null, "LifecyclePolicies": [], "FileSystemPolicy": null, "FileSystemId": "fs-41018723", "FileSystemArn": "arn:aws:elasticfilesystem:us-east-1:123456789012:file-system/fs-41018723", "CreationTime": 1798320809.7957232, "OwnerId": "123456789012", "LifeCycleState": "available", "Tags": [], "SizeInBytes": {"Value": 0, "ValueInIA": 0, "ValueInStandard": 0, "Timestamp": 1798320810.0596066}, "NumberOfMountTargets": 0, "Name": ""}]}'
  - request:
      method: GET
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems/fs-41018723/lifecycle-configuration
      to: {account: "123456789012"}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"LifecyclePolicies": []}'
  - request:
      method: GET
      url: https://route53.amazonaws.com/2013-04-01/hostedzone/VCQIRS6MFWEGM1ACT14O8X
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: "<GetHostedZoneResponse xmlns=\"https://route53.amazonaws.com/doc/2012-12-12/\">\n   <HostedZone>\n      <Id>/hostedzone/VCQIRS6MFWEGM1ACT14O8X</Id>\n      <Name>example.org.</Name>\n        <CallerReference>terraform-20261226213327942600000003</CallerReference>\n      <ResourceRecordSetCount>2</ResourceRecordSetCount>\n      <Config>\n        \n            <Comment>Managed by Terraform</Comment>\n        \n        <PrivateZone>false</PrivateZone>\n      </Config>\n   </HostedZone>\n   \n   <DelegationSet>\n      <Id></Id>\n      <NameServers>\n        <NameServer>ns-2048.awsdns-64.com</NameServer><NameServer>ns-2049.awsdns-65.net</NameServer><NameServer>ns-2050.awsdns-66.org</NameServer><NameServer>ns-2051.awsdns-67.co.uk</NameServer>\n      </NameServers>\n   </DelegationSet>\n   \n   \n</GetHostedZoneResponse>"
  - request:
      method: GET
      url: https://route53.amazonaws.com/2013-04-01/tags/hostedzone/VCQIRS6MFWEGM1ACT14O8X
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Accept-Encoding: [gzip], Amz-Sdk-Invocation-Id: [d67a7e37-ceb4-42ce-8503-ff7ecc5307d3], Amz-Sdk-Request: [attempt=1; max=25], Authorization: ['AWS4-HMAC-SHA256 Credential=Redacted0001Secret SignedHeaders=amz-sdk-invocation-id;amz-sdk-request;host;x-amz-date, Signature=3d69b9293e86a3268ec1952e1e1cfd2a2e4a5bb07a001dcb65377145a9b7aee4'], Content-Type: [text/html; charset=utf-8], Host: [route53.amazonaws.com], User-Agent: ['APN/1.0 HashiCorp/1.0 Terraform/1.15.5 (+https://www.terraform.io) terraform-provider-aws/dev (+https://registry.terraform.io/providers/hashicorp/aws) aws-sdk-go-v2/1.41.7 ua/2.1 os/linux lang/go#1.26.3 md/GOOS#linux md/GOARCH#amd64 api/route53#1.62.7 m/g'], X-Moto-Account-Id: ["123456789012"]}
      body: "\n<ListTagsForResourceResponse xmlns=\"https://route53.amazonaws.com/doc/2015-01-01/\">\n    <ResourceTagSet>\n        <ResourceType>hostedzone</ResourceType>\n        <ResourceId>VCQIRS6MFWEGM1ACT14O8X</ResourceId>\n        <Tags>\n            \n        </Tags>\n    </ResourceTagSet>\n</ListTagsForResourceResponse>"
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.DescribeLogGroups]}
      body: '{"logGroupNamePrefix":"app-20261226213327942200000001"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942200000001:*", "logGroupArn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942200000001", "creationTime": 1798320809817, "logGroupName": "app-20261226213327942200000001", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.DescribeLogGroups]}
      body: '{"logGroupNamePrefix":"app-20261226213327942400000002"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942400000002:*", "logGroupArn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942400000002", "creationTime": 1798320809822, "logGroupName": "app-20261226213327942400000002", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 14}], "nextToken": null}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.ListTagsForResource]}
      body: '{"resourceArn":"arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942200000001"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"tags": {}}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.ListTagsForResource]}
      body: '{"resourceArn":"arn:aws:logs:us-east-1:123456789012:log-group:app-20261226213327942400000002"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"tags": {}}'
version: 1
