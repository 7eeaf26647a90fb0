name: retroreel
description: Fails when a committed picture no longer matches its preset
inputs:
  manifest:
    description: The batch manifest, relative to the repository
    default: retroreel.yaml
  shard:
    description: The share of the jobs to check, such as 2/4
    default: 1/1
  ffmpeg:
    description: Whether to install ffmpeg where the runner has none. Only video and sound need it
    default: "true"
runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" key'
    - uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/retroreel-build
        key: ${{ steps.source.outputs.key }}
    - id: install
      shell: bash
      env:
        RELEASES: ${{ github.action_repository && format('{0}/{1}/releases/download', github.server_url, github.action_repository) }}
        FFMPEG: ${{ inputs.ffmpeg }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" install'
    # At once, since a job whose check fails saves nothing at its end.
    - if: steps.install.outputs.built == 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/retroreel-build
        key: ${{ steps.source.outputs.key }}
    # A saved cache cannot be changed, so each run saves its own and starts from the latest.
    - uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/retroreel-cache
        key: retroreel-${{ inputs.manifest }}-${{ inputs.shard }}-${{ github.run_id }}
        restore-keys: retroreel-${{ inputs.manifest }}-${{ inputs.shard }}-
    - id: check
      shell: bash
      env:
        MANIFEST: ${{ inputs.manifest }}
        SHARD: ${{ inputs.shard }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" check'
    - if: failure() && steps.check.outcome == 'failure'
      uses: actions/upload-artifact@v4
      with:
        name: retroreel-report-${{ github.job }}-${{ strategy.job-index }}
        path: ${{ runner.temp }}/retroreel-report
        if-no-files-found: ignore
        overwrite: true
