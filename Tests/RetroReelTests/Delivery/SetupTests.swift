import Foundation
import Testing

/// Runs `scripts/setup` with nothing on the PATH but a few tools and a make-believe Homebrew, which has only Pango.
@Suite(.timeLimit(.minutes(10))) struct SetupTests {
  private func setUp(release: String? = nil, macOS: String = "15.1", ffmpeg: String = "9.0", _ words: String = "")
    async throws -> (said: String, installed: [Substring])
  {
    let sandbox = try Sandbox([
      "bin/swift": "", "bin/sw_vers": "#!/bin/sh\necho \(macOS)",
      "bin/ffmpeg": "#!/bin/sh\necho 'ffmpeg version \(ffmpeg) Copyright (c) 2000-2025'",
      "bin/brew": "#!/bin/sh\nif [ $1 = list ]; then echo pango; else shift 2; echo \"$@\" >installed; fi",
    ])
    if let release { try sandbox.write("release", Array(release.utf8)) }
    let result = try await sandbox.run(
      """
      executable bin/*; for tool in awk grep sed; do ln -s "$(command -v $tool)" bin/; done
      OS_RELEASE=release PATH=$PWD/bin /bin/bash '\(projectFolder.path)/scripts/setup' \(words)
      """)
    return (result.log, try sandbox.text("installed").split(whereSeparator: \.isWhitespace))
  }

  @Test(arguments: [
    ("ID=ubuntu\nVERSION_ID=\"22.04\"", "Ubuntu 22.04 is too old: retroreel needs Ubuntu 24.04 or newer.\n"),
    ("ID=debian\nVERSION_ID=\"11\"", "Debian 11 is too old: retroreel needs Debian 12 or newer.\n"),
    ("ID=ubuntu\nVERSION_ID=\"24.04\"", ""), ("ID=debian\nVERSION_ID=\"13\"", ""), ("ID=debian", ""),
    ("ID=fedora\nVERSION_ID=9", ""),
  ])
  func anOldLinuxGetsOneLine(release: String, line: String) async throws {
    #expect(try await setUp(release: release).said == line)
  }

  @Test func anOldMacGetsOneLine() async throws {
    #expect(try await setUp(macOS: "14.7.1").said == "macOS 14.7.1 is too old: retroreel needs macOS 15 or newer.\n")
    #expect(try await setUp(macOS: "26.0").said == "")
  }

  @Test(arguments: [
    ("4.4.2-0ubuntu0.22.04.1", true), ("n5.0.3", true), ("5.1.6-0+deb12u1", false), ("10.0", false),
    ("N-112345-gabcdef", false), ("2025-01-01-git-abcdef", false),
  ])
  func anOldFFmpegGetsOneLine(version: String, isOld: Bool) async throws {
    let lines = try await setUp(ffmpeg: version).said.split(separator: "\n")
    #expect(lines.map { $0.contains("needs ffmpeg 5.1") } == (isOld ? [true] : []))
  }

  @Test func homebrewGetsWhatIsMissingByItsOwnNames() async throws {
    let installed = try await setUp("ninja-build:ninja patchelf").installed
    #expect(installed.contains("ninja"))
    #expect(installed.contains("little-cms2"))
    #expect(!installed.contains("pango"))
    #expect(!installed.contains("patchelf"))
  }

  @Test func theFormulaNamesTheSameLibraries() async throws {
    let formula = try String(contentsOf: projectFolder.appending(path: "packaging/retroreel.rb"), encoding: .utf8)
    let named = Set(formula.matches(of: /depends_on "(.*?)"/).map(\.output.1))
    #expect(try await named == Set(setUp().installed.filter { !$0.hasPrefix("font-") } + ["pango"]))
  }
}
