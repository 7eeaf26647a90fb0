import ReelGraphics
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct LimitTests {
  private static let doubling = (1...30).map { "v\($0): [$v\($0 - 1), $v\($0 - 1)]" }.joined(separator: ", ")
  private static let replicator = "type: replicator, instanceCount: 400"

  @Test(arguments: [
    ("size: [10000, 1]\nscale: 2", "16,384"), ("size: [8000, 8000]", "40 million"),
    ("size: [1, 1]\nduration: 30000", "1,000,000 frames"),
    ("layers: " + String(repeating: "[", count: 9999), "64 levels"),
    ("size: $v30\nvars: {v0: 1, \(doubling)}", "1,000,000 values"),
    (preset("{\(replicator), sublayers: [{\(replicator), sublayers: [{}]}]}"), "100,000 layers"),
    (preset("{type: retroBar, frame: [0, 0, 1000000, 1], stripes: true}"), "100,000 layers"),
  ])
  func pastALimitItIsNamed(text: String, limit: String) {
    #expect(problems(text).map { $0.message.contains(limit) } == [true])
  }

  @Test func aFileOverSixteenMebibytesIsRefused() {
    #expect(attemptLoad(Array(repeating: 32, count: 16 << 20 + 1)).problems.first?.message.contains("16 MiB") == true)
  }

  /// These finish only because their cost follows the visible picture.
  @Test(arguments: [
    ("backgroundColor: black, cornerRadius: 400000, borderWidth: 9", 0),
    ("type: gradient, colors: [black, white], kind: axial", 128),
    (
      "opacity: 0.5, masksToBounds: true, sublayers: [{backgroundColor: black}], shadowOpacity: 1, shadowRadius: 5000",
      127
    ),
    ("type: shape, path: M0 500050H1000000, strokeColor: black, lineWidth: 9000, lineDashPattern: [0.0001]", 127),
    ("backgroundColor: black, mask: {backgroundColor: black, transform: {rotate: 45, scale: 9000}}", 0),
  ])
  func aLayerAMillionPointsWideDraws(keys: String, green: Int) throws {
    #expect(abs(try draw("{frame: [-500000, -500000, 1000000, 1000000], \(keys)}")[50, 50].green - green) <= 1)
  }

  @Test(arguments: ["", "transform: {rotate: 3}", "perspective: 500, transform: {rotateY: 3}"])
  func deeplyNestedShadowsDoNotMultiplyTheWork(keys: String) throws {
    let nested = (0..<28).reduce("{frame: [45, 45, 10, 10], backgroundColor: black}") { inner, _ in
      "{shadowOpacity: 0.1, shadowRadius: 1, sublayers: [\(inner)], \(keys)}"
    }
    #expect(try draw(nested).ink(50, 50) == 1)
  }

  @Test func deeplyNestedLargeShadowsDoNotEither() throws {
    let nested = (0..<20).reduce("{backgroundColor: black}") { inner, _ in
      "{shadowOpacity: 1, shadowRadius: 0.5, sublayers: [\(inner)]}"
    }
    #expect(try draw(nested, size: (450, 450)).ink(200, 200) == 1)
  }

  @Test(arguments: [1, 3, 10]) func aShadowAroundManyOthersKeepsItsShape(radius: Int) throws {
    func card(holding depth: Int) throws -> Bitmap {
      let inner = (0..<depth).reduce("{frame: [18, 18, 4, 4], backgroundColor: black}") { inner, _ in
        "{shadowOpacity: 1, shadowRadius: 0.5, shadowOffset: [0, 0], sublayers: [\(inner)]}"
      }
      let shadow = "shadowOpacity: 1, shadowRadius: \(radius)"
      return try draw("{frame: [30, 30, 40, 40], backgroundColor: black, \(shadow), sublayers: [\(inner)]}")
    }
    #expect(try worst(card(holding: 7), card(holding: 0)) == 0)
  }
}
