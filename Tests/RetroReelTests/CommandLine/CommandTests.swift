import Testing

@Suite(.timeLimit(.minutes(10))) struct CommandTests {
  @Test func severalPresetsAndOutputsEqualSingleRuns() async throws {
    let sandbox = try Sandbox(["a.yaml": slidingDot(), "sub/b.yaml": swirl()])
    try await sandbox.run("retroreel render a.yaml sub/b.yaml -o '{name}.gif' -o '{name}/' --fps 60")
    #expect(try await sandbox.read("b.gif") == export(swirl(), as: "gif", "--fps 60"))
    #expect(sandbox.files.keys.count { $0.hasPrefix("a/") } == 120)
  }

  @Test func aPresetMayComeFromStandardInput() async throws {
    let piped = try await Sandbox(["a.yaml": slidingDot()]).run("cat a.yaml | retroreel render - -o - --format gif")
    #expect(try await piped.output == export(slidingDot(), as: "gif"))
  }

  @Test func aMistakeIsShownAsACompilerWould() async throws {
    let result = try await Sandbox(["a.yaml": "size: [9, 9]\nbackground: blak\n"]).run(
      "retroreel validate a.yaml", status: 2)
    #expect(
      result.log
        == "a.yaml:2:13: error: unknown color 'blak'; did you mean 'black'?\n  2 | background: blak\n    |             ^~~~\n"
    )
  }

  @Test(arguments: [
    ("render -o a.gif --scael 2", "'--scale'"), ("render -o a.gif --sca 2", "unknown option"),
    ("render -o a.gif --scale", "needs a value"),
    ("render -o a.gif --quiet=1", "takes no value"), ("rendr", "'render'"), ("render", "-o"),
    ("render -o a.png", "--at"),
    ("render -o a.gfi", "'gif'"), ("render -o -", "--format"), ("render -o a.gif --format png", "contradicts"),
    ("render classic neon -o a.gif", "{name}"), ("render -o f/ --frames 3..9999", "0..449"),
    ("render -o a.gif --jobs 0", "from 1"),
    ("list presets extra", "too many"),
  ])
  func badUsageHasStatusTwo(words: String, hint: String) async throws {
    let sandbox = try Sandbox()
    #expect(try await sandbox.run("retroreel \(words)", status: 2).log.contains(hint))
    #expect(sandbox.files.isEmpty)
  }

  @Test func aLogHasPlainLinesAndQuietHasNone() async throws {
    let sandbox = try Sandbox(["a.yaml": slidingDot()])
    let log = try await sandbox.run("retroreel render a.yaml -o a.gif").log
    #expect(log.wholeMatch(of: /written  a.gif  120 x 10, 20 frames, \d\.\d KB\n/) != nil)
    #expect(try await sandbox.run("retroreel render a.yaml -qo a.gif").log == "")
  }

  @Test func listAndVersion() async throws {
    let text = try await Sandbox().run("retroreel list; retroreel --version").text
    #expect(text.contains(/\nclassic +The glossy/))
    #expect(text.contains(/retroreel \d+\.\d+\.\d+\n$/))
  }

  @Test(arguments: [
    ("-o a.apng --dither", "--dither does nothing"), ("-o a.png --at 0 --quality 9", "--quality does nothing"),
    ("-o a.gif --columns 2", "--columns does nothing"), ("-o f/ --plays 3", "--plays does nothing"),
    ("-o a.png --at 0 --at 1", "--at is given more than once"), ("--format gif -o y.jpg", "ends in .jpg"),
    ("-o a.gif -o a.apng --dither", nil), ("--format raw -o a.rgba", nil),
  ])
  func anOptionThatDoesNothingGetsANote(words: String, note: String?) async throws {
    let log = try await Sandbox(["p.yaml": slidingDot()]).run("retroreel render p.yaml --strict \(words)").log
    #expect(note.map(log.contains) ?? !log.contains("note:"), "\(log)")
  }

  @Test func theClosingLineNamesASheetsAtlas() async throws {
    let log = try await Sandbox(["p.yaml": slidingDot()]).run("retroreel render p.yaml --format sheet -o s.png").log
    #expect(log.hasSuffix("; with s.json\n"))
  }
}
