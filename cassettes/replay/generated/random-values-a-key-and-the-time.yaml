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
    Redacted0002Secret=0: c1ea
    Redacted0006Secret: "5158"
    Redacted0007Secret: c84a
  times:
    - 2026-12-31T07:23:38Z
    - 2026-12-31T07:23:40Z
  made_up:
    - 4ae78d76-f637-e462-564f-1ab4bb74dd18
  clock: 2026-12-31T07:23:38Z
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
        random_password.login: []
        random_pet.name: []
        time_rotating.login: []
        time_sleep.settle: []
        tls_private_key.login: []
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
      body: '{"bcrypt_hash":"Redacted0001Secret$00000000000000000000000000000000000000000","id":"none","result":"Redacted0002Secret=0"}'
  - call: {kind: create, type: random_pet, address: 'random_pet.name[0]', identical: true}
    request:
      method: POST
      url: provider://hashicorp/random/random_pet
      body: '{}'
    response:
      code: 200
      body: '{"id":"premium-bobcat"}'
  - call: {kind: create, type: random_pet, address: 'random_pet.name[1]', identical: true}
    request:
      method: POST
      url: provider://hashicorp/random/random_pet
      body: '{}'
    response:
      code: 200
      body: '{"id":"cute-lynx"}'
  - call: {kind: create, type: time_rotating, address: time_rotating.login}
    request:
      method: POST
      url: provider://hashicorp/time/time_rotating
      body: '{"rotation_minutes":5}'
    response:
      code: 200
      body: '{"day":31,"hour":7,"id":"2026-12-31T07:23:39Z","minute":28,"month":12,"rfc3339":"2026-12-31T07:23:39Z","rotation_rfc3339":"2026-12-31T07:28:39Z","second":39,"unix":1798702119,"year":2026}'
  - call: {kind: create, type: time_sleep, address: time_sleep.settle}
    request:
      method: POST
      url: provider://hashicorp/time/time_sleep
      body: '{"create_duration":"10m"}'
    response:
      code: 200
      body: '{"id":"2026-12-31T07:23:38Z"}'
  - call: {kind: create, type: tls_private_key, address: tls_private_key.login}
    request:
      method: POST
      url: provider://hashicorp/tls/tls_private_key
      body: '{"algorithm":"RSA"}'
    response:
      code: 200
      body: '{"id":"00b510ee172e49037358c64e0f3eadae0ddaff07","private_key_openssh":"-----BEGIN OPENSSH PRIVATE KEY-----\nRedacted0003Secret00\n-----END OPENSSH PRIVATE KEY-----\n","private_key_pem":"-----BEGIN RSA PRIVATE KEY-----\nRedacted0004Secret00\n-----END RSA PRIVATE KEY-----\n","private_key_pem_pkcs8":"-----BEGIN PRIVATE KEY-----\nRedacted0005Secret00\n-----END PRIVATE KEY-----\n","public_key_fingerprint_md5":"1d:89:b9:c1:2f:2f:f9:a5:8f:a4:de:23:70:37:0e:3d","public_key_fingerprint_sha256":"SHA256:st+uqkfhyTkb5BUNBjjsripHU/DVeZljiiNnJC+3rLE","public_key_openssh":"Redacted0006Secret","public_key_pem":"-----BEGIN PUBLIC KEY-----\nMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAmoBYGW5jJou0AjbNG+0j\n8cCTmvVrI5e4nDlw2Gk8coKo32cuQUsMl5Q/1CMSXFmNglGmkR5CSLvHTGmcNets\n+uzmtdhAOTkxCt5306xv2GbLQIMp90bxlRvsRYIXYQpzcJYixZSMsfmzlMc84d7R\nOlkBtngscvtSriAjMaCNGHq5B6xQGJS3oDwIE6WNJv/7+eh11MbWCo+qS3BdVoVw\ngBWqDjb+jPOmglAZ/vIFGjZ2V/MfBw/8UwNjmq8QhRCPPKeEhRZPS9s6gWNtTFnh\nhIy/bIQfoh3L78yZ33p+qvrPY7C53Sh8X1XmemDvJNGaPD+3ShPnvaYsu+bhqmV3\n/wIDAQAB\n-----END PUBLIC KEY-----\n"}'
  - call: {kind: create, type: aws_key_pair, address: aws_key_pair.login}
    request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=ImportKeyPair&KeyName=PREMIUM-BOBCAT&PublicKeyMaterial=UmVkYWN0ZWQwMDA2U2VjcmV0&TagSpecification.1.ResourceType=key-pair&TagSpecification.1.Tag.1.Key=Made&TagSpecification.1.Tag.1.Value=2026-12-31T07%3A23%3A38Z&TagSpecification.1.Tag.2.Key=Run&TagSpecification.1.Tag.2.Value=4ae78d76-f637-e462-564f-1ab4bb74dd18&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ImportKeyPairResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keyFingerprint>7f:ef:7a:f2:b2:e5:52:4f:ea:49:ce:51:8d:24:04:58</keyFingerprint><keyName>PREMIUM-BOBCAT</keyName><keyPairId>key-1a4e7449d9b7eedb2</keyPairId><tagSet><item><key>Made</key><value>2026-12-31T07:23:38Z</value></item><item><key>Run</key><value>4ae78d76-f637-e462-564f-1ab4bb74dd18</value></item></tagSet><requestId>request-id</requestId></ImportKeyPairResponse>"
  - request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeKeyPairs&KeyName.1=PREMIUM-BOBCAT&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeKeyPairsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keySet><item><keyPairId>key-1a4e7449d9b7eedb2</keyPairId><keyType>rsa</keyType><tagSet><item><key>Made</key><value>2026-12-31T07:23:38Z</value></item><item><key>Run</key><value>4ae78d76-f637-e462-564f-1ab4bb74dd18</value></item></tagSet><createTime>2026-12-31T07:23:40.000Z</createTime><keyName>PREMIUM-BOBCAT</keyName><keyFingerprint>7f:ef:7a:f2:b2:e5:52:4f:ea:49:ce:51:8d:24:04:58</keyFingerprint></item></keySet><requestId>request-id</requestId></DescribeKeyPairsResponse>"
  - call: {kind: create, type: aws_ssm_parameter, address: aws_ssm_parameter.login}
    request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.PutParameter]}
      body: '{"AllowedPattern":"","Name":"/cute/login","Overwrite":false,"Type":"SecureString","Value":"Redacted0007Secret"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Version": 1, "Tier": "Standard"}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.GetParameter]}
      body: '{"Name":"/cute/login","WithDecryption":true}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameter": {"Name": "/cute/login", "Type": "SecureString", "Value": "Redacted0007Secret", "Version": 1, "LastModifiedDate": 1798701820.618, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/cute/login", "DataType": "text"}}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.DescribeParameters]}
      body: '{"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/cute/login"]}]}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameters": [{"Name": "/cute/login", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1798701820.618, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.ListTagsForResource]}
      body: '{"ResourceId":"/cute/login","ResourceType":"Parameter"}'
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
      body: '{"cert_pem":"-----BEGIN CERTIFICATE-----\nMIICrzCCAZegAwIBAgIQN/Y+7hdNDpeVeeDhVs/nfjANBgkqhkiG9w0BAQsFADAA\nMB4XDTI2MTIzMTA3MjMzOVoXDTI2MTIzMTA4MjMzOVowADCCASIwDQYJKoZIhvcN\nAQEBBQADggEPADCCAQoCggEBAJqAWBluYyaLtAI2zRvtI/HAk5r1ayOXuJw5cNhp\nPHKCqN9nLkFLDJeUP9QjElxZjYJRppEeQki7x0xpnDXrbPrs5rXYQDk5MQred9Os\nb9hmy0CDKfdG8ZUb7EWCF2EKc3CWIsWUjLH5s5THPOHe0TpZAbZ4LHL7Uq4gIzGg\njRh6uQesUBiUt6A8CBOljSb/+/noddTG1gqPqktwXVaFcIAVqg42/ozzpoJQGf7y\nBRo2dlfzHwcP/FMDY5qvEIUQjzynhIUWT0vbOoFjbUxZ4YSMv2yEH6Idy+/Mmd96\nfqr6z2Owud0ofF9V5npg7yTRmjw/t0oT572mLLvm4apld/8CAwEAAaMlMCMwEwYD\nVR0lBAwwCgYIKwYBBQUHAwIwDAYDVR0TAQH/BAIwADANBgkqhkiG9w0BAQsFAAOC\nAQEAKgCai7hR/owUs1ZokWTW40RO79bIr3tzc3L9lDITnxpn9+0UZpDzkudvTB/0\nuvn7+3YMPWMxzLUbJllOkED0e+VbI21wPC6E9pDp0wV1r+SgVriYXwwPwCzqqDMH\noN2JNsPfNy3Dn28NgnqrL9YDyeybg4EI4fNtWPyM/MH0ZfHcP7WstKPkbS/kcwfV\nsz3fnIeouDw37UHB7MAuiCgstN8PtrnSFEQJ8/Yqfk36dV9PGxkIqj3KacZ+jDu8\ndDnIjBB+vH1mBO6hCH/pI8uJBm20d2cg6cIv5852q7EmF5AZX2dOsjv7smzoTb2+\neTvlol5D3VNgSCeWCyZqGC1iyg==\n-----END CERTIFICATE-----\n","id":"74386121168279356828167787980006614910","key_algorithm":"RSA","max_path_length":null,"validity_end_time":"2026-12-31T08:23:39.053211017Z","validity_start_time":"2026-12-31T07:23:39.053211017Z"}'
  - call: {kind: read, type: aws_key_pair, address: aws_key_pair.login}
    request:
      method: POST
      url: https://ec2.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-www-form-urlencoded]}
      body: Action=DescribeKeyPairs&KeyName.1=PREMIUM-BOBCAT&Version=2016-11-15
    response:
      code: 200
      headers: {Content-Type: [text/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<DescribeKeyPairsResponse xmlns=\"http://ec2.amazonaws.com/doc/2016-11-15\"><keySet><item><keyPairId>key-1a4e7449d9b7eedb2</keyPairId><keyType>rsa</keyType><tagSet><item><key>Made</key><value>2026-12-31T07:23:38Z</value></item><item><key>Run</key><value>4ae78d76-f637-e462-564f-1ab4bb74dd18</value></item></tagSet><createTime>2026-12-31T07:23:40.000Z</createTime><keyName>PREMIUM-BOBCAT</keyName><keyFingerprint>7f:ef:7a:f2:b2:e5:52:4f:ea:49:ce:51:8d:24:04:58</keyFingerprint></item></keySet><requestId>request-id</requestId></DescribeKeyPairsResponse>"
  - call: {kind: read, type: aws_ssm_parameter, address: aws_ssm_parameter.login}
    request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.GetParameter]}
      body: '{"Name":"/cute/login","WithDecryption":true}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameter": {"Name": "/cute/login", "Type": "SecureString", "Value": "Redacted0007Secret", "Version": 1, "LastModifiedDate": 1798701820.618, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/cute/login", "DataType": "text"}}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.DescribeParameters]}
      body: '{"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/cute/login"]}]}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"Parameters": [{"Name": "/cute/login", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1798701820.618, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}'
  - request:
      method: POST
      url: https://ssm.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.1], X-Amz-Target: [AmazonSSM.ListTagsForResource]}
      body: '{"ResourceId":"/cute/login","ResourceType":"Parameter"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.1]}
      body: '{"TagList": []}'
version: 1
