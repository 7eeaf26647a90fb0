import Foundation
import Testing

/// The path of a program that was built with `--disable-default-traits`. `.ci/run` gives it.
private let program = ProcessInfo.processInfo.environment["RETROREEL_WITHOUT_TRAITS"]

@Suite(.enabled(if: program != nil, "RETROREEL_WITHOUT_TRAITS is not set"), .timeLimit(.minutes(10)))
struct MissingTraitTests {
  /// A trait, and a use of it: a layer, and the output's extension.
  private static let uses = [
    ("Text", "{type: text, text: Hi}", "png"),
    ("Text", "{type: retroBar, label: '{percent}%'}", "png"),
    ("JPEG", "{type: image, file: a.jpg}", "png"),
    ("WebP", "{type: image, file: a.webp}", "png"),
    ("WebP", "{backgroundColor: red}", "webp"),
    ("SVG", "{type: image, file: a.svg}", "png"),
    ("Lottie", "{type: lottie, file: a.json}", "png"),
    ("CSV", "{type: preset, name: table.yaml}", "png"),
  ]

  @Test(arguments: uses) func aMissingFeatureNamesItsTrait(trait: String, layer: String, format: String) async throws {
    let sandbox = try Sandbox([
      "p.yaml": preset(layer), "a.csv": "n\n1\n", "table.yaml": preset("{forEach: $rows}", "data: {rows: a.csv}"),
      "a.svg": "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>",
    ])
    try await sandbox.run(
      """
      ffmpeg -v error -f lavfi -i color=red:8x8 -frames:v 1 a.jpg
      retroreel render spinner --at 0 -o a.webp
      cp '\(projectFolder.path)/Presets/assets/tab-icons.json' a.json
      """)
    let before = sandbox.files
    let command = "render p.yaml --at 0 -o out.\(format)"
    let result = try await sandbox.run("'\(try #require(program))' \(command)", status: nil)
    #expect([1, 2].contains(result.status))
    #expect(result.log.contains(try Regex("error: .*needs the package trait '\(trait)'")))
    #expect(sandbox.files == before)

    // Nothing else is wrong with the input.
    try await sandbox.run("retroreel \(command)")
  }

  @Test func thePreviewNamesItsTrait() async throws {
    let result = try await Sandbox().run("'\(try #require(program))' preview spinner", status: 2)
    #expect(result.log.contains("needs the package trait 'Preview'"))
  }

  @Test func everyTraitIsTried() throws {
    let manifest = try String(contentsOf: projectFolder.appending(path: "Package.swift"), encoding: .utf8)
    let traits = manifest.matches(of: /\.trait\(\s*name: "(\w+)"/).map { String($0.output.1) }
    #expect(Set(traits) == Set(Self.uses.map(\.0) + ["Preview"]))
  }

  @Test func whatNeedsNoTraitGivesTheSameBytes() async throws {
    try await Sandbox().run(
      """
      for format in gif apng; do
        '\(try #require(program))' render classic --scale 0.5 --fps 5 -o a.$format
        retroreel render classic --scale 0.5 --fps 5 -o b.$format
        cmp a.$format b.$format
      done
      """)
  }
}
