import Foundation
import ReelEncoders
import ReelSchema
import RetroReel
import Testing

/// Gives programs to the compiler from outside the package, where only what is public can be seen.
@Suite(.timeLimit(.minutes(10))) struct TypedInterfaceTests {
  /// The numbers, from 0, of the lines that do not compile.
  private func refusedLines(_ lines: [String]) async throws -> Set<Int> {
    let build = Sandbox.buildFolder
    let sandbox = try Sandbox(["client.swift": (["import RetroReel"] + lines).joined(separator: "\n")])
    let result = try await sandbox.run(
      """
      flags=()
      for map in '\(projectFolder.path)'/Sources/C/*/module.modulemap '\(projectFolder.path)'/Sources/C/*/include/*.modulemap \
        '\(build)'/C*.build/module.modulemap; do
        if [[ -f $map ]]; then flags+=(-Xcc "-fmodule-map-file=$map"); fi
      done
      for flag in $(grep -o 'pkgConfig: "[^"]*"' '\(projectFolder.path)/Package.swift' | cut -d '"' -f 2 | xargs pkg-config --cflags-only-I); do
        flags+=(-Xcc "$flag")
      done
      swiftc -typecheck -diagnostic-style llvm -continue-building-after-errors -module-cache-path '\(build)/ModuleCache' \
        -I '\(build)/Modules' "${flags[@]}" client.swift
      """, status: nil)
    let refused = Set(
      result.log.matches(of: /client\.swift:(\d+):\d+: error/).compactMap { Int($0.output.1).map { $0 - 2 } })
    #expect(refused.isEmpty == (result.status == 0), "\(result.log)")
    #expect(!refused.contains(-1), "\(result.log)")
    return refused
  }

  @Test func everyKeyCanBeSetInSwift() async throws {
    let keys = Form.everything.keysAtAnyDepth
    // These edit a document's text, or choose the type of the content.
    #expect(
      Set(keys.filter { $0.property == nil }.map(\.name)) == [
        "$schema", "version", "extends", "vars", "data", "set", "type", "forEach", "as", "if", "defaults",
      ])

    var settable: [String: String] = [:]
    var arguments: Set<String> = []
    for key in keys {
      guard let property = key.property else { continue }
      let root = String(reflecting: type(of: property).rootType)
      guard key.name != "keyPath" else { continue }
      if ["PathShape.Parts", "SpringKeys", "Pair"].contains(where: root.hasSuffix), !root.contains("Morph") {
        arguments.insert(key.name)
      } else {
        // A computed property does not tell its name, so it must have its key's.
        let described = String(reflecting: property).drop { $0 != "." }
        let path = described.contains("<computed") ? ".\(key.name)" : described
        let types = "\(root), \(String(reflecting: type(of: property).valueType))"
        settable["let _: WritableKeyPath<\(types.replacing(/\(extension in \w+\):/, with: ""))> = \\\(path)"] = key.name
      }
    }
    let lines = settable.keys.sorted() + ["let _: WritableKeyPath<Reel, _> = \\.width"]
    let refused = try await refusedLines(lines)
    #expect(lines.count > 150)
    #expect(refused.map { lines[$0] } == [lines[lines.count - 1]], "only the line that is meant to may fail")

    // Paths, springs and pairs of colors are made by functions, whose results are compared with their text.
    let compared = DescriptionTests.equivalents.map(\.text).joined()
    for name in arguments { #expect(compared.contains("\(name):"), "no test builds '\(name)' in Swift") }
  }

  @Test func aWrongTypeDoesNotCompile() async throws {
    let right = [
      "_ = Reel.Animation(\\.opacity, to: 0.5)", "_ = Reel.Animation(\\Reel.Shape.fillColor, to: .systemRed)",
      "_ = Reel.Animation(.position, to: Reel.Point(x: .percent(50), y: 4))",
    ]
    let wrong = [
      "_ = Reel.Animation(\\.opacity, to: Reel.Color.white)", "_ = Reel.Animation(\\Reel.Shape.fillColor, to: 0.5)",
      "_ = Reel.Animation(\\.opacty, to: 0.5)", "_ = Reel.Animation(.position, to: 4)",
      "_ = Reel.Layer().with { $0.cornerCurve = \"continuous\" }", "_ = Reel.Text(\"a\").with { $0.lineWidth = 2 }",
      "_ = Reel.ExportOptions().with { $0.format = \"gif\" }", "_ = Reel.Animation(\\.id, to: \"x\")",
      "struct Mine: Reel.LayerContent {}",
    ]
    #expect(try await refusedLines(wrong + right) == Set(wrong.indices))
  }

  @Test func everyFormatCanBeNamedInSwift() async throws {
    let spellings = [
      "webp": "webP", "webm": "webM", "sheet": "spriteSheet", "contact": "contactSheet", "json": "lottieJSON",
    ]
    #expect(try await refusedLines(Reel.Format.all.map { "_ = Reel.Format.\(spellings[$0.name] ?? $0.name)" }) == [])
  }
}
