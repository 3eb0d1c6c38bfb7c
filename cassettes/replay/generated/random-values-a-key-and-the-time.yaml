# Written by `reapply record`. To change it, record again.
reapply:
  format: 3
  source: emulator and endpoint
  server: Werkzeug/3.1.9 Python/3.12.15
  recorded: "2026-12-31"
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
    Redacted0001Secret$00000000000000000000000000000000000000000: ce5d
    Redacted0002Secret)0: 4ac3
    Redacted0006Secret: "5158"
    Redacted0007Secret: 05d9
  times:
    - 2026-12-31T06:55:56Z
    - 2026-12-31T06:55:58Z
  made_up:
    - 3b587784-fb3e-bb2e-cc19-653368563c3a
  clock: 2026-12-31T06:55:56Z
  segments:
    - step: I apply
      occurrence: 1
      configuration: 693c6154b68c8cf8
      depends_on:
        aws_key_pair.login:
          - random_pet.name
          - time_sleep.settle
          - tls_private_key.login
        aws_ssm_parameter.login:
          - random_password.login
          - random_pet.name
        tls_self_signed_cert.login:
          - tls_private_key.login
      interactions: 13
    - step: I expect no changes
      occurrence: 1
      configuration: 693c6154b68c8cf8
      interactions: 4
interactions:
  - call: {kind: create, type: random_password, address: random_password.login}
    request:
      method: POST
      url: provider://hashicorp/random/random_password
      body: '{"length":20}'
    response:
      code: 200
      body: '{"bcrypt_hash":"Redacted0001Secret$00000000000000000000000000000000000000000","id":"none","result":"Redacted0002Secret)0"}'
  - call: {kind: create, type: random_pet, address: 'random_pet.name[0]', identical: true}
    request:
      method: POST
      url: provider://hashicorp/random/random_pet
      body: '{}'
    response:
      code: 200
      body: '{"id":"related-primate"}'
  - call: {kind: create, type: random_pet, address: 'random_pet.name[1]', identical: true}
    request:
      method: POST
      url: provider://hashicorp/random/random_pet
      body: '{}'
    response:
      code: 200
      body: '{"id":"pumped-finch"}'
  - call: {kind: create, type: time_rotating, address: time_rotating.login}
    request:
      method: POST
      url: provider://hashicorp/time/time_rotating
      body: '{"rotation_minutes":5}'
    response:
      code: 200
      body: '{"day":31,"hour":7,"id":"2026-12-31T06:55:56Z","minute":0,"month":12,"rfc3339":"2026-12-31T06:55:56Z","rotation_rfc3339":"2026-12-31T07:00:56Z","second":56,"unix":1798700456,"year":2026}'
  - call: {kind: create, type: time_sleep, address: time_sleep.settle}
    request:
      method: POST
      url: provider://hashicorp/time/time_sleep
      body: '{"create_duration":"10m"}'
    response:
      code: 200
      body: '{"id":"2026-12-31T06:55:56Z"}'
  - call: {kind: create, type: tls_private_key, address: tls_private_key.login}
    request:
      method: POST
      url: provider://hashicorp/tls/tls_private_key
      body: '{"algorithm":"RSA"}'
    response:
      code: 200
      body: '{"id":"bfaeb079a63215b0b90c1ac67517a4144b2f273e","private_key_openssh":"-----BEGIN OPENSSH PRIVATE KEY-----\nRedacted0003Secret00\n-----END OPENSSH PRIVATE KEY-----\n","private_key_pem":"-----BEGIN RSA PRIVATE KEY-----\nRedacted0004Secret00\n-----END RSA PRIVATE KEY-----\n","private_key_pem_pkcs8":"-----BEGIN PRIVATE KEY-----\nRedacted0005Secret00\n-----END PRIVATE KEY-----\n","public_key_fingerprint_md5":"cc:52:19:74:e6:94:ad:7f:45:cf:ed:d2:97:c0:88:06","public_key_fingerprint_sha256":"SHA256:5AQTMKV5cIqhyXIOgOA1I9wJROlf4Qih1rY0M9G/+8E","public_key_openssh":"Redacted0006Secret","public_key_pem":"-----BEGIN PUBLIC KEY-----\nMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA3/nBgi5n45BivwCPHq/J\nDgEP+OqlxU1vMzhby8tBSnQQWAw74aNTmP1Jpv0t4a2rX5LGutnGi1uwws3YsS5H\nlNjoigHVTNNWOVPlggJ2EKNqyyoDPkD2D/DGBxywNDdGQc5O6ouMWX/8BaY0m6+j\njcoKdqGjMj5zZuO28LtrcNGCE8kckkR0uGG+FGWHlm0P5O9Q7NU4V+m0JxXCaPoo\nfQ8JmeIHsYgTHq4Vxz2ffdDyhMHmj03rz9/pHlqmAOpMeIKjTks3r8n4jlJOE84C\n73eJY2JzLecQochF3pX11RPgQRiX1Qk68A5JNh1PFMtMpurBoEi44g9NDVrbF34u\n+QIDAQAB\n-----END PUBLIC KEY-----\n"}'
  - call: {kind: create, type: aws_key_pair, address: aws_key_pair.login}
    request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=ImportKeyPair&KeyName=RELATED-PRIMATE&PublicKeyMaterial=UmVkYWN0ZWQwMDA2U2VjcmV0&TagSpecification.1.ResourceType=key-pair&TagSpecification.1.Tag.1.Key=Run&TagSpecification.1.Tag.1.Value=3b587784-fb3e-bb2e-cc19-653368563c3a&TagSpecification.1.Tag.2.Key=Made&TagSpecification.1.Tag.2.Value=2026-12-31T06%3A55%3A56Z&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ImportKeyPairResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keyFingerprint>4a:a6:5e:7c:da:56:7b:ab:2e:60:93:ac:b5:d8:c1:76</keyFingerprint><keyName>RELATED-PRIMATE</keyName><keyPairId>key-31ae27bc461338108</keyPairId><tagSet><item><key>Run</key><value>3b587784-fb3e-bb2e-cc19-653368563c3a</value></item><item><key>Made</key><value>2026-12-31T06:55:56Z</value></item></tagSet><requestId>request-id</requestId></ImportKeyPairResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeKeyPairs&KeyName.1=RELATED-PRIMATE&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeKeyPairsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keySet><item><keyPairId>key-31ae27bc461338108</keyPairId><keyType>rsa</keyType><tagSet><item><key>Run</key><value>3b587784-fb3e-bb2e-cc19-653368563c3a</value></item><item><key>Made</key><value>2026-12-31T06:55:56Z</value></item></tagSet><createTime>2026-12-31T06:55:58.000Z</createTime><keyName>RELATED-PRIMATE</keyName><keyFingerprint>4a:a6:5e:7c:da:56:7b:ab:2e:60:93:ac:b5:d8:c1:76</keyFingerprint></item></keySet><requestId>request-id</requestId></DescribeKeyPairsResponse>"
  - call: {kind: create, type: aws_ssm_parameter, address: aws_ssm_parameter.login}
    request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.PutParameter]}
      body: '{"AllowedPattern":"","Name":"/pump/login","Overwrite":false,"Type":"SecureString","Value":"Redacted0007Secret"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Version": 1, "Tier": "Standard"}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.GetParameter]}
      body: '{"Name":"/pump/login","WithDecryption":true}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameter": {"Name": "/pump/login", "Type": "SecureString", "Value": "Redacted0007Secret", "Version": 1, "LastModifiedDate": 1798700158.467, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/pump/login", "DataType": "text"}}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.DescribeParameters]}
      body: '{"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/pump/login"]}]}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameters": [{"Name": "/pump/login", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1798700158.467, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.ListTagsForResource]}
      body: '{"ResourceId":"/pump/login","ResourceType":"Parameter"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"TagList": []}'
  - call: {kind: create, type: tls_self_signed_cert, address: tls_self_signed_cert.login}
    request:
      method: POST
      url: provider://hashicorp/tls/tls_self_signed_cert
      body: '{"allowed_uses":["client_auth"],"private_key_pem":"-----BEGIN RSA PRIVATE KEY-----\nRedacted0004Secret00\n-----END RSA PRIVATE KEY-----\n","subject":[],"validity_period_hours":1}'
    response:
      code: 200
      body: '{"cert_pem":"-----BEGIN CERTIFICATE-----\nMIICsDCCAZigAwIBAgIRAIelvQXC8fSSavLOMiUrlJowDQYJKoZIhvcNAQELBQAw\nADAeFw0yNjEyMzEwNjU1NTZaFw0yNjEyMzEwNzU1NTZaMAAwggEiMA0GCSqGSIb3\nDQEBAQUAA4IBDwAwggEKAoIBAQDf+cGCLmfjkGK/AI8er8kOAQ/46qXFTW8zOFvL\ny0FKdBBYDDvho1OY/Umm/S3hratfksa62caLW7DCzdixLkeU2OiKAdVM01Y5U+WC\nAnYQo2rLKgM+QPYP8MYHHLA0N0ZBzk7qi4xZf/wFpjSbr6ONygp2oaMyPnNm47bw\nu2tw0YITyRySRHS4Yb4UZYeWbQ/k71Ds1ThX6bQnFcJo+ih9DwmZ4gexiBMerhXH\nPZ990PKEweaPTevP3+keWqYA6kx4gqNOSzevyfiOUk4TzgLvd4ljYnMt5xChyEXe\nlfXVE+BBGJfVCTrwDkk2HU8Uy0ym6sGgSLjiD00NWtsXfi75AgMBAAGjJTAjMBMG\nA1UdJQQMMAoGCCsGAQUFBwMCMAwGA1UdEwEB/wQCMAAwDQYJKoZIhvcNAQELBQAD\nggEBAJyWGunKsrd0Xazw3Ami/f3O0NodSixXR1mFZtZVSi/SxSFkF5cjzQX/Nltq\ncXUYRuKtM431saWGf6WoxWWJ0rP4Ljq5MA+I8x+WeJJOnwFO6kSWznCL1NDCsrgk\nDPD7DmmAqLNJ3YyPXqiBcCn8/a/bIO5RNthTwJ7z8gXUqroBVypW680z9v7RbZli\nf5mt2Ftp/yOiT1hActHmETwKf4AzZvt9qCXJAt9Qx1IHmn25dRujMVpapuLSEeyn\n4dYfU2CPEHTs+4pbzj3kZk+EpmpRe7oFyFmZDx04VAE48Fz/ufwR3JHzbqULhwLt\nuTXft5QP/yyxfU2lHRCcnH7gEII=\n-----END CERTIFICATE-----\n","id":"180306342244510390123974271576270673050","key_algorithm":"RSA","max_path_length":null,"validity_end_time":"2026-12-31T07:55:56.723471067Z","validity_start_time":"2026-12-31T06:55:56.723471067Z"}'
  - call: {kind: read, type: aws_key_pair, address: aws_key_pair.login}
    request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeKeyPairs&KeyName.1=RELATED-PRIMATE&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeKeyPairsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keySet><item><keyPairId>key-31ae27bc461338108</keyPairId><keyType>rsa</keyType><tagSet><item><key>Run</key><value>3b587784-fb3e-bb2e-cc19-653368563c3a</value></item><item><key>Made</key><value>2026-12-31T06:55:56Z</value></item></tagSet><createTime>2026-12-31T06:55:58.000Z</createTime><keyName>RELATED-PRIMATE</keyName><keyFingerprint>4a:a6:5e:7c:da:56:7b:ab:2e:60:93:ac:b5:d8:c1:76</keyFingerprint></item></keySet><requestId>request-id</requestId></DescribeKeyPairsResponse>"
  - call: {kind: read, type: aws_ssm_parameter, address: aws_ssm_parameter.login}
    request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.GetParameter]}
      body: '{"Name":"/pump/login","WithDecryption":true}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameter": {"Name": "/pump/login", "Type": "SecureString", "Value": "Redacted0007Secret", "Version": 1, "LastModifiedDate": 1798700158.467, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/pump/login", "DataType": "text"}}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.DescribeParameters]}
      body: '{"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/pump/login"]}]}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameters": [{"Name": "/pump/login", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1798700158.467, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.ListTagsForResource]}
      body: '{"ResourceId":"/pump/login","ResourceType":"Parameter"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"TagList": []}'
version: 1
