import ReelDescription
import ReelGraphics
import ReelScene
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct TimelineTests {
  private static let dot = "frame: [40, 40, 20, 20], backgroundColor: black"
  private static let slide = "animations: [{keyPath: position.x, by: 20, duration: 2}]"

  private func duration(_ layers: String) throws -> Double { try load(preset(layers)).clock.length.value }

  @Test func aLayerLivesBetweenItsCuesOnItsOwnClock() throws {
    let layer = "{\(Self.dot), appear: 1, disappear: 2.5, speed: 2, \(Self.slide)}"
    #expect(try [0.99, 1, 1.5, 2.5].map { try draw(layer, at: $0).totalInk } == [0, 400, 400, 0])
    #expect(try draw(layer, at: 1.5).extent()[0] == 50)
    #expect(try duration(layer) == 2.5)
  }

  @Test(arguments: [
    ("fade", [40, 40, 60, 60], [40, 40, 60, 60]), ("scale", [42, 42, 58, 58], [42, 42, 58, 58]),
    ("slideUp", [40, 52, 60, 72], [40, 28, 60, 48]), ("slideRight", [28, 40, 48, 60], [52, 40, 72, 60]),
  ])
  func halfwayThroughAnEffect(effect: String, entering: [Int], leaving: [Int]) throws {
    let keys = "effect: \(effect), duration: 1, timing: linear"
    let layer = "{\(Self.dot), opacity: 0.8, appear: {\(keys)}, disappear: {at: 2, \(keys)}}"
    for (time, expected) in [(0.5, entering), (2.5, leaving)] {
      let picture = try draw(layer, at: time)
      #expect(
        picture.extent { $0.green < 255 } == expected
          && near(picture.ink(expected[0] + 2, expected[1] + 2), 0.4, within: 0.01))
    }
  }

  @Test func staggeredLayersWaitAtTheirStart() throws {
    let fade = "animations: [{keyPath: opacity, from: 0.2, to: 1, duration: 1}]"
    let row =
      "{stagger: 0.5, sublayers: [{forEach: 3, frame: ['${index * 30}', 0, 30, 30], backgroundColor: black, \(fade)}]}"
    let picture = try draw(row, at: 0.75)
    #expect(zip([15, 45, 75], [0.8, 0.4, 0.2]).allSatisfy { near(picture.ink($0, 9), $1, within: 0.01) })
    #expect(try duration(row) == 2)
    #expect(try draw(row.replacing("forEach", with: "appear: 0, forEach"), at: 0.75).ink(75, 9) == 0)
  }

  @Test func aSequenceLastsAsLongAsItsScenes() throws {
    let scenes = """
      {type: sequence, scenes: [{duration: 0.7, content: {type: preset, name: spinner}}, {content: {\(Self.dot), \(Self.slide)}},
       {duration: 0.25, content: {\(Self.dot), \(Self.slide)}}]}
      """
    #expect(try near(duration(scenes), 2.95, within: 0.011))
    #expect(try draw(scenes, at: 1.7).extent { $0.green < 255 } == [50, 40, 70, 60])
    #expect(
      problems(preset("{type: sequence, scenes: [{content: {}}]}")).first?.message.contains("needs a 'duration'")
        == true)
  }

  @Test(arguments: [("cut", 0, 0), ("fade", 128, 128), ("push", 255, 0), ("cover", 255, 0)])
  func halfwayThroughATransition(transition: String, leftRed: Int, rightRed: Int) throws {
    let first = "{backgroundColor: '#F00', sublayers: [{frame: [60, 0, 9, 9], backgroundColor: black}]}"
    let picture = try draw(
      "{type: sequence, scenes: [{duration: 1, content: \(first)}, {duration: 1, transition: \(transition), content: {backgroundColor: '#00F'}}]}",
      at: 1.25)
    #expect(abs(picture[20, 50].red - leftRed) <= 1)
    #expect(abs(picture[80, 50].red - rightRed) <= 1)
    #expect((picture[14, 4] == Pixel(.black)) == (transition == "push"))
    #expect(picture.pixels.allSatisfy { $0.green == 0 })
  }
}
