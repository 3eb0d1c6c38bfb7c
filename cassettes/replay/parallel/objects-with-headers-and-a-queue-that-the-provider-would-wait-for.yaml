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
  segments:
    - step: I apply
      occurrence: 1
      interactions: 25
    - step: I reapply
      occurrence: 1
      interactions: 20
    - step: I destroy
      occurrence: 1
      interactions: 26
interactions:
  - request:
      method: GET
      url: https://123456789012.s3-control.us-east-1.amazonaws.com/v20180820/tags/arn:aws:s3:::site
      to: {account: "123456789012"}
      headers: {X-Amz-Account-Id: ["123456789012"]}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ListTagsForResourceResponse xmlns=\"http://awss3control.amazonaws.com/doc/2018-08-20/\"><Tags></Tags></ListTagsForResourceResponse>"
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Length: ["0"], Content-Type: [text/html; charset=utf-8]}
  - request:
      method: PUT
      url: https://site.s3.amazonaws.com/
      to: {account: "123456789012", region: us-east-1}
      headers: {Content-Type: [application/xml], X-Amz-Acl: [private]}
      body: <CreateBucketConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></CreateBucketConfiguration>
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8], Location: [/site]}
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Length: ["0"], Content-Type: [application/xml], X-Amz-Bucket-Region: [us-east-1]}
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?policy=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>site</BucketName><RequestId>w0GgopX1ufbtcTjD7vSWXexZUXO9WkmQC7lMYzldnJHwKzJnFJcT</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?acl=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<AccessControlPolicy xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><Owner><DisplayName>webfile</DisplayName><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Owner><AccessControlList><Grant><Grantee xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" xsi:type=\"CanonicalUser\"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?cors=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>site</BucketName><RequestId>Mwk7lBR3LBOmurNOqTNuFEROWGYEl3tS5Rev31LXHPuFJD8REoYw</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?website=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>site</BucketName><RequestId>Ka5sowa8GIigeg13JHvCSS6mKCXZUsl6WmujlhHx31xEIHlNLDb8</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?versioning=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<GetBucketVersioningResponse xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"/>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?accelerate=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<GetBucketAccelerateConfigurationResponse xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"/>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?requestPayment=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ListBucketResult xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><IsTruncated>false</IsTruncated><Name>site</Name><MaxKeys>1000</MaxKeys></ListBucketResult>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?logging=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<BucketLoggingStatus xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"/>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?lifecycle=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>site</BucketName><RequestId>upT7OhNLYAlNAr3MIgsrJHv22aPopwaDQAxiRiRHLDdm5IW7zaUv</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?replication=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>site</BucketName><RequestId>6EXZvyF3buF5PRBOYvur6cPq5KyqDu5ajC2n4Haik9KbTOKm8Dhd</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?encryption=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>site</BucketName><RequestId>nfShp6HF53gj9NDUP9cpkdfBeDtY769mLPXRHgGNGgdNwYq3Lell</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?object-lock=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>ObjectLockConfigurationNotFoundError</Code><Message>Object Lock configuration does not exist for this bucket</Message><RequestId>YMraWb7ZkvZVsd6ANeKvVuAMg1U4Q2QyKkLKtRclkpJbp7D76K74</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: PUT
      url: https://site.s3.amazonaws.com/page-1.html?x-id=PutObject
      to: {account: "123456789012", region: us-east-1}
      headers: {Cache-Control: [no-store], Content-Encoding: [aws-chunked], Content-Type: [text/html], X-Amz-Meta-Author: [web], X-Amz-Meta-Draft: ["no"], X-Amz-Trailer: [x-amz-checksum-crc32]}
      body: <p>jobs</p>
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8], Etag: ['"9f5f37a41dc70ca3b71c86bdcfd1fa8f"'], Last-Modified: ['Sat, 26 Dec 2026 16:53:07 GMT']}
  - request:
      method: PUT
      url: https://site.s3.amazonaws.com/page-0.html?x-id=PutObject
      to: {account: "123456789012", region: us-east-1}
      headers: {Cache-Control: [no-store], Content-Encoding: [aws-chunked], Content-Type: [text/html], X-Amz-Meta-Author: [web], X-Amz-Meta-Draft: ["no"], X-Amz-Trailer: [x-amz-checksum-crc32]}
      body: <p>jobs</p>
    response:
      code: 200
      headers: {Content-Type: [text/html; charset=utf-8], Etag: ['"9f5f37a41dc70ca3b71c86bdcfd1fa8f"'], Last-Modified: ['Sat, 26 Dec 2026 16:53:07 GMT']}
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/page-1.html
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Accept-Ranges: [bytes], Cache-Control: [no-store], Content-Length: ["11"], Content-Type: [text/html], Etag: ['"9f5f37a41dc70ca3b71c86bdcfd1fa8f"'], Last-Modified: ['Sat, 26 Dec 2026 16:53:07 GMT'], X-Amz-Content-Sha256: [STREAMING-UNSIGNED-PAYLOAD-TRAILER], X-Amz-Meta-Author: [web], X-Amz-Meta-Draft: ["no"]}
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/page-0.html
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Accept-Ranges: [bytes], Cache-Control: [no-store], Content-Length: ["11"], Content-Type: [text/html], Etag: ['"9f5f37a41dc70ca3b71c86bdcfd1fa8f"'], Last-Modified: ['Sat, 26 Dec 2026 16:53:07 GMT'], X-Amz-Content-Sha256: [STREAMING-UNSIGNED-PAYLOAD-TRAILER], X-Amz-Meta-Author: [web], X-Amz-Meta-Draft: ["no"]}
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/page-1.html?tagging=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Tagging xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><TagSet/></Tagging>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/page-0.html?tagging=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Tagging xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><TagSet/></Tagging>"
  - request:
      method: POST
      url: https://sqs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [AmazonSQS.CreateQueue]}
      body: '{"Attributes":{"DelaySeconds":"0","MaximumMessageSize":"262144","MessageRetentionPeriod":"345600","ReceiveMessageWaitTimeSeconds":"0","VisibilityTimeout":"30"},"QueueName":"jobs"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"QueueUrl": "http://sqs.us-east-1.amazonaws.com/123456789012/jobs"}'
  - request:
      method: POST
      url: https://sqs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [AmazonSQS.GetQueueAttributes]}
      body: '{"AttributeNames":["All"],"QueueUrl":"http://sqs.us-east-1.amazonaws.com/123456789012/jobs"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"Attributes": {"ApproximateNumberOfMessages": "0", "ApproximateNumberOfMessagesDelayed": "0", "ApproximateNumberOfMessagesNotVisible": "0", "CreatedTimestamp": "1798303986.199061", "DelaySeconds": "0", "LastModifiedTimestamp": "1798303986.199061", "MaximumMessageSize": "262144", "MessageRetentionPeriod": "345600", "QueueArn": "arn:aws:sqs:us-east-1:123456789012:jobs", "ReceiveMessageWaitTimeSeconds": "0", "VisibilityTimeout": "30", "SqsManagedSseEnabled": "true"}}'
  - request:
      method: POST
      url: https://sqs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [AmazonSQS.ListQueueTags]}
      body: '{"QueueUrl":"http://sqs.us-east-1.amazonaws.com/123456789012/jobs"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"Tags": {}}'
  - request:
      method: GET
      url: https://123456789012.s3-control.us-east-1.amazonaws.com/v20180820/tags/arn:aws:s3:::site
      to: {account: "123456789012"}
      headers: {X-Amz-Account-Id: ["123456789012"]}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ListTagsForResourceResponse xmlns=\"http://awss3control.amazonaws.com/doc/2018-08-20/\"><Tags></Tags></ListTagsForResourceResponse>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?accelerate=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<GetBucketAccelerateConfigurationResponse xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"/>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?acl=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<AccessControlPolicy xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><Owner><DisplayName>webfile</DisplayName><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Owner><AccessControlList><Grant><Grantee xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" xsi:type=\"CanonicalUser\"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?cors=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>site</BucketName><RequestId>ZlOatyh6cGinWKgXCX1vvNFWpLaEjwlG5hzu8ecuOPUeWyLQiRiK</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?encryption=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>site</BucketName><RequestId>hL1m2OxqDy2OhS5R2Y1XDGkvss4HpaeT4vtemid16wYsh191gknx</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?lifecycle=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>site</BucketName><RequestId>eFkg5vk5hTC6O2bsFjUyFqWelk7579X6gm8NBR6mEJBGNoBSGLYl</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?logging=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<BucketLoggingStatus xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"/>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?object-lock=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>ObjectLockConfigurationNotFoundError</Code><Message>Object Lock configuration does not exist for this bucket</Message><RequestId>BL6lzftCQ1F9OdDWNpCFg3MSjcjvl36jYSOEWRuSs6iZJtQa7fio</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?policy=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>site</BucketName><RequestId>Plt9AHpKl7mnL9d3mQrWVFXdegFqCaRAeKHeFJpC8uSW5vxfj2Lh</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?replication=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>site</BucketName><RequestId>m9CTReAjzVRwtsZglnLJzvkOIhp0BNk8iq350kxAwmcSO1ObeAQP</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?requestPayment=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ListBucketResult xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><IsTruncated>false</IsTruncated><Contents><Key>page-0.html</Key><LastModified>2026-12-26T16:53:07.000Z</LastModified><ETag>\"9f5f37a41dc70ca3b71c86bdcfd1fa8f\"</ETag><Size>11</Size><StorageClass>STANDARD</StorageClass><Owner><DisplayName>webfile</DisplayName><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Owner></Contents><Contents><Key>page-1.html</Key><LastModified>2026-12-26T16:53:07.000Z</LastModified><ETag>\"9f5f37a41dc70ca3b71c86bdcfd1fa8f\"</ETag><Size>11</Size><StorageClass>STANDARD</StorageClass><Owner><DisplayName>webfile</DisplayName><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Owner></Contents><Name>site</Name><MaxKeys>1000</MaxKeys></ListBucketResult>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?versioning=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<GetBucketVersioningResponse xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"/>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?website=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>site</BucketName><RequestId>UjmoPI8nhPT3WIeZ9hAQVP6uZGuB5HxsAVmxN8ko4hbT8QVOz3zZ</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/page-0.html?tagging=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Tagging xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><TagSet/></Tagging>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/page-1.html?tagging=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Tagging xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><TagSet/></Tagging>"
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Length: ["0"], Content-Type: [application/xml], X-Amz-Bucket-Region: [us-east-1]}
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/page-0.html
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Accept-Ranges: [bytes], Cache-Control: [no-store], Content-Length: ["11"], Content-Type: [text/html], Etag: ['"9f5f37a41dc70ca3b71c86bdcfd1fa8f"'], Last-Modified: ['Sat, 26 Dec 2026 16:53:07 GMT'], X-Amz-Content-Sha256: [STREAMING-UNSIGNED-PAYLOAD-TRAILER], X-Amz-Meta-Author: [web], X-Amz-Meta-Draft: ["no"]}
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/page-1.html
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Accept-Ranges: [bytes], Cache-Control: [no-store], Content-Length: ["11"], Content-Type: [text/html], Etag: ['"9f5f37a41dc70ca3b71c86bdcfd1fa8f"'], Last-Modified: ['Sat, 26 Dec 2026 16:53:07 GMT'], X-Amz-Content-Sha256: [STREAMING-UNSIGNED-PAYLOAD-TRAILER], X-Amz-Meta-Author: [web], X-Amz-Meta-Draft: ["no"]}
  - request:
      method: POST
      url: https://sqs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [AmazonSQS.GetQueueAttributes]}
      body: '{"AttributeNames":["All"],"QueueUrl":"http://sqs.us-east-1.amazonaws.com/123456789012/jobs"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"Attributes": {"ApproximateNumberOfMessages": "0", "ApproximateNumberOfMessagesDelayed": "0", "ApproximateNumberOfMessagesNotVisible": "0", "CreatedTimestamp": "1798303986.199061", "DelaySeconds": "0", "LastModifiedTimestamp": "1798303986.199061", "MaximumMessageSize": "262144", "MessageRetentionPeriod": "345600", "QueueArn": "arn:aws:sqs:us-east-1:123456789012:jobs", "ReceiveMessageWaitTimeSeconds": "0", "VisibilityTimeout": "30", "SqsManagedSseEnabled": "true"}}'
  - request:
      method: POST
      url: https://sqs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [AmazonSQS.ListQueueTags]}
      body: '{"QueueUrl":"http://sqs.us-east-1.amazonaws.com/123456789012/jobs"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"Tags": {}}'
  - request:
      method: GET
      url: https://123456789012.s3-control.us-east-1.amazonaws.com/v20180820/tags/arn:aws:s3:::site
      to: {account: "123456789012"}
      headers: {X-Amz-Account-Id: ["123456789012"]}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ListTagsForResourceResponse xmlns=\"http://awss3control.amazonaws.com/doc/2018-08-20/\"><Tags></Tags></ListTagsForResourceResponse>"
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Length: ["0"], Content-Type: [application/xml], X-Amz-Bucket-Region: [us-east-1]}
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?policy=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>site</BucketName><RequestId>He9t1kviSUZPnToMcjmjbwkjnvxMsQmvGpGIdyIjeBZE0hr1baAm</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?acl=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<AccessControlPolicy xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><Owner><DisplayName>webfile</DisplayName><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Owner><AccessControlList><Grant><Grantee xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" xsi:type=\"CanonicalUser\"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?cors=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>site</BucketName><RequestId>o5q40sEa8HuXAaYGlFCAG0egckbwYZxrpFAEELQ2GlmaaVQvzzxu</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?website=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>site</BucketName><RequestId>iFwISPjWbb797Nd3JmwakIzUzjXKW6JbnL7b70qAlsyEpZbU7SBx</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?versioning=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<GetBucketVersioningResponse xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"/>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?accelerate=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<GetBucketAccelerateConfigurationResponse xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"/>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?requestPayment=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ListBucketResult xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><IsTruncated>false</IsTruncated><Contents><Key>page-0.html</Key><LastModified>2026-12-26T16:53:07.000Z</LastModified><ETag>\"9f5f37a41dc70ca3b71c86bdcfd1fa8f\"</ETag><Size>11</Size><StorageClass>STANDARD</StorageClass><Owner><DisplayName>webfile</DisplayName><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Owner></Contents><Contents><Key>page-1.html</Key><LastModified>2026-12-26T16:53:07.000Z</LastModified><ETag>\"9f5f37a41dc70ca3b71c86bdcfd1fa8f\"</ETag><Size>11</Size><StorageClass>STANDARD</StorageClass><Owner><DisplayName>webfile</DisplayName><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Owner></Contents><Name>site</Name><MaxKeys>1000</MaxKeys></ListBucketResult>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?logging=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<BucketLoggingStatus xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"/>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?lifecycle=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>site</BucketName><RequestId>3ibQsjRUSgClZXNek6n3Du9M82x8Ql585ZJjZw6PV6ycd8wuvJp4</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?replication=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>site</BucketName><RequestId>0O2KYNZa9QEzlUOCEIT5FZ9v5AdYQg2wNEesgQKldCoAKeaOI0TK</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?encryption=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>site</BucketName><RequestId>08JWIeZwxcVbN1NbFwBLOyteVrciAVCDlTPu132Z8Br9DBxXe2lt</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/?object-lock=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Error><Code>ObjectLockConfigurationNotFoundError</Code><Message>Object Lock configuration does not exist for this bucket</Message><RequestId>cE2m8tL6TV1JM2tGeleqMkPyh9SdKkjd1UaUCdnwIsfMbDABJIp8</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>"
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/page-1.html
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Accept-Ranges: [bytes], Cache-Control: [no-store], Content-Length: ["11"], Content-Type: [text/html], Etag: ['"9f5f37a41dc70ca3b71c86bdcfd1fa8f"'], Last-Modified: ['Sat, 26 Dec 2026 16:53:07 GMT'], X-Amz-Content-Sha256: [STREAMING-UNSIGNED-PAYLOAD-TRAILER], X-Amz-Meta-Author: [web], X-Amz-Meta-Draft: ["no"]}
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/page-0.html
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Accept-Ranges: [bytes], Cache-Control: [no-store], Content-Length: ["11"], Content-Type: [text/html], Etag: ['"9f5f37a41dc70ca3b71c86bdcfd1fa8f"'], Last-Modified: ['Sat, 26 Dec 2026 16:53:07 GMT'], X-Amz-Content-Sha256: [STREAMING-UNSIGNED-PAYLOAD-TRAILER], X-Amz-Meta-Author: [web], X-Amz-Meta-Draft: ["no"]}
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/page-1.html?tagging=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Tagging xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><TagSet/></Tagging>"
  - request:
      method: GET
      url: https://site.s3.amazonaws.com/page-0.html?tagging=
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 200
      headers: {Content-Type: [application/xml]}
      body: "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Tagging xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\"><TagSet/></Tagging>"
  - request:
      method: DELETE
      url: https://site.s3.amazonaws.com/page-1.html?x-id=DeleteObject
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 204
      headers: {Content-Type: [text/html; charset=utf-8]}
  - request:
      method: DELETE
      url: https://site.s3.amazonaws.com/page-0.html?x-id=DeleteObject
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 204
      headers: {Content-Type: [text/html; charset=utf-8]}
  - request:
      method: DELETE
      url: https://site.s3.amazonaws.com/
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 204
      headers: {Content-Type: [text/html; charset=utf-8]}
  - request:
      method: HEAD
      url: https://site.s3.amazonaws.com/
      to: {account: "123456789012", region: us-east-1}
    response:
      code: 404
      headers: {Content-Length: ["0"], Content-Type: [text/html; charset=utf-8]}
  - request:
      method: POST
      url: https://sqs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [AmazonSQS.GetQueueAttributes]}
      body: '{"AttributeNames":["All"],"QueueUrl":"http://sqs.us-east-1.amazonaws.com/123456789012/jobs"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"Attributes": {"ApproximateNumberOfMessages": "0", "ApproximateNumberOfMessagesDelayed": "0", "ApproximateNumberOfMessagesNotVisible": "0", "CreatedTimestamp": "1798303986.199061", "DelaySeconds": "0", "LastModifiedTimestamp": "1798303986.199061", "MaximumMessageSize": "262144", "MessageRetentionPeriod": "345600", "QueueArn": "arn:aws:sqs:us-east-1:123456789012:jobs", "ReceiveMessageWaitTimeSeconds": "0", "VisibilityTimeout": "30", "SqsManagedSseEnabled": "true"}}'
  - request:
      method: POST
      url: https://sqs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [AmazonSQS.ListQueueTags]}
      body: '{"QueueUrl":"http://sqs.us-east-1.amazonaws.com/123456789012/jobs"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{"Tags": {}}'
  - request:
      method: POST
      url: https://sqs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [AmazonSQS.DeleteQueue]}
      body: '{"QueueUrl":"http://sqs.us-east-1.amazonaws.com/123456789012/jobs"}'
    response:
      code: 200
      headers: {Content-Type: [application/x-amz-json-1.0]}
      body: '{}'
  - request:
      method: POST
      url: https://sqs.us-east-1.amazonaws.com/
      to: {account: "123456789012"}
      headers: {Content-Type: [application/x-amz-json-1.0], X-Amz-Target: [AmazonSQS.GetQueueAttributes]}
      body: '{"AttributeNames":["All"],"QueueUrl":"http://sqs.us-east-1.amazonaws.com/123456789012/jobs"}'
    response:
      code: 400
      headers: {Content-Type: [application/x-amz-json-1.0], Status: ["400"], X-Amzn-Errortype: [com.amazonaws.sqs#QueueDoesNotExist], X-Amzn-Query-Error: [AWS.SimpleQueueService.NonExistentQueue;Sender]}
      body: '{"__type": "com.amazonaws.sqs#QueueDoesNotExist", "message": "The specified queue does not exist.", "Message": "The specified queue does not exist."}'
version: 1
