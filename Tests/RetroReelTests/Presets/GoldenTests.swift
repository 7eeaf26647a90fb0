import Foundation
import Testing

/// Each small preset in `Goldens/` has the picture that it gives at 0.75 s beside it.
///
/// After an intended change, run the tests with `UPDATE_GOLDENS=1` and look at the new pictures.
@Suite(.timeLimit(.minutes(10))) struct GoldenTests {
  static let folder = projectFolder.appending(path: "Tests/RetroReelTests/Goldens")

  @Test(
    arguments: try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".yaml") }
      .sorted())
  func picture(name: String) async throws {
    let source = Self.folder.appending(path: name)
    let golden = source.deletingPathExtension().appendingPathExtension("png")
    let drawn = try await export(String(contentsOf: source, encoding: .utf8), as: "png", "--at 0.75")
    if ProcessInfo.processInfo.environment["UPDATE_GOLDENS"] != nil { try Data(drawn).write(to: golden) }
    #expect(try worst(DecodedPNG(drawn).pixels, DecodedPNG(Array(Data(contentsOf: golden))).pixels) <= 1)
  }
}
