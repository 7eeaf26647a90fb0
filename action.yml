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
  using: docker
  image: Dockerfile
  args: [batch, --check, --shard, "${{ inputs.shard }}", --, "${{ inputs.manifest }}"]
