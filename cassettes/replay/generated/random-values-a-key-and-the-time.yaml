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
    - 2026-12-26T20:00:16Z
    - 2026-12-26T20:00:19Z
  made_up:
    - 004f3834-6ac3-4244-27a8-6bf7e3df669b
  segments:
    - step: I apply
      occurrence: 1
      interactions: 13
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
      body: '{"id":"relaxing-mongrel"}'
  - for: random_pet.name[1]
    request:
      method: POST
      url: provider://hashicorp/random/random_pet
      body: '{}'
    response:
      code: 200
      body: '{"id":"causal-jaybird"}'
  - request:
      method: POST
      url: provider://hashicorp/time/time_rotating
      body: '{"rotation_minutes":5}'
    response:
      code: 200
      body: '{"day":26,"hour":20,"id":"2026-12-26T20:00:17Z","minute":5,"month":12,"rfc3339":"2026-12-26T20:00:17Z","rotation_rfc3339":"2026-12-26T20:05:17Z","second":17,"unix":1798315517,"year":2026}'
  - request:
      method: POST
      url: provider://hashicorp/time/time_sleep
      body: '{"create_duration":"10m"}'
    response:
      code: 200
      body: '{"id":"2026-12-26T20:00:17Z"}'
  - request:
      method: POST
      url: provider://hashicorp/tls/tls_private_key
      body: '{"algorithm":"RSA"}'
    response:
      code: 200
      body: '{"id":"59ea2e0a9104839502cd718a18744d061beae7e4","private_key_openssh":"-----BEGIN OPENSSH PRIVATE KEY-----\nRedacted0003Secret00\n-----END OPENSSH PRIVATE KEY-----\n","private_key_pem":"-----BEGIN RSA PRIVATE KEY-----\nRedacted0004Secret00\n-----END RSA PRIVATE KEY-----\n","private_key_pem_pkcs8":"-----BEGIN PRIVATE KEY-----\nRedacted0005Secret00\n-----END PRIVATE KEY-----\n","public_key_fingerprint_md5":"16:cf:5a:ed:e6:c3:da:92:28:e9:3a:fa:2c:3a:4e:23","public_key_fingerprint_sha256":"SHA256:mpSRzxhN2eQaxsoEC2HgiK9XTVoIjqaxQ4KwOm1Pekg","public_key_openssh":"Redacted0006Secret","public_key_pem":"-----BEGIN PUBLIC KEY-----\nMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAyHoKYFoe7CS2JuyW/8oQ\nNXjYh+yOdUuwEaIU3aw4f4XpAWxiVjmcPOkUbPoCUMUIYX+fdrmylLvp0L+t59VS\n+kZ28jevXzLLFEDGpfF9pt3mEZ6QwTUY74L2MKen5x+pVDehBKcFG5M1CCtba0s0\nJi3YrCJV1g8BYj8YjNh2cTLwoIfyM6ESENu9QtRFZaW2d7WUJmqRTGDokdaRnfu7\n3L/mrDptxzEK0dfDGdS1wNnzrrSk8i9x5UYZ9+OfFIGFbPqQAQ5HCiZ+H97Eh5oR\nvoBfmwpbeCGIUpgCbQiXYsmcmj08ZIlHSHUBIyQnuqGao7z6RlJI7wHmsoi7ZOdb\nCQIDAQAB\n-----END PUBLIC KEY-----\n"}'
  - request:
      method: POST
      url: provider://hashicorp/tls/tls_self_signed_cert
      body: '{"allowed_uses":["client_auth"],"private_key_pem":"-----BEGIN RSA PRIVATE KEY-----\nRedacted0004Secret00\n-----END RSA PRIVATE KEY-----\n","subject":[],"validity_period_hours":1}'
    response:
      code: 200
      body: '{"cert_pem":"-----BEGIN CERTIFICATE-----\nMIICsDCCAZigAwIBAgIRAOu+9tRe8Db+3RIp/dqawoYwDQYJKoZIhvcNAQELBQAw\nADAeFw0yNjEyMjYyMDAwMTdaFw0yNjEyMjYyMTAwMTdaMAAwggEiMA0GCSqGSIb3\nDQEBAQUAA4IBDwAwggEKAoIBAQDIegpgWh7sJLYm7Jb/yhA1eNiH7I51S7ARohTd\nrDh/hekBbGJWOZw86RRs+gJQxQhhf592ubKUu+nQv63n1VL6RnbyN69fMssUQMal\n8X2m3eYRnpDBNRjvgvYwp6fnH6lUN6EEpwUbkzUIK1trSzQmLdisIlXWDwFiPxiM\n2HZxMvCgh/IzoRIQ271C1EVlpbZ3tZQmapFMYOiR1pGd+7vcv+asOm3HMQrR18MZ\n1LXA2fOutKTyL3HlRhn3458UgYVs+pABDkcKJn4f3sSHmhG+gF+bClt4IYhSmAJt\nCJdiyZyaPTxkiUdIdQEjJCe6oZqjvPpGUkjvAeayiLtk51sJAgMBAAGjJTAjMBMG\nA1UdJQQMMAoGCCsGAQUFBwMCMAwGA1UdEwEB/wQCMAAwDQYJKoZIhvcNAQELBQAD\nggEBAFNNMSyx3e2beM5/23L3jMXRkP6/7Pz1GJcmfwwevCpEjh3pf1QalOCqCPXM\nBRGxffo5KJaRAaDOoxKwwwC5AVBuS+XJSej1s3HUEmeqqfT6EWsYTDESy0jGmgFz\nrD70IJyPStlhv3Uv7nc5FlgXrzWyIVx0TijM+PKqcfDFK8b98ywj8JBdrK49uOzy\nO38t0GoKLQcErHgh++NT05qZWYhF45hUTMUJusDK6jIU42IqBdn/jExsPRMuFOzz\nq1Wj8m7QRykojL0djHP/cw1xotezOWOx/vFGLRkaya/OsuX1W8EF2iOf9oFEdQcF\nZrzzirMTDE7uavy0MP36/AYqVl0=\n-----END CERTIFICATE-----\n","id":"313360121711091791545886172470927082118","key_algorithm":"RSA","max_path_length":null,"validity_end_time":"2026-12-26T21:00:17.609079919Z","validity_start_time":"2026-12-26T20:00:17.609079919Z"}'
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=ImportKeyPair&KeyName=RELAXING-MONGREL&PublicKeyMaterial=UmVkYWN0ZWQwMDA2U2VjcmV0&TagSpecification.1.ResourceType=key-pair&TagSpecification.1.Tag.1.Key=Run&TagSpecification.1.Tag.1.Value=004f3834-6ac3-4244-27a8-6bf7e3df669b&TagSpecification.1.Tag.2.Key=Made&TagSpecification.1.Tag.2.Value=2026-12-26T20%3A00%3A16Z&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ImportKeyPairResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keyFingerprint>7c:64:eb:6f:d5:41:ab:ab:4c:89:c1:e2:4f:bc:e4:8d</keyFingerprint><keyName>RELAXING-MONGREL</keyName><keyPairId>key-f4f9d2de33793c4e7</keyPairId><tagSet><item><key>Run</key><value>004f3834-6ac3-4244-27a8-6bf7e3df669b</value></item><item><key>Made</key><value>2026-12-26T20:00:16Z</value></item></tagSet><requestId>request-id</requestId></ImportKeyPairResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeKeyPairs&KeyName.1=RELAXING-MONGREL&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeKeyPairsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keySet><item><keyPairId>key-f4f9d2de33793c4e7</keyPairId><keyType>rsa</keyType><tagSet><item><key>Run</key><value>004f3834-6ac3-4244-27a8-6bf7e3df669b</value></item><item><key>Made</key><value>2026-12-26T20:00:16Z</value></item></tagSet><createTime>2026-12-26T20:00:19.000Z</createTime><keyName>RELAXING-MONGREL</keyName><keyFingerprint>7c:64:eb:6f:d5:41:ab:ab:4c:89:c1:e2:4f:bc:e4:8d</keyFingerprint></item></keySet><requestId>request-id</requestId></DescribeKeyPairsResponse>"
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.PutParameter]}
      body: '{"AllowedPattern":"","Name":"/caus/login","Overwrite":false,"Type":"SecureString","Value":"Redacted0007Secret"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Version": 1, "Tier": "Standard"}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.GetParameter]}
      body: '{"Name":"/caus/login","WithDecryption":true}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameter": {"Name": "/caus/login", "Type": "SecureString", "Value": "Redacted0007Secret", "Version": 1, "LastModifiedDate": 1798315219.55, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/caus/login", "DataType": "text"}}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.DescribeParameters]}
      body: '{"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/caus/login"]}]}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameters": [{"Name": "/caus/login", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1798315219.55, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.ListTagsForResource]}
      body: '{"ResourceId":"/caus/login","ResourceType":"Parameter"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"TagList": []}'
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeKeyPairs&KeyName.1=RELAXING-MONGREL&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeKeyPairsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keySet><item><keyPairId>key-f4f9d2de33793c4e7</keyPairId><keyType>rsa</keyType><tagSet><item><key>Run</key><value>004f3834-6ac3-4244-27a8-6bf7e3df669b</value></item><item><key>Made</key><value>2026-12-26T20:00:16Z</value></item></tagSet><createTime>2026-12-26T20:00:19.000Z</createTime><keyName>RELAXING-MONGREL</keyName><keyFingerprint>7c:64:eb:6f:d5:41:ab:ab:4c:89:c1:e2:4f:bc:e4:8d</keyFingerprint></item></keySet><requestId>request-id</requestId></DescribeKeyPairsResponse>"
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.DescribeParameters]}
      body: '{"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/caus/login"]}]}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameters": [{"Name": "/caus/login", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1798315219.55, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.GetParameter]}
      body: '{"Name":"/caus/login","WithDecryption":true}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameter": {"Name": "/caus/login", "Type": "SecureString", "Value": "Redacted0007Secret", "Version": 1, "LastModifiedDate": 1798315219.55, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/caus/login", "DataType": "text"}}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.ListTagsForResource]}
      body: '{"ResourceId":"/caus/login","ResourceType":"Parameter"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"TagList": []}'
version: 1
