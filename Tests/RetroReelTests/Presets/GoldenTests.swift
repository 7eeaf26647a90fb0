import Foundation
import ReelDescription
import Testing

/// Each small preset in `Goldens/` has the picture that it gives at 0.75 s beside it. It may name the files of `inputs/`,
/// and `card.yaml` as a PNG and an APNG.
///
/// After an intended change, run the tests with `UPDATE_GOLDENS=1` and look at the new pictures.
@Suite(.timeLimit(.minutes(10))) struct GoldenTests {
  private static let folder = projectFolder.appending(path: "Tests/RetroReelTests/Goldens")
  private static let names = ((try? FileManager.default.subpathsOfDirectory(atPath: folder.path)) ?? []).filter {
    $0.hasSuffix(".yaml") && !$0.hasPrefix("inputs/")
  }.sorted()

  @Test(arguments: names) func picture(name: String) async throws {
    let source = Self.folder.appending(path: name)
    let golden = source.deletingPathExtension().appendingPathExtension("png")
    let drawn = try await Sandbox(["p.yaml": String(contentsOf: source, encoding: .utf8)]).run(
      """
      cp '\(Self.folder.path)'/inputs/* .
      if grep -q card.png p.yaml; then retroreel render card.yaml --at 1 -o card.png; fi
      if grep -q card.apng p.yaml; then retroreel render card.yaml -o card.apng; fi
      retroreel render p.yaml --at 0.75 --strict -o - --format png
      """
    ).output
    if ProcessInfo.processInfo.environment["UPDATE_GOLDENS"] != nil { try Data(drawn).write(to: golden) }
    let (found, wanted) = try (DecodedPNG(drawn).pixels, DecodedPNG(Array(Data(contentsOf: golden))).pixels)
    // A caption is in Inter, whose letters differ a little between its versions.
    if name == "edits/caption.yaml" {
      #expect(decibels(found, wanted) > 28)
    } else {
      #expect(worst(found, wanted) <= 1)
    }
  }

  @Test(arguments: LayerType.all.map(\.name)) func everyKindOfLayerHasOne(kind: String) {
    #expect(Self.names.contains("layers/\(kind).yaml"))
  }
}
