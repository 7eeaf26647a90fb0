import ReelDescription
import ReelGraphics
import ReelScene
import Testing

@Suite(.timeLimit(.minutes(10))) struct SpaceTests {
  private func box(_ frame: String, _ keys: String) -> String { "{frame: [\(frame)], backgroundColor: black, \(keys)}" }

  @Test func aTransformScalesTurnsAndThenMovesAboutTheAnchor() throws {
    let layer = box(
      "50, 45, 20, 10", "anchorPoint: [0, 0.5], transform: {scale: [2, 1], rotate: 0.5pi, translate: [10, 0]}")
    #expect(try draw(layer).extent() == [55, 50, 65, 90])
  }

  @Test func perspectiveScalesByDistance() throws {
    #expect(
      try draw("{perspective: 100, sublayers: [\(box("40, 40, 20, 20", "zPosition: 50"))]}").extent() == [
        30, 30, 70, 70,
      ])
    // The left edge comes to z = 15, and the right goes to -15.
    let turned = try draw("{perspective: 100, sublayers: [\(box("20, 20, 60, 60", "transform: {rotateY: 30}"))]}")
    #expect(turned.extent() == [19, 15, 73, 85])
  }

  @Test func aPlaneThroughTheEyeIsCutOff() throws {
    let floor = box("-500, -420, 1100, 1000", "transform: {rotateX: 90}, shadowOpacity: 1")
    let picture = try draw("{perspective: 50, sublayers: [\(floor)]}")
    #expect([picture.ink(50, 40), picture.ink(50, 60), picture.ink(0, 99)] == [0, 1, 1])
  }

  @Test func backFacesVanishAndSiblingsSortByDepth() throws {
    #expect(try draw(box("0, 0, 10, 10", "doubleSided: false, transform: {rotateY: 150}")).totalInk == 0)
    #expect(try draw(box("0, 0, 10, 10", "doubleSided: false, transform: {scale: [-1, 1]}")).totalInk == 100)
    #expect(try draw("\(box("0, 0, 10, 10", "zPosition: 1")), {backgroundColor: white}").totalInk == 100)
  }

  @Test func aShadowUnderPerspectiveMatchesAFlatOne() throws {
    func card(_ angle: Double) throws -> Bitmap {
      try draw(
        "{perspective: 500, sublayers: [\(box("30, 30, 40, 40", "shadowOpacity: 1, shadowRadius: 7, transform: {rotateY: \(angle)}"))]}"
      )
    }
    #expect(try worst(card(0.01), card(0)) <= 4)
  }

  @Test func copiesAreMovedLateAndTinted() throws {
    let dot =
      "{frame: [0, 0, 20, 20], backgroundColor: lime, animations: [{keyPath: opacity, from: 0, to: 1, duration: 1}]}"
    let keys = "type: replicator, instanceCount: 3, instanceTransform: {translate: [30, 0]}, sublayers: [\(dot)]"
    let late = try draw("{\(keys), instanceDelay: 0.25, instanceColor: black}", at: 0.75)
    #expect([10, 40, 70, 95].map { late[$0, 10].green } == [64, 127, 191, 255])
    let tinted = try draw("{\(keys), instanceGreenOffset: -0.4}", at: 1)
    #expect([10, 40, 70].map { tinted[$0, 10].green } == [255, 153, 51])
    #expect(try load(preset("{\(keys), instanceDelay: 0.25}")).clock.frameCount == 75)
  }

  @Test func aPresetIsALayer() throws {
    let inside = try draw("{type: preset, name: classic, set: {bar.progressColor: red}}", size: (400, 48), at: 3)
    #expect(try worst(inside, load("extends: classic\nscale: 1", set: ["bar.progressColor=red"]).picture(at: 3)) == 0)
    let fitted = try draw("{type: preset, name: classic, set: {background: black, layers: []}}")
    #expect(fitted.extent() == [0, 44, 100, 56])
  }
}
