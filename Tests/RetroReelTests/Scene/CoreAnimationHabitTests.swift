import ReelDescription
import ReelGraphics
import ReelSchema
import Testing

/// What people who know Core Animation write, and expect to see.
@Suite(.timeLimit(.minutes(10))) struct CoreAnimationHabitTests {
  private let stroked = "type: shape, fillColor: none, strokeColor: black"

  @Test(arguments: ["start: 270, end: 990", "start: 990, end: 270, clockwise: false"])
  func halfOfAnArcOfTwoTurnsIsACircle(angles: String) throws {
    let arc = try draw("{\(stroked), lineWidth: 4, strokeEnd: 0.5, path: [{arc: [50, 50], radius: 40, \(angles)}]}")
    #expect(near(arc.totalInk, 2 * .pi * 40 * 4, within: 5))
  }

  @Test func aDashIsJoinedAcrossTheStartOfAClosedPath() throws {
    let square = "\(stroked), lineWidth: 12, lineDashPhase: 10, path: M20 20H80V80H20"
    #expect(try draw("{\(square)Z, lineDashPattern: [20, 10]}").ink(16, 16) == 1)
    #expect(try draw("{\(square)Z, lineDashPattern: [999, 10]}").ink(16, 16) == 1)
    #expect(try draw("{\(square)V20, lineDashPattern: [20, 10]}").ink(16, 16) == 0)
  }

  @Test(arguments: [
    (".darkGray", 0x555555), (".lightGray", 0xAAAAAA), (".green", 0x00FF00), (".orange", 0xFF8000),
    (".brown", 0x996633), (".purple", 0x800080), ("green", 0x008000), ("darkGray", 0xA9A9A9),
  ])
  func aDotChoosesUIKitsColor(name: String, hex: UInt32) throws {
    #expect(try draw("{backgroundColor: \(name)}")[0, 0] == Pixel(Color(hex: hex)))
  }

  @Test(arguments: [
    ("transform.scale.xy, to: 0.5", "transform.scale, to: 0.5"),
    ("shadowOffset.height, to: 20", "shadowOffset, to: [0, 20]"),
    ("anchorPoint.x, to: 0", "anchorPoint, to: [0, 0.5]"), ("bounds.width, to: 9", "bounds.size.width, to: 9"),
    ("hidden, values: [true, true]", "opacity, values: [0, 0]"),
    ("transform.rotate, to: pi/2", "transform.rotate, to: 90"),
    ("transform.rotate, to: -3 * .pi / 4", "transform.rotate, to: -135"),
    ("transform.rotate, to: CGFloat.pi * 0.5", "transform.rotate, to: 90"),
    ("transform.rotate, to: 1.5pi", "transform.rotate, to: 270"),
    ("position.x, to: 80, timing: spring", "position.x, to: 80, timing: {spring: {bounce: 0}}"),
    ("position.x, to: 80, timing: snappy", "position.x, to: 80, timing: {spring: {bounce: 0.15}}"),
    ("position.x, to: 80, timing: .bouncy", "position.x, to: 80, timing: {spring: {bounce: 0.3}}"),
  ])
  func aFurtherSpellingMeansTheSame(said: String, meant: String) throws {
    let pictures = try [said, meant, "opacity, to: 1"].map {
      let box = "frame: [30, 40, 40, 20], backgroundColor: red, shadowOpacity: 1"
      return try draw("{\(box), animations: [{keyPath: \($0), duration: 1}]}", at: 0.4).pixels
    }
    #expect(pictures[0] == pictures[1])
    #expect(pictures[0] != pictures[2])
  }

  @Test(arguments: ["pi/0", "pi/", "pi pi", "pi+1", "api"]) func aBrokenAngleIsRefused(angle: String) {
    #expect(problems(preset("{transform: {rotate: \(angle)}}")).map(\.severity) == [.error])
  }

  @Test func aBarsBorderColorMovesFromWhatItShows() throws {
    let bar = "type: retroBar, borderWidth: 12, innerShadow: false"
    let moving = "{\(bar), animations: [{keyPath: borderColor, to: blue, duration: 1}]}"
    #expect(try worst(draw(moving), draw("{\(bar)}")) == 0)
    #expect(try draw(moving, at: 1)[50, 2] == Pixel(red: 0, green: 0, blue: 255))
  }

  @Test(arguments: [
    "type: preset, name: classic, set: {size: [20, 20], layers: [{frame: [0, 0, 60, 20], backgroundColor: black}]}",
    "type: pager, pages: [{}, {backgroundColor: black}]",
    "type: gallery, strip: [0, 0, 20, 20], pages: [{}, {backgroundColor: black}]",
  ])
  func aComponentClipsUnlessItIsToldNotTo(layer: String) throws {
    #expect(try draw("{\(layer), frame: [0, 0, 20, 20]}").ink(38, 10) == 0)
    #expect(try draw("{\(layer), frame: [0, 0, 20, 20], masksToBounds: false}").ink(38, 10) == 1)
  }

  @Test(arguments: [0.5, 0.37, 1.5]) func whatFillsTheCanvasCoversEveryPixel(scale: Double) throws {
    let filled = try load(preset("{backgroundColor: black}", size: (393, 853), "scale: \(scale)"))
    #expect(filled.picture(at: 0).pixels.allSatisfy { $0.isOpaque })
  }

  @Test(
    arguments: [
      "type: pager, effect: slide, pages: [$a, $a]", "type: pager, effect: parallax, pages: [$a, $a]",
      "type: pager, effect: parallax, parallax: 1, pages: [$a, $a]",
      "type: pager, effect: parallax, parallax: 0.02, pages: [$a, $a]",
      "type: tabs, barColor: black, barHeight: 7.3, separatorColor: none, tabs: [{content: $a}, {content: $a}]",
    ], [1, 0.5, 1.37])
  func noBackgroundShowsBetweenAComponentsParts(component: String, scale: Double) throws {
    let keys = "scale: \(scale)\nfps: 40\nvars: {a: {backgroundColor: black}}"
    let steps = "progress: [{to: 1, duration: 1}, {to: 0, duration: 1, timing: linear}]"
    let frames = try load(preset("{\(component), \(steps)}", size: (100, 20), keys)).pictures
    #expect(frames.joined().allSatisfy { $0.alpha >= 254 })
  }

  @Test(arguments: [
    ("{keyPath: opacity, from: 0, to: 1, at: 1}", true), ("{keyPath: transform.scale, values: [0, 1.1], at: 1}", true),
    ("{keyPath: position.x, from: -50, at: 1}", true), ("{at: 1, group: [{keyPath: opacity, from: 0, to: 1}]}", true),
    ("{keyPath: opacity, from: 0, to: 1, at: 1, fillMode: both}", false), ("{keyPath: opacity, from: 0, to: 1}", false),
    ("{keyPath: opacity, from: 1, to: 0, at: 1}", false),
    ("{keyPath: opacity, to: 0}, {keyPath: opacity, from: 0, to: 1, at: 1}", false),
    ("{keyPath: opacity, from: 0, to: 1, at: 1, repeatCount: forever}", false),
  ])
  func aLateEntranceGetsANote(animations: String, isNoted: Bool) {
    let found = problems(preset("{animations: [\(animations)]}"))
    #expect(found.map { $0.severity == .note && $0.message.contains("fillMode: both") } == (isNoted ? [true] : []))
  }

  @Test func aNumberWithThousandsIsToBeQuoted() {
    let message = problems(preset("{type: text, text: 12,480}")).first?.message ?? ""
    #expect(message.contains(#"in quotes, as in "12,480""#))
    #expect(!message.contains("12.480"))
  }

  @Test func anUnknownKeyGetsTheNearestFewOfItsType() throws {
    let message = try #require(problems(preset("{type: gradient, colors: [red], ramp: 1}")).first).message
    let named = message.split(separator: "the nearest are ")[1].split(separator: ", ")
    #expect(named.count == 5 && named[0] == "kind")
  }
}
