# Written by `reapply record`. To change it, record again.
reapply:
  format: 2
  source: emulator and endpoint
  server: Werkzeug/3.1.8 Python/3.11.7
  recorded: "2026-12-26"
  terraform: terraform 1.15.5
  providers:
    hashicorp/aws:
      - 6.46.0
  region: us-east-1
  account: "123456789012"
  made_up:
    - "20261226165230300000000001"
    - "20261226165230312400000002"
    - "20261226165230327400000003"
    - "20261226165230329400000004"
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
      body: '{"CreationToken":"terraform-20261226165230327400000003","ThroughputMode":"bursting"}'
    response:
      code: 201
      headers: {Content-Type: [application/json], Status: ["201"]}
      body: '{"CreationToken": "terraform-20261226165230327400000003", "PerformanceMode": "generalPurpose", "Encrypted": false, "KmsKeyId": null, "ThroughputMode": "bursting", "ProvisionedThroughputInMibps": null, "AvailabilityZoneName": null, "AvailabilityZoneId": null, "LifecyclePolicies": [], "FileSystemPolicy": null, "FileSystemId": "fs-09667d2a", "FileSystemArn": "arn:aws:elasticfilesystem:us-east-1:123456789012:file-system/fs-09667d2a", "CreationTime": 1798303956.4922514, "OwnerId": "123456789012", "LifeCycleState": "available", "Tags": [], "SizeInBytes": {"Value": 0, "ValueInIA": 0, "ValueInStandard": 0, "Timestamp": 1798303956.492328}, "NumberOfMountTargets": 0, "Name": ""}'
  - request:
      method: GET
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems?FileSystemId=fs-09667d2a
      to: {account: "123456789012"}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"FileSystems": [{"CreationToken": "terraform-20261226165230327400000003", "PerformanceMode": "generalPurpose", "Encrypted": false, "KmsKeyId": null, "ThroughputMode": "bursting", "ProvisionedThroughputInMibps": null, "AvailabilityZoneName": null, "AvailabilityZoneId": null, "LifecyclePolicies": [], "FileSystemPolicy": null, "FileSystemId": "fs-09667d2a", "FileSystemArn": "arn:aws:elasticfilesystem:us-east-1:123456789012:file-system/fs-09667d2a", "CreationTime": 1798303956.4922514, "OwnerId": "123456789012", "LifeCycleState": "available", "Tags": [], "SizeInBytes": {"Value": 0, "ValueInIA": 0, "ValueInStandard": 0, "Timestamp": 1798303956.5904732}, "NumberOfMountTargets": 0, "Name": ""}]}'
  - request:
      method: GET
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems?FileSystemId=fs-09667d2a
      to: {account: "123456789012"}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"FileSystems": [{"CreationToken": "terraform-20261226165230327400000003", "PerformanceMode": "generalPurpose", "Encrypted": false, "KmsKeyId": null, "ThroughputMode": "bursting", "ProvisionedThroughputInMibps": null, "AvailabilityZoneName": null, "AvailabilityZoneId": null, "LifecyclePolicies": [], "FileSystemPolicy": null, "FileSystemId": "fs-09667d2a", "FileSystemArn": "arn:aws:elasticfilesystem:us-east-1:123456789012:file-system/fs-09667d2a", "CreationTime": 1798303956.4922514, "OwnerId": "123456789012", "LifeCycleState": "available", "Tags": [], "SizeInBytes": {"Value": 0, "ValueInIA": 0, "ValueInStandard": 0, "Timestamp": 1798303956.648423}, "NumberOfMountTargets": 0, "Name": ""}]}'
  - request:
      method: GET
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems/fs-09667d2a/lifecycle-configuration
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
      body: '{"logGroupName":"app-20261226165230312400000002"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
  - for: aws_cloudwatch_log_group.each[1]
    request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.CreateLogGroup]}
      body: '{"logGroupName":"app-20261226165230329400000004"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.PutRetentionPolicy]}
      body: '{"logGroupName":"app-20261226165230312400000002","retentionInDays":7}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.PutRetentionPolicy]}
      body: '{"logGroupName":"app-20261226165230329400000004","retentionInDays":14}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.DescribeLogGroups]}
      body: '{"logGroupNamePrefix":"app-20261226165230312400000002"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230312400000002:*", "logGroupArn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230312400000002", "creationTime": 1798303956561, "logGroupName": "app-20261226165230312400000002", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.DescribeLogGroups]}
      body: '{"logGroupNamePrefix":"app-20261226165230329400000004"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230329400000004:*", "logGroupArn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230329400000004", "creationTime": 1798303956568, "logGroupName": "app-20261226165230329400000004", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 14}], "nextToken": null}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.ListTagsForResource]}
      body: '{"resourceArn":"arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230312400000002"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"tags": {}}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.ListTagsForResource]}
      body: '{"resourceArn":"arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230329400000004"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"tags": {}}'
  - request:
      method: POST
      url: https://route53.amazonaws.com/2013-04-01/hostedzone
      to: {account: "123456789012", region: us-east-1}
      headers: {Content-Type: [application/xml]}
      body: <CreateHostedZoneRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><CallerReference>terraform-20261226165230300000000001</CallerReference><HostedZoneConfig><Comment>Managed by Terraform</Comment></HostedZoneConfig><Name>example.org</Name></CreateHostedZoneRequest>
    response:
      code: 201
      headers: {Content-Type: [application/xml], Location: ['https://route53.amazonaws.com/2013-04-01/hostedzone/3X2920IMSU0Y6Q2X32KIG3']}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<CreateHostedZoneResponse xmlns=\"https://route53.amazonaws.com/doc/2013-04-01/\"><HostedZone><Id>/hostedzone/3X2920IMSU0Y6Q2X32KIG3</Id><Name>example.org.</Name><CallerReference>terraform-20261226165230300000000001</CallerReference><Config><Comment>Managed by Terraform</Comment><PrivateZone>false</PrivateZone></Config><ResourceRecordSetCount>2</ResourceRecordSetCount></HostedZone><ChangeInfo><Id>/change/C1PA6795UKMFR9</Id><Status>INSYNC</Status><SubmittedAt>2026-12-26T16:52:33.994351Z</SubmittedAt></ChangeInfo><DelegationSet><Id></Id><CallerReference>DelSet_example.org.</CallerReference><NameServers><NameServer>ns-2048.awsdns-64.com</NameServer><NameServer>ns-2049.awsdns-65.net</NameServer><NameServer>ns-2050.awsdns-66.org</NameServer><NameServer>ns-2051.awsdns-67.co.uk</NameServer></NameServers></DelegationSet></CreateHostedZoneResponse>"
  - request:
      method: GET
      url: https://route53.amazonaws.com/2013-04-01/change/C1PA6795UKMFR9
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<GetChangeResponse xmlns=\"https://route53.amazonaws.com/doc/2013-04-01/\"><ChangeInfo><Id>C1PA6795UKMFR9</Id><Status>INSYNC</Status><SubmittedAt>2026-12-26T16:52:36.584580Z</SubmittedAt></ChangeInfo></GetChangeResponse>"
  - request:
      method: GET
      url: https://route53.amazonaws.com/2013-04-01/hostedzone/3X2920IMSU0Y6Q2X32KIG3
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<GetHostedZoneResponse xmlns=\"https://route53.amazonaws.com/doc/2013-04-01/\"><HostedZone><Id>/hostedzone/3X2920IMSU0Y6Q2X32KIG3</Id><Name>example.org.</Name><CallerReference>terraform-20261226165230300000000001</CallerReference><Config><Comment>Managed by Terraform</Comment><PrivateZone>false</PrivateZone></Config><ResourceRecordSetCount>2</ResourceRecordSetCount></HostedZone><DelegationSet><Id></Id><CallerReference>DelSet_example.org.</CallerReference><NameServers><NameServer>ns-2048.awsdns-64.com</NameServer><NameServer>ns-2049.awsdns-65.net</NameServer><NameServer>ns-2050.awsdns-66.org</NameServer><NameServer>ns-2051.awsdns-67.co.uk</NameServer></NameServers></DelegationSet></GetHostedZoneResponse>"
  - request:
      method: GET
      url: https://route53.amazonaws.com/2013-04-01/tags/hostedzone/3X2920IMSU0Y6Q2X32KIG3
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ListTagsForResourceResponse xmlns=\"https://route53.amazonaws.com/doc/2013-04-01/\"><ResourceTagSet><ResourceType>hostedzone</ResourceType><ResourceId>3X2920IMSU0Y6Q2X32KIG3</ResourceId><Tags></Tags></ResourceTagSet></ListTagsForResourceResponse>"
  - request:
      method: GET
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems?FileSystemId=fs-09667d2a
      to: {account: "123456789012"}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"FileSystems": [{"CreationToken": "terraform-20261226165230327400000003", "PerformanceMode": "generalPurpose", "Encrypted": false, "KmsKeyId": null, "ThroughputMode": "bursting", "ProvisionedThroughputInMibps": null, "AvailabilityZoneName": null, "AvailabilityZoneId": null, "LifecyclePolicies": [], "FileSystemPolicy": null, "FileSystemId": "fs-09667d2a", "FileSystemArn": "arn:aws:elasticfilesystem:us-east-1:123456789012:file-system/fs-09667d2a", "CreationTime": 1798303956.4922514, "OwnerId": "123456789012", "LifeCycleState": "available", "Tags": [], "SizeInBytes": {"Value": 0, "ValueInIA": 0, "ValueInStandard": 0, "Timestamp": 1798303956.9888327}, "NumberOfMountTargets": 0, "Name": ""}]}'
  - request:
      method: GET
      url: https://elasticfilesystem.us-east-1.amazonaws.com/2015-02-01/file-systems/fs-09667d2a/lifecycle-configuration
      to: {account: "123456789012"}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"LifecyclePolicies": []}'
  - request:
      method: GET
      url: https://route53.amazonaws.com/2013-04-01/hostedzone/3X2920IMSU0Y6Q2X32KIG3
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<GetHostedZoneResponse xmlns=\"https://route53.amazonaws.com/doc/2013-04-01/\"><HostedZone><Id>/hostedzone/3X2920IMSU0Y6Q2X32KIG3</Id><Name>example.org.</Name><CallerReference>terraform-20261226165230300000000001</CallerReference><Config><Comment>Managed by Terraform</Comment><PrivateZone>false</PrivateZone></Config><ResourceRecordSetCount>2</ResourceRecordSetCount></HostedZone><DelegationSet><Id></Id><CallerReference>DelSet_example.org.</CallerReference><NameServers><NameServer>ns-2048.awsdns-64.com</NameServer><NameServer>ns-2049.awsdns-65.net</NameServer><NameServer>ns-2050.awsdns-66.org</NameServer><NameServer>ns-2051.awsdns-67.co.uk</NameServer></NameServers></DelegationSet></GetHostedZoneResponse>"
  - request:
      method: GET
      url: https://route53.amazonaws.com/2013-04-01/tags/hostedzone/3X2920IMSU0Y6Q2X32KIG3
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ListTagsForResourceResponse xmlns=\"https://route53.amazonaws.com/doc/2013-04-01/\"><ResourceTagSet><ResourceType>hostedzone</ResourceType><ResourceId>3X2920IMSU0Y6Q2X32KIG3</ResourceId><Tags></Tags></ResourceTagSet></ListTagsForResourceResponse>"
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.DescribeLogGroups]}
      body: '{"logGroupNamePrefix":"app-20261226165230312400000002"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230312400000002:*", "logGroupArn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230312400000002", "creationTime": 1798303956561, "logGroupName": "app-20261226165230312400000002", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.DescribeLogGroups]}
      body: '{"logGroupNamePrefix":"app-20261226165230329400000004"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"logGroups": [{"arn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230329400000004:*", "logGroupArn": "arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230329400000004", "creationTime": 1798303956568, "logGroupName": "app-20261226165230329400000004", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 14}], "nextToken": null}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.ListTagsForResource]}
      body: '{"resourceArn":"arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230312400000002"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"tags": {}}'
  - request:
      method: POST
      url: https://logs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [Logs_20140328.ListTagsForResource]}
      body: '{"resourceArn":"arn:aws:logs:us-east-1:123456789012:log-group:app-20261226165230329400000004"}'
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8]}
      body: '{"tags": {}}'
version: 1
