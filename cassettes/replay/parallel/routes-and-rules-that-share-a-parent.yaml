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
    - "20261226165256225900000022"
  segments:
    - step: I apply
      occurrence: 1
      interactions: 31
    - step: I reapply
      occurrence: 1
      interactions: 11
    - step: I destroy
      occurrence: 1
      interactions: 33
interactions:
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=CreateVpc&AmazonProvidedIpv6CidrBlock=false&CidrBlock=10.1.0.0%2F16&InstanceTenancy=default&TagSpecification.1.ResourceType=vpc&TagSpecification.1.Tag.1.Key=Stage&TagSpecification.1.Tag.1.Value=test&TagSpecification.1.Tag.2.Key=Team&TagSpecification.1.Tag.2.Value=web&TagSpecification.1.Tag.3.Key=Name&TagSpecification.1.Tag.3.Value=main&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<CreateVpcResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><vpc><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-42528ba19e34c695c</associationId><cidrBlock>10.1.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Stage</key><value>test</value></item><item><key>Team</key><value>web</value></item><item><key>Name</key><value>main</value></item></tagSet><vpcId>vpc-34ba8d005e503ab26</vpcId><state>available</state><cidrBlock>10.1.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></vpc><requestId>request-id</requestId></CreateVpcResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-42528ba19e34c695c</associationId><cidrBlock>10.1.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Stage</key><value>test</value></item><item><key>Team</key><value>web</value></item><item><key>Name</key><value>main</value></item></tagSet><vpcId>vpc-34ba8d005e503ab26</vpcId><state>available</state><cidrBlock>10.1.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcAttributeResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-34ba8d005e503ab26</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcAttributeResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-34ba8d005e503ab26</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcAttributeResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-34ba8d005e503ab26</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-34ba8d005e503ab26&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeNetworkAclsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><networkAclSet><item><associationSet/><entrySet><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item></entrySet><default>true</default><networkAclId>acl-e28926b63d8fb1cbf</networkAclId><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></networkAclSet><requestId>request-id</requestId></DescribeNetworkAclsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-34ba8d005e503ab26&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet><item><main>true</main><routeTableAssociationId>rtbassoc-94eac8d2ad3bb217c</routeTableAssociationId><routeTableId>rtb-263deadbe1ec6d6ff</routeTableId><associationState><state>associated</state></associationState></item></associationSet><routeTableId>rtb-263deadbe1ec6d6ff</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-34ba8d005e503ab26&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-37e881b84435a99c3</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-37e881b84435a99c3</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=CreateRouteTable&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<CreateRouteTableResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTable><associationSet/><routeTableId>rtb-0dc7896a037ea8a9c</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></routeTable><requestId>request-id</requestId></CreateRouteTableResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=CreateInternetGateway&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<CreateInternetGatewayResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><internetGateway><attachmentSet/><internetGatewayId>igw-dfd852c4df73ed268</internetGatewayId><ownerId>123456789012</ownerId><tagSet/></internetGateway><requestId>request-id</requestId></CreateInternetGatewayResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=CreateSecurityGroup&GroupDescription=Managed+by+Terraform&GroupName=terraform-20261226165256225900000022&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<CreateSecurityGroupResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><groupId>sg-f5c32712db3f73d3b</groupId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><requestId>request-id</requestId></CreateSecurityGroupResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet/><routeTableId>rtb-0dc7896a037ea8a9c</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=AttachInternetGateway&InternetGatewayId=igw-dfd852c4df73ed268&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<AttachInternetGatewayResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><requestId>request-id</requestId></AttachInternetGatewayResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-f5c32712db3f73d3b</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261226165256225900000022</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeInternetGateways&InternetGatewayId.1=igw-dfd852c4df73ed268&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeInternetGatewaysResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><internetGatewaySet><item><attachmentSet><item><state>available</state><vpcId>vpc-34ba8d005e503ab26</vpcId></item></attachmentSet><internetGatewayId>igw-dfd852c4df73ed268</internetGatewayId><ownerId>123456789012</ownerId><tagSet/></item></internetGatewaySet><requestId>request-id</requestId></DescribeInternetGatewaysResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=RevokeSecurityGroupEgress&GroupId=sg-f5c32712db3f73d3b&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.IpRanges.1.CidrIp=0.0.0.0%2F0&IpPermissions.1.ToPort=0&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<RevokeSecurityGroupEgressResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupEgressResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet/><routeTableId>rtb-0dc7896a037ea8a9c</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=CreateRoute&DestinationCidrBlock=203.0.113.0%2F24&GatewayId=igw-dfd852c4df73ed268&RouteTableId=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<CreateRouteResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><requestId>request-id</requestId></CreateRouteResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet/><routeTableId>rtb-0dc7896a037ea8a9c</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item><item><destinationCidrBlock>203.0.113.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=RevokeSecurityGroupEgress&GroupId=sg-f5c32712db3f73d3b&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.Ipv6Ranges.1.CidrIpv6=%3A%3A%2F0&IpPermissions.1.ToPort=0&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<RevokeSecurityGroupEgressResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupEgressResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=CreateRoute&DestinationCidrBlock=192.0.2.0%2F24&GatewayId=igw-dfd852c4df73ed268&RouteTableId=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<CreateRouteResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><requestId>request-id</requestId></CreateRouteResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet/><routeTableId>rtb-0dc7896a037ea8a9c</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item><item><destinationCidrBlock>203.0.113.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item><item><destinationCidrBlock>192.0.2.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=CreateRoute&DestinationCidrBlock=198.51.100.0%2F24&GatewayId=igw-dfd852c4df73ed268&RouteTableId=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<CreateRouteResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><requestId>request-id</requestId></CreateRouteResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-f5c32712db3f73d3b</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261226165256225900000022</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet/><routeTableId>rtb-0dc7896a037ea8a9c</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item><item><destinationCidrBlock>203.0.113.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item><item><destinationCidrBlock>192.0.2.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item><item><destinationCidrBlock>198.51.100.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=AuthorizeSecurityGroupIngress&GroupId=sg-f5c32712db3f73d3b&IpPermissions.1.FromPort=80&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.1.0.0%2F16&IpPermissions.1.ToPort=80&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<AuthorizeSecurityGroupIngressResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-3e85539cd38cde559</securityGroupRuleId><groupId>sg-f5c32712db3f73d3b</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>80</fromPort><toPort>80</toPort><cidrIpv4>10.1.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-f5c32712db3f73d3b</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261226165256225900000022</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>80</fromPort><toPort>80</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=AuthorizeSecurityGroupIngress&GroupId=sg-f5c32712db3f73d3b&IpPermissions.1.FromPort=443&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.1.0.0%2F16&IpPermissions.1.ToPort=443&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<AuthorizeSecurityGroupIngressResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-096a2aac74312b73c</securityGroupRuleId><groupId>sg-f5c32712db3f73d3b</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.1.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-f5c32712db3f73d3b</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261226165256225900000022</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>80</fromPort><toPort>80</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=AuthorizeSecurityGroupIngress&GroupId=sg-f5c32712db3f73d3b&IpPermissions.1.FromPort=22&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.1.0.0%2F16&IpPermissions.1.ToPort=22&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<AuthorizeSecurityGroupIngressResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-7ca676fc352f94610</securityGroupRuleId><groupId>sg-f5c32712db3f73d3b</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><cidrIpv4>10.1.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-f5c32712db3f73d3b</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261226165256225900000022</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>80</fromPort><toPort>80</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeInternetGateways&InternetGatewayId.1=igw-dfd852c4df73ed268&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeInternetGatewaysResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><internetGatewaySet><item><attachmentSet><item><state>available</state><vpcId>vpc-34ba8d005e503ab26</vpcId></item></attachmentSet><internetGatewayId>igw-dfd852c4df73ed268</internetGatewayId><ownerId>123456789012</ownerId><tagSet/></item></internetGatewaySet><requestId>request-id</requestId></DescribeInternetGatewaysResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-34ba8d005e503ab26&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeNetworkAclsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><networkAclSet><item><associationSet/><entrySet><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item></entrySet><default>true</default><networkAclId>acl-e28926b63d8fb1cbf</networkAclId><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></networkAclSet><requestId>request-id</requestId></DescribeNetworkAclsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-34ba8d005e503ab26&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet><item><main>true</main><routeTableAssociationId>rtbassoc-94eac8d2ad3bb217c</routeTableAssociationId><routeTableId>rtb-263deadbe1ec6d6ff</routeTableId><associationState><state>associated</state></associationState></item></associationSet><routeTableId>rtb-263deadbe1ec6d6ff</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet/><routeTableId>rtb-0dc7896a037ea8a9c</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item><item><destinationCidrBlock>203.0.113.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item><item><destinationCidrBlock>192.0.2.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item><item><destinationCidrBlock>198.51.100.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroupRules&Filter.1.Name=group-id&Filter.1.Value.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupRulesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupRuleSet><item><securityGroupRuleId>sgr-3e85539cd38cde559</securityGroupRuleId><groupId>sg-f5c32712db3f73d3b</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>80</fromPort><toPort>80</toPort><cidrIpv4>10.1.0.0/16</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-096a2aac74312b73c</securityGroupRuleId><groupId>sg-f5c32712db3f73d3b</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.1.0.0/16</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-7ca676fc352f94610</securityGroupRuleId><groupId>sg-f5c32712db3f73d3b</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><cidrIpv4>10.1.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-34ba8d005e503ab26&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-37e881b84435a99c3</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-37e881b84435a99c3</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-f5c32712db3f73d3b</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261226165256225900000022</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>80</fromPort><toPort>80</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcAttributeResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-34ba8d005e503ab26</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcAttributeResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-34ba8d005e503ab26</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcAttributeResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-34ba8d005e503ab26</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-42528ba19e34c695c</associationId><cidrBlock>10.1.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Stage</key><value>test</value></item><item><key>Team</key><value>web</value></item><item><key>Name</key><value>main</value></item></tagSet><vpcId>vpc-34ba8d005e503ab26</vpcId><state>available</state><cidrBlock>10.1.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-42528ba19e34c695c</associationId><cidrBlock>10.1.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Stage</key><value>test</value></item><item><key>Team</key><value>web</value></item><item><key>Name</key><value>main</value></item></tagSet><vpcId>vpc-34ba8d005e503ab26</vpcId><state>available</state><cidrBlock>10.1.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcAttributeResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-34ba8d005e503ab26</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcAttributeResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-34ba8d005e503ab26</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeVpcAttributeResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-34ba8d005e503ab26</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-34ba8d005e503ab26&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeNetworkAclsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><networkAclSet><item><associationSet/><entrySet><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item></entrySet><default>true</default><networkAclId>acl-e28926b63d8fb1cbf</networkAclId><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></networkAclSet><requestId>request-id</requestId></DescribeNetworkAclsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-34ba8d005e503ab26&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet><item><main>true</main><routeTableAssociationId>rtbassoc-94eac8d2ad3bb217c</routeTableAssociationId><routeTableId>rtb-263deadbe1ec6d6ff</routeTableId><associationState><state>associated</state></associationState></item></associationSet><routeTableId>rtb-263deadbe1ec6d6ff</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-34ba8d005e503ab26&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-37e881b84435a99c3</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-37e881b84435a99c3</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeInternetGateways&InternetGatewayId.1=igw-dfd852c4df73ed268&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeInternetGatewaysResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><internetGatewaySet><item><attachmentSet><item><state>available</state><vpcId>vpc-34ba8d005e503ab26</vpcId></item></attachmentSet><internetGatewayId>igw-dfd852c4df73ed268</internetGatewayId><ownerId>123456789012</ownerId><tagSet/></item></internetGatewaySet><requestId>request-id</requestId></DescribeInternetGatewaysResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet/><routeTableId>rtb-0dc7896a037ea8a9c</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item><item><destinationCidrBlock>203.0.113.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item><item><destinationCidrBlock>192.0.2.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item><item><destinationCidrBlock>198.51.100.0/24</destinationCidrBlock><gatewayId>igw-dfd852c4df73ed268</gatewayId><origin>CreateRoute</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-f5c32712db3f73d3b</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261226165256225900000022</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>80</fromPort><toPort>80</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroupRules&Filter.1.Name=group-id&Filter.1.Value.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupRulesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupRuleSet><item><securityGroupRuleId>sgr-3e85539cd38cde559</securityGroupRuleId><groupId>sg-f5c32712db3f73d3b</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>80</fromPort><toPort>80</toPort><cidrIpv4>10.1.0.0/16</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-096a2aac74312b73c</securityGroupRuleId><groupId>sg-f5c32712db3f73d3b</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.1.0.0/16</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-7ca676fc352f94610</securityGroupRuleId><groupId>sg-f5c32712db3f73d3b</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><cidrIpv4>10.1.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DeleteRoute&DestinationCidrBlock=198.51.100.0%2F24&RouteTableId=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DeleteRouteResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><requestId>request-id</requestId></DeleteRouteResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DeleteRoute&DestinationCidrBlock=192.0.2.0%2F24&RouteTableId=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DeleteRouteResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><requestId>request-id</requestId></DeleteRouteResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-f5c32712db3f73d3b</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261226165256225900000022</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>80</fromPort><toPort>80</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DeleteRoute&DestinationCidrBlock=203.0.113.0%2F24&RouteTableId=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DeleteRouteResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><requestId>request-id</requestId></DeleteRouteResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet/><routeTableId>rtb-0dc7896a037ea8a9c</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=RevokeSecurityGroupIngress&GroupId=sg-f5c32712db3f73d3b&IpPermissions.1.FromPort=22&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.1.0.0%2F16&IpPermissions.1.ToPort=22&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<RevokeSecurityGroupIngressResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupIngressResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-f5c32712db3f73d3b</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261226165256225900000022</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>80</fromPort><toPort>80</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DetachInternetGateway&InternetGatewayId=igw-dfd852c4df73ed268&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DetachInternetGatewayResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><requestId>request-id</requestId></DetachInternetGatewayResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeRouteTablesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><routeTableSet><item><associationSet/><routeTableId>rtb-0dc7896a037ea8a9c</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=RevokeSecurityGroupIngress&GroupId=sg-f5c32712db3f73d3b&IpPermissions.1.FromPort=80&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.1.0.0%2F16&IpPermissions.1.ToPort=80&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<RevokeSecurityGroupIngressResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupIngressResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeInternetGateways&InternetGatewayId.1=igw-dfd852c4df73ed268&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeInternetGatewaysResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><internetGatewaySet><item><attachmentSet/><internetGatewayId>igw-dfd852c4df73ed268</internetGatewayId><ownerId>123456789012</ownerId><tagSet/></item></internetGatewaySet><requestId>request-id</requestId></DescribeInternetGatewaysResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DeleteRouteTable&RouteTableId=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DeleteRouteTableResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><requestId>request-id</requestId></DeleteRouteTableResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeSecurityGroupsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><securityGroupInfo><item><groupId>sg-f5c32712db3f73d3b</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-34ba8d005e503ab26</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f5c32712db3f73d3b</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261226165256225900000022</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DeleteInternetGateway&InternetGatewayId=igw-dfd852c4df73ed268&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DeleteInternetGatewayResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><requestId>request-id</requestId></DeleteInternetGatewayResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 400
      headers: {Content-Type: [text/xml], Status: ["400"]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Response xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><Errors><Error><Code>InvalidRouteTableID.NotFound</Code><Message>The routeTable ID 'rtb-0dc7896a037ea8a9c' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=RevokeSecurityGroupIngress&GroupId=sg-f5c32712db3f73d3b&IpPermissions.1.FromPort=443&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.1.0.0%2F16&IpPermissions.1.ToPort=443&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<RevokeSecurityGroupIngressResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupIngressResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeRouteTables&RouteTableId.1=rtb-0dc7896a037ea8a9c&Version=2016-11-15
    response:
      code: 400
      headers: {Content-Type: [text/xml], Status: ["400"]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Response xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><Errors><Error><Code>InvalidRouteTableID.NotFound</Code><Message>The routeTable ID 'rtb-0dc7896a037ea8a9c' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeNetworkInterfaces&Filter.1.Name=group-id&Filter.1.Value.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeNetworkInterfacesResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><networkInterfaceSet/><requestId>request-id</requestId></DescribeNetworkInterfacesResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DeleteSecurityGroup&GroupId=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DeleteSecurityGroupResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><requestId>request-id</requestId></DeleteSecurityGroupResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeSecurityGroups&GroupId.1=sg-f5c32712db3f73d3b&Version=2016-11-15
    response:
      code: 400
      headers: {Content-Type: [text/xml], Status: ["400"]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Response xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><Errors><Error><Code>InvalidGroup.NotFound</Code><Message>The security group '{'sg-f5c32712db3f73d3b'}' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DeleteVpc&Version=2016-11-15&VpcId=vpc-34ba8d005e503ab26
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DeleteVpcResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><requestId>request-id</requestId></DeleteVpcResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-34ba8d005e503ab26
    response:
      code: 400
      headers: {Content-Type: [text/xml], Status: ["400"]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Response xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><Errors><Error><Code>InvalidVpcID.NotFound</Code><Message>VpcID {'vpc-34ba8d005e503ab26'} does not exist.</Message></Error></Errors><RequestID>request-id</RequestID></Response>"
version: 1
