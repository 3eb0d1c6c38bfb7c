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
    - step: I plan
      occurrence: 1
      configuration: 94b4f8a6f6263298
      interactions: 2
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
version: 1
