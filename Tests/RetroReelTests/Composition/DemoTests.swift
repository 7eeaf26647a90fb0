import ReelDescription
import ReelGraphics
import ReelInputs
import ReelScene
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct DemoTests {
  private static let mark = "{id: mark, frame: [10, 60, 20, 20], backgroundColor: black}"

  @Test func aZoomFitsItsRectangleAndReturns() throws {
    let layer = "{zoom: [{at: 1, to: [0, 50, 50, 25]}, {at: 3, to: all}], sublayers: [\(Self.mark)]}"
    #expect(
      try [0, 2, 4].map { try draw(layer, at: $0).extent() } == [
        [10, 60, 30, 80], [20, 45, 60, 85], [10, 60, 30, 80],
      ])
  }

  @Test func aZoomChangesTheScaleByEqualRatios() throws {
    let layer = """
      {zoom: [{at: 0, to: [37.5, 37.5, 25, 25], duration: 2, timing: linear}],
       sublayers: [{frame: [45, 45, 10, 10], backgroundColor: black}]}
      """
    #expect(try draw(layer, at: 1).extent() == [40, 40, 60, 60])
  }

  @Test func aZoomCanBeInASublayersCoordinates() throws {
    let layer = "{zoom: [{at: 0, to: [0, 0, 40, 40], in: mark}], sublayers: [\(Self.mark)]}"
    #expect(try draw(layer, at: 1).extent() == [0, 0, 50, 50])
    let cause = problems(preset(layer.replacing("in: mark", with: "in: mork"))).first?.message
    #expect(cause?.contains("'mark'") == true)
  }

  @Test func aFingerShowsOnlyAroundItsTouch() throws {
    let layer = "{touches: [{at: 1, tap: [30, 70]}, {at: 3, swipe: [[30, 30], [70, 30]], duration: 1}]}"
    #expect(try [0.5, 2, 5].allSatisfy { try draw(layer, at: $0).totalInk == 0 })
    for (time, place) in [(1, Point(30, 70)), (3.5, Point(50, 30)), (4, Point(70, 30))] {
      #expect(try (draw(layer, at: time).centerOfInk - place).length < 0.1)
    }
  }

  @Test(arguments: [40, 90]) func aScreenHasItsOwnPointsAtAnySize(height: Int) throws {
    let screen = "{backgroundColor: '#00F', sublayers: [{frame: [0, 426, 393, 426], backgroundColor: '#F00'}]}"
    let picture = try draw("{type: device, size: [auto, \(height)], screen: \(screen)}")
    let (upper, lower) = (
      picture.extent { $0.blue > 200 && $0.red < 99 }, picture.extent { $0.red > 200 && $0.blue < 99 }
    )
    #expect(upper[3] == 50)
    #expect(lower[1] == 50)
    #expect(abs(lower[3] - upper[1] - height * 852 / 880) <= 1)
  }

  @Test(arguments: ["hero", "store-preview", "success", "cascade", "counter"])
  func aTemplateIsShortAndHasTwoLooks(name: String) throws {
    #expect(try #require(BuiltIns.source(named: name)).text.split(separator: "\n").count <= 60)
    let looks = try ["light", "dark"].map { look in
      let text = "extends: \(name)\nscale: 0.2\nappearance: \(look)\n"
      #expect(problems(text).isEmpty)
      return try load(text).picture(at: 2).ink(1, 1)
    }
    #expect(looks[0] < 0.25)
    #expect(looks[1] > 0.75)
  }
}
