# Written by `reapply record`. To change it, record again.
reapply:
  format: 3
  source: endpoint
  server: reapply's Azure test double
  recorded: "2026-12-31"
  terraform: terraform 1.15.5
  providers:
    hashicorp/azurerm:
      - 4.74.0
  region: us-east-1
  account: "123456789012"
  segments:
    - step: I apply
      occurrence: 1
      configuration: 94b4f8a6f6263298
      depends_on:
        azurerm_postgresql_server.this: []
      interactions: 6
    - step: I reapply
      occurrence: 1
      configuration: 94b4f8a6f6263298
      interactions: 3
interactions:
  - call: {kind: configure, type: azurerm}
    request:
      method: GET
      url: https://management.azure.com//metadata/endpoints?api-version=2018-01-01
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: "{\"cloudEndpoint\":{\"public\":{\"endpoint\":\"management.azure.com\",\"locations\":[\"eastus\",\"westeurope\"]}}}\n"
  - request:
      method: GET
      url: https://management.azure.com/subscriptions/00000000-0000-0000-0000-000000000002/providers?api-version=2022-09-01
      headers: {Accept: [application/json; charset=utf-8; IEEE754Compatible=false], Content-Type: [application/json; charset=utf-8], Odata-Maxversion: ["4.0"], Odata-Version: ["4.0"]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: "{\"value\":[{\"namespace\":\"Microsoft.DBforPostgreSQL\",\"registrationState\":\"Registered\"}]}\n"
  - call: {kind: create, type: azurerm_postgresql_server, address: azurerm_postgresql_server.this}
    request:
      method: GET
      url: https://management.azure.com/subscriptions/00000000-0000-0000-0000-000000000002/resourceGroups/demo/providers/Microsoft.DBforPostgreSQL/servers/demo?api-version=2017-12-01
      headers: {Content-Type: [application/json; charset=utf-8]}
    response:
      code: 404
      headers: {Content-Type: [application/json]}
      body: "{\"error\":{\"code\":\"ResourceNotFound\",\"message\":\"The server 'demo' was not found.\"}}\n"
  - request:
      method: PUT
      url: https://management.azure.com/subscriptions/00000000-0000-0000-0000-000000000002/resourceGroups/demo/providers/Microsoft.DBforPostgreSQL/servers/demo?api-version=2017-12-01
      headers: {Content-Type: [application/json; charset=utf-8]}
      body: '{"identity":{"type":"SystemAssigned"},"location":"westeurope","properties":{"administratorLogin":"demo","administratorLoginPassword":"Variable0001Secret","createMode":"Default","infrastructureEncryption":"Disabled","minimalTlsVersion":"TLS1_2","publicNetworkAccess":"Enabled","sslEnforcement":"Enabled","storageProfile":{"storageAutogrow":"Enabled","storageMB":5120},"version":"11"},"sku":{"capacity":1,"family":"Gen5","name":"B_Gen5_1","tier":"Basic"},"tags":{}}'
    response:
      code: 200
      headers: {Azure-Asyncoperation: ['https://management.azure.com/operations/done'], Content-Type: [application/json], Retry-After: ["0"]}
      body: "{\"id\":\"/subscriptions/00000000-0000-0000-0000-000000000002/resourceGroups/demo/providers/Microsoft.DBforPostgreSQL/servers/demo\",\"name\":\"demo\",\"location\":\"westeurope\",\"identity\":{\"type\":\"SystemAssigned\",\"principalId\":\"96e32c5c-a734-5ef1-80a7-da99f786a026\",\"tenantId\":\"00000000-0000-0000-0000-000000000001\"},\"sku\":{\"capacity\":1,\"family\":\"Gen5\",\"name\":\"B_Gen5_1\",\"tier\":\"Basic\"},\"properties\":{\"administratorLogin\":\"demo\",\"version\":\"11\",\"sslEnforcement\":\"Enabled\",\"minimalTlsVersion\":\"TLS1_2\",\"infrastructureEncryption\":\"Disabled\",\"publicNetworkAccess\":\"Enabled\",\"storageProfile\":{\"storageAutogrow\":\"Enabled\",\"storageMB\":5120},\"fullyQualifiedDomainName\":\"demo.postgres.database.azure.com\",\"userVisibleState\":\"Ready\"}}\n"
  - request:
      method: GET
      url: https://management.azure.com/operations/done
      headers: {Content-Type: [application/json; charset=utf-8]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: "{\"status\":\"Succeeded\"}\n"
  - request:
      method: GET
      url: https://management.azure.com/subscriptions/00000000-0000-0000-0000-000000000002/resourceGroups/demo/providers/Microsoft.DBforPostgreSQL/servers/demo?api-version=2017-12-01
      headers: {Content-Type: [application/json; charset=utf-8]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: "{\"id\":\"/subscriptions/00000000-0000-0000-0000-000000000002/resourceGroups/demo/providers/Microsoft.DBforPostgreSQL/servers/demo\",\"name\":\"demo\",\"location\":\"westeurope\",\"identity\":{\"type\":\"SystemAssigned\",\"principalId\":\"96e32c5c-a734-5ef1-80a7-da99f786a026\",\"tenantId\":\"00000000-0000-0000-0000-000000000001\"},\"sku\":{\"capacity\":1,\"family\":\"Gen5\",\"name\":\"B_Gen5_1\",\"tier\":\"Basic\"},\"properties\":{\"administratorLogin\":\"demo\",\"version\":\"11\",\"sslEnforcement\":\"Enabled\",\"minimalTlsVersion\":\"TLS1_2\",\"infrastructureEncryption\":\"Disabled\",\"publicNetworkAccess\":\"Enabled\",\"storageProfile\":{\"storageAutogrow\":\"Enabled\",\"storageMB\":5120},\"fullyQualifiedDomainName\":\"demo.postgres.database.azure.com\",\"userVisibleState\":\"Ready\"}}\n"
  - call: {kind: read, type: azurerm_postgresql_server, address: azurerm_postgresql_server.this}
    request:
      method: GET
      url: https://management.azure.com/subscriptions/00000000-0000-0000-0000-000000000002/resourceGroups/demo/providers/Microsoft.DBforPostgreSQL/servers/demo?api-version=2017-12-01
      headers: {Content-Type: [application/json; charset=utf-8]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: "{\"id\":\"/subscriptions/00000000-0000-0000-0000-000000000002/resourceGroups/demo/providers/Microsoft.DBforPostgreSQL/servers/demo\",\"name\":\"demo\",\"location\":\"westeurope\",\"identity\":{\"type\":\"SystemAssigned\",\"principalId\":\"96e32c5c-a734-5ef1-80a7-da99f786a026\",\"tenantId\":\"00000000-0000-0000-0000-000000000001\"},\"sku\":{\"capacity\":1,\"family\":\"Gen5\",\"name\":\"B_Gen5_1\",\"tier\":\"Basic\"},\"properties\":{\"administratorLogin\":\"demo\",\"version\":\"11\",\"sslEnforcement\":\"Enabled\",\"minimalTlsVersion\":\"TLS1_2\",\"infrastructureEncryption\":\"Disabled\",\"publicNetworkAccess\":\"Enabled\",\"storageProfile\":{\"storageAutogrow\":\"Enabled\",\"storageMB\":5120},\"fullyQualifiedDomainName\":\"demo.postgres.database.azure.com\",\"userVisibleState\":\"Ready\"}}\n"
  - call: {kind: configure, type: azurerm}
    request:
      method: GET
      url: https://management.azure.com//metadata/endpoints?api-version=2018-01-01
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: "{\"cloudEndpoint\":{\"public\":{\"endpoint\":\"management.azure.com\",\"locations\":[\"eastus\",\"westeurope\"]}}}\n"
  - request:
      method: GET
      url: https://management.azure.com/subscriptions/00000000-0000-0000-0000-000000000002/providers?api-version=2022-09-01
      headers: {Accept: [application/json; charset=utf-8; IEEE754Compatible=false], Content-Type: [application/json; charset=utf-8], Odata-Maxversion: ["4.0"], Odata-Version: ["4.0"]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: "{\"value\":[{\"namespace\":\"Microsoft.DBforPostgreSQL\",\"registrationState\":\"Registered\"}]}\n"
version: 1
