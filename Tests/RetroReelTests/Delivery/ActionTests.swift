import Foundation
import Testing

/// Runs the Action's script on a copy of the checkout, with a release in a folder. Its tarball starts the built program.
@Suite(.timeLimit(.minutes(10))) struct ActionTests {
  private let sandbox: Sandbox

  /// The `docker` on its PATH counts builds, and hands out that same tarball.
  init() async throws {
    sandbox = try Sandbox([
      "tree/bin/retroreel": "#!/bin/sh\nexec '\(Sandbox.programFolder)/retroreel' \"$@\"\n",
      "bin/docker": "#!/bin/sh\n[ $1 = info ] && exit\necho >>builds; mkdir -p action/dist; cp made/* action/dist/\n",
      "my assets.yaml": "jobs: [{preset: p.yaml, output: a.gif}]", "p.yaml": slidingDot(),
    ])
    try await sandbox.run(
      """
      executable tree/bin/retroreel bin/docker; mkdir action made runner releases
      cp -R '\(projectFolder.path)'/{Dockerfile,Package.swift,Presets,Sources,packaging,scripts} action/
      version=$(retroreel --version | cut -d ' ' -f 2); tarball=retroreel-$version-linux-$(uname -m).tar.gz
      tar -czf made/$tarball tree
      (cd made; { sha256sum $tarball || shasum -a 256 $tarball; } >$tarball.sha256)
      cp -R made releases/v$version
      retroreel batch 'my assets.yaml'
      """)
  }

  @discardableResult
  private func step(_ name: String, after change: String = "", status: Int32 = 0) async throws -> Sandbox.Result {
    try await sandbox.run(
      """
      \(change)
      export PATH=$PWD/bin:$PATH RUNNER_TEMP=$PWD/runner RUNNER_OS=Linux GITHUB_OUTPUT=$PWD/outputs GITHUB_PATH=$PWD/paths
      RELEASES=file://$PWD/releases MANIFEST='my assets.yaml' FFMPEG=false action/scripts/action \(name)
      """, status: status)
  }

  @Test func theReleaseOfItsOwnVersionChecksAManifest() async throws {
    try await step("install")
    #expect(try sandbox.text("paths").hasSuffix("/runner/retroreel/bin\n"))
    #expect((try? sandbox.read("builds")) == nil)
    try await step("check")
    #expect(try await step("check", after: "edit s/white/red/ p.yaml", status: 3).log.contains("a.gif"))
  }

  #if Text
    @Test func aWarningFailsTheCheck() async throws {
      try sandbox.write("p.yaml", Array(preset("{type: text, text: a, font: No Such Family}").utf8))
      try await step("install", after: "retroreel batch 'my assets.yaml'; retroreel batch 'my assets.yaml' --check")
      #expect(try await step("check", status: 2).log.contains("No Such Family"))
    }
  #endif

  @Test func aTarballThatFailsItsChecksumIsNeitherRunNorReplacedByABuild() async throws {
    let result = try await step("install", after: "for file in releases/*/*.gz; do echo >>$file; done", status: 1)
    #expect(result.text.contains("does not match its checksum"))
    try await sandbox.run("test ! -e runner/retroreel; test ! -e builds")
  }

  @Test(arguments: ["rm -r releases/*", "rm releases/*/*.sha256"])
  func withoutAReleaseItBuildsOnce(change: String) async throws {
    try await step("install", after: change)
    try await step("install")
    #expect(try sandbox.text("builds") == "\n")
    #expect(try sandbox.text("outputs") == "built=true\n")
    try await step("check")
  }

  @Test func theBuildsKeyFollowsTheSources() async throws {
    try await step("key")
    try await step("key", after: "touch action/Package.swift action/README.md")
    try await step("key", after: "echo >>action/Presets/hero.yaml")
    let keys = try sandbox.text("outputs").split(separator: "\n")
    #expect(keys.count == 3 && keys[0] == keys[1] && keys[1] != keys[2])
  }
}
