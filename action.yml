name: retroreel
description: Fails when a committed picture no longer matches its preset
inputs:
  manifest:
    description: The batch manifest, relative to the repository
    default: retroreel.yaml
  shard:
    description: The share of the jobs to check, such as 2/4
    default: 1/1
runs:
  using: composite
  steps:
    # A saved cache cannot be changed, so each run saves its own and starts from the latest.
    - uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/retroreel-cache
        key: retroreel-${{ inputs.manifest }}-${{ inputs.shard }}-${{ github.run_id }}
        restore-keys: retroreel-${{ inputs.manifest }}-${{ inputs.shard }}-
    - shell: bash
      env:
        MANIFEST: ${{ inputs.manifest }}
        SHARD: ${{ inputs.shard }}
      run: |
        mkdir -p "$RUNNER_TEMP/retroreel-cache"
        docker build --quiet --tag retroreel "$GITHUB_ACTION_PATH"
        docker run --rm --user "$(id -u)" --env GITHUB_ACTIONS --workdir /work \
          --volume "$GITHUB_WORKSPACE:/work" --volume "$RUNNER_TEMP/retroreel-cache:/cache" \
          retroreel batch --check --cache /cache --shard "$SHARD" -- "$MANIFEST"
