# For the repository of a Cloud Control provider: audits the types that a pull request touches, against its base.
name: Audit

on: pull_request

permissions:
  contents: read

# These describe the repository. Change them to fit yours.
env:
  SOURCE: hashicorp/awscc
  SCHEMAS: internal/service/cloudformation/schemas
  # The files that each define one resource type, and the text in them that ends with its name.
  TYPE_FILES: "*_resource_gen.go"
  TYPE_NAME: 'AddResourceFactory\("\w+'
  # A type that is audited beside the others, which may all be new, or have no handlers.
  ALWAYS: awscc_logs_log_group

jobs:
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # The checkout is a merge, whose first parent is the base.
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - run: go install github.com/reapply/reapply/cmd/reapply@latest

      - name: Choose the types
        run: |
          git worktree add --detach "$RUNNER_TEMP/base" HEAD^1
          types_in() {
            git diff --name-only --no-renames -z HEAD^1 HEAD -- "$TYPE_FILES" |
              xargs -0 -r git --literal-pathspecs grep -hoE "$TYPE_NAME" "$1" -- | grep -oE '\w+$' || true
          }
          if git diff --quiet HEAD^1 HEAD -- '*.go' go.mod ':!*_gen.go' ':!*_test.go'; then
            types_in HEAD^1 >"$RUNNER_TEMP/base.types"
            types_in HEAD >"$RUNNER_TEMP/head.types"
          else # Code that all types share has changed.
            echo '*' | tee "$RUNNER_TEMP/base.types" >"$RUNNER_TEMP/head.types"
          fi

      - name: Audit the base, and then the pull request
        run: |
          audit() {
            local side=$1 folder=$2 types
            shift 2
            mapfile -t types <"$RUNNER_TEMP/$side.types"
            go build -C "$folder" -o "$RUNNER_TEMP/$side.provider" . || return 2
            reapply audit --provider "$SOURCE=$RUNNER_TEMP/$side.provider" --schemas "$folder/$SCHEMAS" \
              --out "$RUNNER_TEMP/audits/$side" "$@" "$ALWAYS" "${types[@]}"
          }
          if [ ! -s "$RUNNER_TEMP/head.types" ]; then
            echo "No resource type's code is added or changed."
          else
            audit base "$RUNNER_TEMP/base" || [ $? -eq 1 ] # The base may have findings.
            audit head . --format github --baseline "$RUNNER_TEMP/audits/base"
          fi

      - if: ${{ failure() }}
        uses: actions/upload-artifact@v4
        with:
          name: audits
          path: ${{ runner.temp }}/audits
