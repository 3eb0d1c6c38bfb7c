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
    hashicorp/random:
      - 3.9.0
    hashicorp/time:
      - 0.14.0
    hashicorp/tls:
      - 4.3.0
  region: us-east-1
  account: "123456789012"
  secrets:
    ? |
      -----BEGIN OPENSSH PRIVATE KEY-----
      Redacted0003Secret00
      -----END OPENSSH PRIVATE KEY-----
    : fad4
    ? |
      -----BEGIN PRIVATE KEY-----
      Redacted0005Secret00
      -----END PRIVATE KEY-----
    : dd80
    ? |
      -----BEGIN RSA PRIVATE KEY-----
      Redacted0004Secret00
      -----END RSA PRIVATE KEY-----
    : 3f2c
    Redacted0001Secret000000000000000000000000000000000000000000: c53c
    Redacted0002Secret00: 6a28
    Redacted0006Secret: "5158"
    Redacted0007Secret: around 3757
  times:
    - 2026-12-26T16:52:36Z
    - 2026-12-26T16:52:44Z
  made_up:
    - 0c9dbf71-5f6a-c6a4-f6bd-0d08bd29b718
  segments:
    - step: I apply
      occurrence: 1
      interactions: 11
    - step: I expect no changes
      occurrence: 1
      interactions: 4
interactions:
  - request:
      method: POST
      url: provider://hashicorp/random/random_password
      body: '{"length":20}'
    response:
      code: 200
      body: '{"bcrypt_hash":"Redacted0001Secret000000000000000000000000000000000000000000","id":"none","result":"Redacted0002Secret00"}'
  - for: random_pet.name[0]
    request:
      method: POST
      url: provider://hashicorp/random/random_pet
      body: '{}'
    response:
      code: 200
      body: '{"id":"tidy-aphid"}'
  - for: random_pet.name[1]
    request:
      method: POST
      url: provider://hashicorp/random/random_pet
      body: '{}'
    response:
      code: 200
      body: '{"id":"giving-bengal"}'
  - request:
      method: POST
      url: provider://hashicorp/time/time_sleep
      body: '{"create_duration":"10m"}'
    response:
      code: 200
      body: '{"id":"2026-12-26T16:52:37Z"}'
  - request:
      method: POST
      url: provider://hashicorp/tls/tls_private_key
      body: '{"algorithm":"RSA"}'
    response:
      code: 200
      body: '{"id":"b58b590d6e805850af966f624aaf72f5d62c5b38","private_key_openssh":"-----BEGIN OPENSSH PRIVATE KEY-----\nRedacted0003Secret00\n-----END OPENSSH PRIVATE KEY-----\n","private_key_pem":"-----BEGIN RSA PRIVATE KEY-----\nRedacted0004Secret00\n-----END RSA PRIVATE KEY-----\n","private_key_pem_pkcs8":"-----BEGIN PRIVATE KEY-----\nRedacted0005Secret00\n-----END PRIVATE KEY-----\n","public_key_fingerprint_md5":"b3:82:b4:4e:1d:eb:24:a9:24:88:4d:62:ee:90:54:e1","public_key_fingerprint_sha256":"SHA256:TqtXQ5nP8Rr1J99oetD7WS3SXK7R27G73FUu8nhFZ3o","public_key_openssh":"Redacted0006Secret","public_key_pem":"-----BEGIN PUBLIC KEY-----\nMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAutKzg60rTWIFNprLegUb\n+Gr/+k8QPBituH4hOhOW1B+itops02KzCPY+5ZPV3xGqj1W9gFv5XSD50kvoYGB9\nfvguIhdTy2Le6hyVm/Rzq9sAzVpcCy1+9PcOekkdPc3CiUQmNj9WVnTlZqwWPnJ1\noHnz83C6b1s65fUXoUumqbbhmhU//pN8a/li0xSCbZSd2asjCoonQYPudiHn5NpW\nj3Ohwmcc5SPFVjnijzwvcB6sUmbggrDAK3DCfmHosODMgjWXgqx6reLmx9xUaETc\nBaeAuIL3mWUvztiF0Sx58/dQLvJv2OAHioHFkbNvkW+REhKILwWtUUYC5VaW/P2i\nfwIDAQAB\n-----END PUBLIC KEY-----\n"}'
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=ImportKeyPair&KeyName=TIDY-APHID&PublicKeyMaterial=UmVkYWN0ZWQwMDA2U2VjcmV0&TagSpecification.1.ResourceType=key-pair&TagSpecification.1.Tag.1.Key=Run&TagSpecification.1.Tag.1.Value=0c9dbf71-5f6a-c6a4-f6bd-0d08bd29b718&TagSpecification.1.Tag.2.Key=Made&TagSpecification.1.Tag.2.Value=2026-12-26T16%3A52%3A36Z&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ImportKeyPairResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keyFingerprint>64:a0:6e:ea:9e:e5:b6:9b:4e:d0:f4:f8:4d:61:24:69</keyFingerprint><keyName>TIDY-APHID</keyName><keyPairId>key-73c9f946958cd8b1b</keyPairId><tagSet><item><key>Run</key><value>0c9dbf71-5f6a-c6a4-f6bd-0d08bd29b718</value></item><item><key>Made</key><value>2026-12-26T16:52:36Z</value></item></tagSet><requestId>request-id</requestId></ImportKeyPairResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeKeyPairs&KeyName.1=TIDY-APHID&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeKeyPairsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keySet><item><keyPairId>key-73c9f946958cd8b1b</keyPairId><keyType>rsa</keyType><tagSet><item><key>Run</key><value>0c9dbf71-5f6a-c6a4-f6bd-0d08bd29b718</value></item><item><key>Made</key><value>2026-12-26T16:52:36Z</value></item></tagSet><createTime>2026-12-26T16:52:44.000Z</createTime><keyName>TIDY-APHID</keyName><keyFingerprint>64:a0:6e:ea:9e:e5:b6:9b:4e:d0:f4:f8:4d:61:24:69</keyFingerprint></item></keySet><requestId>request-id</requestId></DescribeKeyPairsResponse>"
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.PutParameter]}
      body: '{"AllowedPattern":"","Name":"/givi/login","Overwrite":false,"Type":"SecureString","Value":"Redacted0007Secret"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Version": 1, "Tier": "Standard"}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.GetParameter]}
      body: '{"Name":"/givi/login","WithDecryption":true}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameter": {"Name": "/givi/login", "Type": "SecureString", "Value": "Redacted0007Secret", "Version": 1, "LastModifiedDate": 1798303963.753, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/givi/login", "DataType": "text"}}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.DescribeParameters]}
      body: '{"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/givi/login"]}]}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameters": [{"Name": "/givi/login", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1798303963.753, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.ListTagsForResource]}
      body: '{"ResourceId":"/givi/login","ResourceType":"Parameter"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"TagList": []}'
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeKeyPairs&KeyName.1=TIDY-APHID&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeKeyPairsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keySet><item><keyPairId>key-73c9f946958cd8b1b</keyPairId><keyType>rsa</keyType><tagSet><item><key>Run</key><value>0c9dbf71-5f6a-c6a4-f6bd-0d08bd29b718</value></item><item><key>Made</key><value>2026-12-26T16:52:36Z</value></item></tagSet><createTime>2026-12-26T16:52:44.000Z</createTime><keyName>TIDY-APHID</keyName><keyFingerprint>64:a0:6e:ea:9e:e5:b6:9b:4e:d0:f4:f8:4d:61:24:69</keyFingerprint></item></keySet><requestId>request-id</requestId></DescribeKeyPairsResponse>"
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.DescribeParameters]}
      body: '{"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/givi/login"]}]}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameters": [{"Name": "/givi/login", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1798303963.753, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.GetParameter]}
      body: '{"Name":"/givi/login","WithDecryption":true}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameter": {"Name": "/givi/login", "Type": "SecureString", "Value": "Redacted0007Secret", "Version": 1, "LastModifiedDate": 1798303963.753, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/givi/login", "DataType": "text"}}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.ListTagsForResource]}
      body: '{"ResourceId":"/givi/login","ResourceType":"Parameter"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"TagList": []}'
version: 1
