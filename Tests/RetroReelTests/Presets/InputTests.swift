import Foundation
import ReelDescription
import ReelGraphics
import ReelSchema
import Testing

/// Presets as people type and save them.
@Suite(.timeLimit(.minutes(10))) struct InputTests {
  static let clean = """
    size: [40, 20]
    fps: 4
    duration: 0.5
    background: "#D9D9D9"
    layers:
      - id: bar
        type: retroBar
        progressColor: systemGreen
        progress:
          - {to: 0.4, duration: 0.25, timing: easeInEaseOut}
      - {frame: [0, 0, 8, 3], backgroundColor: black, cornerRadius: 2}
      - {type: gradient, frame: [9, 0, 8, 3], colors: [red, "#0000FF"]}

    """

  private func typed(_ old: String, _ new: String) throws -> String {
    try #require(Self.clean.contains(old))
    return Self.clean.replacing(old, with: new, maxReplacements: 1)
  }

  private func expectClean(_ bytes: some Sequence<UInt8>) throws {
    let (preset, problems) = attemptLoad(Array(bytes))
    #expect(problems == [])
    #expect(try preset?.pictures == load(Self.clean).pictures)
  }

  @Test(arguments: [
    ("size", "\u{FEFF}size"), ("size", "---\nsize"), ("fps: 4", "fps: '4'  # not 50"), ("fps: 4", "FPS: 4e0"),
    ("0.25", "250ms"), ("0.4", "40 %"),
    ("progressColor", "progress_color"), ("progressColor", "Progress-Color"), ("easeInEaseOut", "ease-in-out"),
    ("systemGreen", ".systemGreen"),
    ("retroBar", "retro_bar"), ("#D9D9D9", "#d9d9d9"), ("black", "000000"), ("id: bar", "id: no"),
    ("[0, 0, 8, 3]", "[0,0, 8,3,]"),
    ("backgroundColor: black", "<<: &look {background_color: black, corner_radius: 9}"),
    ("layers:", "layers: #add more"),
    ("type: retroBar", "type: retroBar\n    sublayers:\n    #  - {}\n    mask: null"),
  ])
  func anotherSpellingGivesTheCleanResult(old: String, new: String) throws { try expectClean(typed(old, new).utf8) }

  @Test func anotherEncodingOrLineEndGivesTheCleanResult() throws {
    try expectClean(Self.clean.replacing("\n", with: "\r\n").utf8)
    try expectClean(Self.clean.replacing("\n", with: "\r").utf8)
    for encoding in [String.Encoding.utf16LittleEndian, .utf16BigEndian] {
      try expectClean(#require(("\u{FEFF}" + Self.clean).data(using: encoding)))
    }
  }

  @Test func jsonMayHaveTabsTrailingCommasAndEscapes() throws {
    let json = "{\n\t\"size\": [1, 1,],\n\t\"description\": \"a\\/b \\u00e9 \\ud83d\\ude80 \\\\ud83d\",\n}"
    #expect(try load(json).settings.summary == "a/b é 🚀 \\ud83d")
  }

  @Test(arguments: [
    ("\"#D9D9D9\"", "#D9D9D9", "in quotes"), ("\"#0000FF\"", "#0000FF", "in quotes"),
    ("red, \"#0000FF\"", "red, #00FF00,\n      blue", "in quotes"),
    ("black", "rgb(1, 2, 3)", "commas"), ("red,", "rgb(1, 2, 3),", "commas"), ("0.4", "0,4", "write 0.4"),
    ("0.5", "0,5", "write 0.5"),
    ("[0, 0, 8, 3]", "[0, 0,5, 8, 3]", "write 0.5"), ("\"#D9D9D9\"", "“#D9D9D9”", "curly"),
    ("    type", "\ttype", "tab"),
    ("fps: 4", "fps: 4 // slow", "comment"), ("fps: 4", "fps:\u{A0}4", "non-breaking"),
    ("size", "```yaml\nsize", "fence"), ("cornerRadius: 2", "cornerRadius:2", "space after the colon"),
    ("progressColor", "progresColor", "'progressColor'"), ("retroBar", "retroBarr", "'retroBar'"),
    ("easeInEaseOut", "easInOut", "'easeInOut'"),
    ("fps: 4", "set: {baar.value: 1}", "'bar'"), ("fps: 4", "extends: clasic", "'classic'"),
    ("black", "$ink", "under 'vars'"),
    ("fps: 4", "fps: 0", "from 0.001"), ("fps: 4", "fps: .nan", "from 0.001"),
    ("cornerRadius: 2", "cornerRadius: 1e308", "to 10000000"),
    ("[40, 20]", "[-40, 20]", "from 0.001"), ("fps: 4", "version: 3", "upgrade"),
    ("fps: 4", "Size: [1, 1]", "on line 1"),
    ("black", "!color black", "tags"), ("black", "*ink", "anchor"),
    ("colors:", "locations: [0], colors:", "one for each"), ("fps: 4", "fps:4", "space after the colon"),
    ("cornerRadius: 2", "alpha: 1", "'opacity'"), ("cornerRadius: 2", "position: [1, 1]", "'frame'"),
    ("cornerRadius: 2", "transform: {rotation: 9}", "'rotate'"), ("cornerRadius: 2", "id: Hello, world", "comma"),
    ("fps: 4", "\u{A0}\u{A0}plays: 1", "non-breaking"), ("fps: 4", "jobs: []", "is a manifest"),
  ])
  func aMistakeIsOneErrorAtItsLine(old: String, new: String, words: String) throws {
    let found = try problems(typed(old, new))
    let line = Self.clean[..<(try #require(Self.clean.firstRange(of: old))).lowerBound].count { $0 == "\n" } + 1
    #expect(found.map(\.location?.line) == [line], "\(found.map(\.message))")
    #expect(found.first?.message.contains(words) == true, "\(found.map(\.message))")
  }

  @Test func allMistakesComeInOneRunAndInTheirOwnFiles() throws {
    let sandbox = try Sandbox([
      "base.yaml": "size: [9, 9]\nlayers:\n- type: pager\n  pages: [{opacity: 7}]\n  progress: [{to: 3}]\n"
    ])
    let found = attemptLoad(
      Array("extends: base.yaml\nfps: x\nscael: 2".utf8), set: ["plays=0"], path: sandbox.path("p.yaml")
    ).problems
    let places = found.compactMap(\.location).map { "\($0.source.name.split(separator: "/").last ?? ""):\($0.line)" }
    #expect(places.sorted() == ["<override>:1", "base.yaml:4", "base.yaml:5", "p.yaml:2", "p.yaml:3"])
  }

  @Test func textThatACommentCutsShortGetsAWarning() {
    #expect(problems("size: [1, 1]\ndescription: Order #12").map(\.severity) == [.warning])
    #expect(problems("size: [1, 1]\ndescription: Order # twelve") == [])
  }

  @Test(
    arguments: [
      ([], "empty"), ([0x89, 0x50, 0, 0], "binary"), (Array("a: caf".utf8) + [0xE9], "UTF-8"),
      (Array("- 1".utf8), "a map"), (Array("a: 1\n---\nb: 2".utf8), "second document"),
    ] as [([UInt8], String)])
  func aWrongFileIsNamedForWhatItIs(bytes: [UInt8], words: String) {
    #expect(attemptLoad(bytes).problems.first?.message.contains(words) == true)
  }

  @Test func aCircleOfPresetsNamesItsFiles() throws {
    let sandbox = try Sandbox([
      "a.yaml": "extends: b.yaml", "b.yaml": "extends: ./a.yaml", "c.yaml": preset("{type: preset, name: c.yaml}"),
    ])
    for name in ["a.yaml", "c.yaml"] {
      let message = try #require(problems(preset("{type: preset, name: '\(sandbox.path(name))'}")).first?.message)
      #expect(message.contains("circle"))
      #expect(message.contains(name))
    }
  }

  @Test(arguments: [
    (preset("{type: shape, fillColor: null}"), "write none"),
    (preset("{type: gradient, kind: radial, colors: [red, blue]}"), "'endPoint: [1, 1]'"),
    (preset("{animations: [{keyPath: transform.rotation.z, to: 6.283}]}"), "6.283rad"),
    (preset("{backgroundColor: 'rgb(0.2, 0.4, 1)'}"), "to 255"),
    (preset("{animations: [{keyPath: perspective, to: 500}]}"), "give 'from'"),
    ("extends: neon\nvars: {tnit: red}", "did you mean 'tint'"),
  ])
  func whatIsValidButHardlyMeantGetsANote(text: String, words: String) {
    #expect(problems(text).map(\.severity) == [.note])
    #expect(problems(text).first?.message.contains(words) == true)
  }

  @Test func partsThatWillNotFollowASizeGetAWarning() {
    let found = problems(preset("{type: retroBar, animations: [{group: [{keyPath: bounds.size.width, to: 9}]}]}"))
    #expect(found.map(\.severity) == [.warning])
    #expect(found.first?.message.contains("laid out once") == true)
  }

  @Test func manyNotesHideNoWarning() {
    let layers = Array(repeating: "{type: shape, fillColor: null}", count: 300) + ["{type: retroBar, value: 40}"]
    #expect(problems(preset(layers.joined(separator: ", "))).last?.severity == .warning)
  }
}
