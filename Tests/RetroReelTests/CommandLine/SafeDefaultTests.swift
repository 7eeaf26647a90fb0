import ReelDescription
import ReelGraphics
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct SafeDefaultTests {
  @Test(arguments: [("x.png --format sheet", "x.json"), ("x.imageset --at 0", "x.imageset/Contents.json")])
  func onlyItsOwnCompanionIsReplaced(output: String, companion: String) async throws {
    let (sandbox, command) = (try Sandbox(), "retroreel render spinner --width 8 -o \(output)")
    try await sandbox.run("\(command); \(command); echo '{\"mine\": 1}' >\(companion)")
    let before = sandbox.files
    #expect(try await sandbox.run(command, status: 2).log.contains(companion))
    #expect(sandbox.files == before)
  }

  @Test func anImageSetRemovesOnlyWhatItListed() async throws {
    let sandbox = try Sandbox(["x.imageset/x-dark.png": "mine", "p.yaml": preset("")])
    try await sandbox.run("retroreel render p.yaml --at 0 -o x.imageset")
    #expect(try sandbox.text("x.imageset/x-dark.png") == "mine")
  }

  @Test func onlyANewCacheIgnoresItself() async throws {
    let sandbox = try Sandbox(["p.yaml": preset("")])
    try await sandbox.run("for cache in new .; do retroreel render p.yaml -o a.gif --cache $cache; done")
    #expect(sandbox.files.filter { $0.key.hasSuffix(".gitignore") } == ["new/.gitignore": Array("*\n".utf8)])
  }

  @Test func aVideoBeginsInItsParentsTime() async throws {
    let sandbox = try Sandbox([
      "p.yaml": preset("{type: video, file: a.gif, at: 2, speed: 2}"), "dot.yaml": slidingDot(),
    ])
    let report = try await sandbox.run(
      "retroreel render dot.yaml -o a.gif; for at in 1.9 2.5; do retroreel inspect p.yaml --at $at; done")
    #expect(report.text.matches(of: /videoFrame: (\d+)/).map(\.output.1) == ["0", "10"])
  }

  @Test(arguments: [
    ("{type: icon, name: checkmark.circle.fill}", "SVG", Diagnostic.Severity.error),
    ("{type: icon, name: star}", "SVG", .error),
    ("{type: video, file: a.mov, duration: 2}", "'trim'", .error),
    ("{type: emitter, renderMode: additive}", "plusLighter", .error),
    ("{transform: {scale: 2, matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]}}", "whole transform", .error),
    (#"{type: text, text: "\e[1m"}"#, "control character U+001B", .warning),
    ("{type: text, text: Ihre Aufnahmen werden hochgeladen}", "does not fit", .warning),
  ])
  func aMessageNamesTheCause(layer: String, cause: String, severity: Diagnostic.Severity) {
    #expect(problems(preset(layer)).first { $0.message.contains(cause) }?.severity == severity)
  }

  @Test func aCellsColorStraysWithinItsRange() throws {
    let cell = "{content: {size: [4, 4], backgroundColor: white}, burst: 60, color: '#800000', redRange: 0.4}"
    let picture = try draw("{type: emitter, emitterShape: rectangle, emitterSize: [90, 90], cells: [\(cell)]}")
    let reds = picture.pixels.filter { $0.green == 0 }.map(\.red)
    #expect((76...95).contains(try #require(reds.min())))
    #expect((160...180).contains(try #require(reds.max())))
  }
}
