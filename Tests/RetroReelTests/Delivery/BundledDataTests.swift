import Foundation
import Testing

/// Runs a copy of the program in a tree like the tarball's. `scripts/try-install` tries the real one.
@Suite(.timeLimit(.minutes(10)), .enabled(if: isLinux)) struct BundledDataTests {
  private let sandbox: Sandbox

  init() async throws {
    sandbox = try Sandbox([
      "tree/share/retroreel/fonts.conf": "<fontconfig><dir prefix='relative'>../../../system</dir></fontconfig>"
    ])
    try await sandbox.run(
      """
      mkdir tree/bin system tree/share/retroreel/{fonts,font-rules}; cp '\(Sandbox.programFolder)/retroreel' tree/bin/
      ln -s tree/bin/retroreel link
      sed /cachedir/d '\(projectFolder.path)/packaging/font-rules/00-bundled.conf' >tree/share/retroreel/font-rules/00.conf
      echo "<fontconfig><cachedir>$PWD/cache</cachedir></fontconfig>" >tree/share/retroreel/font-rules/01.conf
      """)
  }

  #if Text
    @Test func itsOwnFontWinsOverANewerOneAndTheSystemsFillTheGaps() async throws {
      let own = try await FontTables(installed: "DejaVu Serif")
      let other = try await FontTables(installed: "DejaVu Sans")
      var newer = other
      newer.tables["name"] = own.tables["name"]
      newer.tables["head"]?.replaceSubrange(4..<8, with: FontTables.numbers(2, 99, 0))
      try sandbox.write("tree/share/retroreel/fonts/a.ttf", own.font())
      try sandbox.write("system/a.ttf", newer.font())
      try sandbox.write("system/b.ttf", other.font())
      for family in ["DejaVu Serif", "DejaVu Sans"] {
        let text = preset("{type: text, text: Rg, font: \(family)}")
        try sandbox.write("p.yaml", Array(text.utf8))
        let drawn = try await sandbox.run("./link render p.yaml --strict -o - --format raw").output
        #expect(try await drawn == export(text, as: "raw"), "\(family)")
      }
    }
  #endif

  @Test func ffmpegGetsTheUsersEnvironment() async throws {
    try sandbox.write("bin/ffmpeg", Array("#!/bin/sh\nenv >seen; PATH=${PATH#*:} exec ffmpeg \"$@\"\n".utf8))
    try await sandbox.run(
      "executable bin/ffmpeg; XDG_DATA_DIRS=/mine PATH=$PWD/bin:$PATH ./link render spinner -o a.mp4")
    let seen = try sandbox.text("seen")
    #expect(seen.contains("XDG_DATA_DIRS=/mine\n"))
    #expect(!seen.contains("share/retroreel"))
  }
}

#if os(Linux)
  private let isLinux = true
#else
  private let isLinux = false
#endif
