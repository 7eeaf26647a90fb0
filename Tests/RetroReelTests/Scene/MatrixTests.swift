import ReelDescription
import ReelGraphics
import ReelScene
import Testing

@Suite struct MatrixTests {
  private func card(_ keys: String) -> String { "{frame: [30, 40, 40, 20], backgroundColor: black, \(keys)}" }

  @Test func anyMatrixComesBackFromItsParts() {
    var random = SeededRandom(29)
    for _ in 0..<200 {
      var matrix = Matrix3D.identity
      let rows = (0..<4).map { _ in SIMD4((0..<4).map { _ in random.number(-2...2) }) }
      (matrix.x, matrix.y, matrix.z, matrix.origin) = (rows[0], rows[1], rows[2], rows[3])
      let back = LayerTransform(numbers: LayerTransform(matrix).numbers).matrix
      for (row, found) in zip(rows, [back.x, back.y, back.z, back.origin]) {
        #expect(((row - found) * (row - found)).sum() < 1e-6)
      }
    }
  }

  @Test(arguments: [
    ("{matrix: [2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, 10, 0, 1]}", "{scale: [2, 1], translate: [5, 10]}"),
    ("{rotate: 40, axis: [3, 0, 0], perspective: 90}", "{rotateX: 40, perspective: 90}"),
    ("{rotate: 40, axis: [0, 1, 0], perspective: 90}", "{rotateY: 40, perspective: 90}"),
    ("{rotate: 180, axis: [1, 1, 0]}", "{rotate: 90}"),
  ])
  func twoSpellingsDrawTheSame(first: String, second: String) throws {
    #expect(worst(try draw(card("transform: \(first)")), try draw(card("transform: \(second)"))) <= 1)
  }

  @Test func aMatrixTurnsOnItsWay() throws {
    let quarter = "{matrix: [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]}"
    let halfway = try draw(
      card("animations: [{keyPath: transform, to: \(quarter), duration: 1, timing: linear}]"), at: 0.5)
    #expect(worst(halfway, try draw(card("transform: {rotate: 45}"))) <= 1)
  }

  @Test func aSublayerTransformLeavesItsLayerAlone() throws {
    let turning = "animations: [{keyPath: sublayerTransform.rotation, to: 30, duration: 1}]"
    let picture = try draw("{backgroundColor: yellow, \(turning), sublayers: [\(card(""))]}", at: 1)
    #expect(worst(picture, try draw("{backgroundColor: yellow}, " + card("transform: {rotate: 30}"))) <= 1)
  }

  @Test(arguments: [("sourceIn", 0, 255), ("sourceOut", 255, 0)])
  func aSourceShowsInsideOrOutside(mode: String, inside: Int, outside: Int) throws {
    let picture = try draw("{isolated: true, sublayers: [\(card("")), {backgroundColor: red, blendMode: \(mode)}]}")
    #expect([picture[50, 50].green, picture[10, 10].green] == [inside, outside])
  }
}
