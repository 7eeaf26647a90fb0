import ReelGraphics
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct TransitionTests {
  private static let list =
    "{backgroundColor: white, sublayers: [{tag: photo, frame: [10, 10, 20, 20], backgroundColor: red}]}"
  private static let detail =
    "{backgroundColor: blue, sublayers: [{frame: [50, 0, 50, 100], sublayers: [{tag: photo, frame: [0, 30, 40, 60], backgroundColor: red}]}]}"
  private static let pages =
    "pages: [{backgroundColor: red}, {id: b, type: gradient, colors: [blue, navy]}, {backgroundColor: black}]"

  private func morph(_ steps: String, _ keys: String = "", at time: Double) throws -> Bitmap {
    try draw("{type: morph, from: \(Self.list), to: \(Self.detail), progress: [\(steps)], \(keys)}", at: time)
  }

  private func red(in picture: Bitmap) -> [Int] { picture.extent { $0.red > 200 && $0.green < 60 && $0.blue < 60 } }

  @Test func aMorphRestsOnItsScenesExactly() throws {
    for (time, scene) in [(0.0, Self.list), (1, Self.detail), (3, Self.list)] {
      #expect(try worst(morph("{to: 1}, {at: 2, to: 0}", at: time), draw(scene)) == 0)
    }
  }

  @Test func theStandInRidesTheSpringOverAFade() throws {
    let picture = try morph("{to: 1}", at: 0.1)
    #expect(red(in: picture) == [33, 21, 63, 63])
    #expect(picture[2, 98].red == 113)
  }

  @Test func aPairHasItsOwnFramesStandInAndAnimations() throws {
    func halfway(_ pair: String) throws -> Bitmap {
      try morph("{to: 1, timing: linear}", "pairs: {photo: {\(pair)}}", at: 0.25)
    }
    #expect(try red(in: halfway("")) == [30, 20, 60, 60])
    #expect(try red(in: halfway("toFrame: [0, 0, 20, 20], fromCenter: [70, 70]")) == [30, 30, 50, 50])
    #expect(try halfway("standIn: {backgroundColor: lime}")[45, 40] == Pixel(red: 0, green: 255, blue: 0))
    #expect(
      try halfway("animations: [{keyPath: backgroundColor, from: black, to: lime}]")[45, 40]
        == Pixel(red: 0, green: 128, blue: 0))
  }

  @Test(arguments: [
    ("drag: 0.1", 12, 10), ("drag: 0.4", 18, 50), ("drag: 0.4, cancel: true", 18, 10), ("drag: 2", 46, 50),
    ("drag: 2, cap: 0.5", 30, 50), ("drag: 0.4, threshold: 0.5", 18, 10),
  ])
  func aDragFinishesOrReturns(step: String, midway: Int, end: Int) throws {
    #expect(try red(in: morph("{\(step)}", at: 0.5))[0] == midway)
    #expect(try red(in: morph("{\(step)}", at: 2))[0] == end)
  }

  @Test func theRestOfADragTakesItsShareOfTheDuration() throws {
    // 0.5 is left, of 0.5 s, at half speed: halfway through at 0.25 s.
    #expect(try red(in: morph("{drag: 0.5}", "completionSpeed: 0.5", at: 1.25))[0] == 40)
    #expect(try worst(morph("{drag: 0.5}", "finger: true", at: 0.5), morph("{drag: 0.5}", at: 0.5)) > 30)
  }

  @Test(arguments: ["slide", "parallax", "cube"], [1, 1.37]) func pagesRestExactlyAndMeetWithoutASeam(
    effect: String, scale: Double
  ) throws {
    let pager =
      "{type: pager, effect: \(effect), \(Self.pages), value: 2, progress: [{to: 0, duration: 2, timing: linear}]}"
    let loaded = try load(preset(pager, "background: lime\nscale: \(scale)"))
    #expect(
      try worst(
        loaded.picture(at: 1), load(preset("{type: gradient, colors: [blue, navy]}", "scale: \(scale)")).picture(at: 0))
        == 0)
    for time in [0.013, 0.31, 0.5, 1.777] {
      #expect(loaded.picture(at: time).pixels(inRow: 50)[10..<90].allSatisfy { $0.green == 0 })
    }
  }

  @Test func theCubeDarkensAndRecedes() throws {
    let picture = try draw("{type: pager, effect: cube, \(Self.pages), value: 0.5}")
    #expect(picture[25, 50] == Pixel(red: 178, green: 0, blue: 0))
    #expect(picture[2, 4].green == 255)
    #expect(picture[48, 4].green == 0)
  }

  @Test func aGalleryReturnsToTheCurrentThumbnail() throws {
    let pages = "pages: [{backgroundColor: black}, {backgroundColor: blue}, {backgroundColor: red}]"
    let gallery =
      "{type: gallery, \(pages), strip: [0, 40, 50, 20], spacing: 0, thumbnailRadius: 0, timing: linear, duration: 1, progress: [{present: 0}, {to: 2}, {dismiss: true}]}"
    #expect(try red(in: draw(gallery, at: 0)) == [40, 40, 60, 60])
    #expect(try worst(draw(gallery, at: 1), draw("{backgroundColor: black}")) == 0)
    #expect(try red(in: draw(gallery, at: 2.5)) == [15, 20, 75, 80])
    #expect(try red(in: draw(gallery, at: 3)) == [30, 40, 50, 60])
  }

  @Test func tabsSlideFromTheirSideAndPlayTheirIcon() throws {
    let icon = "{backgroundColor: black, animations: [{keyPath: transform.scale, from: 0, to: 1, duration: 1}]}"
    let tabs =
      "tabs: [{content: {backgroundColor: red}}, {content: {backgroundColor: lime}}, {content: {backgroundColor: blue}, icon: \(icon)}]"
    func picture(at time: Double) throws -> Bitmap {
      try draw(
        "{type: tabs, \(tabs), barHeight: 40, iconSize: 20, timing: linear, duration: 1, progress: [{to: 2}, {at: 2, to: 0}]}",
        size: (120, 100), at: time)
    }
    #expect(try [red(in: picture(at: 0.25)), red(in: picture(at: 2.25))] == [[0, 0, 90, 60], [0, 0, 30, 60]])
    #expect(try picture(at: 0.5).extent { $0.green == 255 && $0.red == 0 } == [0, 0, 0, 0])
    #expect(
      try picture(at: 0.5).cropped(to: PixelRect(columns: 0..<120, rows: 62..<100)).extent { $0.red < 200 } == [
        95, 74, 105, 84,
      ])
    #expect(try picture(at: 1.5)[100, 79] == Pixel(red: 0, green: 122, blue: 255))
  }

  @Test(arguments: [
    ("type: morph\n  from: {}\n  to: {tag: a}", "no partner"),
    ("type: morph\n  to: {tag: a}\n  from: {tag: a, sublayers: [{tag: a}]}", "twice"),
    ("type: pager\n  pages: [{}, {}]\n  progress: [{to: 2}]", "from 0 to 1"),
    ("type: pager\n  pages: [{id: home}]\n  value: hom", "'home'"),
    ("type: tabs\n  tabs: [{}]\n  progress: [{to: 1}]", "no tab 1"),
    ("type: gallery\n  pages: [{}]\n  progress: [{dismiss: true}]", "nothing is open"),
  ])
  func mistakesAreReportedAtTheirLine(layer: String, words: String) {
    let found = problems("size: [9, 9]\nlayers:\n- \(layer)\n")
    #expect(found.map(\.location?.line) == [5])
    #expect(found.first?.message.contains(words) == true)
  }

  @Test(arguments: [
    "{animations: [{keyPath: position.y, by: -60}], sublayers: [{tag: photo, frame: [10, 70, 20, 20], backgroundColor: red}]}",
    "{type: pager, pages: [{}, \(list)], progress: [{to: 1}]}",
  ])
  func aStandInStartsWhereItsLayerIsShown(scene: String) throws {
    let morph =
      "{type: morph, from: {sublayers: [\(scene)]}, to: \(Self.detail), progress: [{at: 2, to: 1, timing: linear}]}"
    #expect(try red(in: draw(morph, at: 2)) == [10, 10, 30, 30])
    #expect(try red(in: draw(morph, at: 2.25)) == [30, 20, 60, 60])
  }

  @Test(arguments: [0, 1, 3]) func interruptedTabsStayEdgeToEdge(last: Int) throws {
    let tabs = ["red", "maroon", "blue", "navy"].map { "{content: {backgroundColor: \($0)}}" }.joined(separator: ", ")
    let layer = "{type: tabs, tabs: [\(tabs)], barHeight: 0, progress: [{to: 2}, {at: 0.1, to: \(last)}]}"
    #expect(try worst(draw(layer, at: 0.0999), draw(layer, at: 0.1)) == 0)
    for time in [0.11, 0.15, 0.25, 0.4] {
      #expect(try draw(layer, at: time).pixels(inRow: 50).allSatisfy { $0.green == 0 })
    }
    #expect(try worst(draw(layer, at: 1), draw("{type: tabs, tabs: [\(tabs)], barHeight: 0, value: \(last)}")) == 0)
  }

  @Test(arguments: 0..<12) func tabsTappedInAnyHasteLeaveNoGapAndNoTrace(seed: Int) throws {
    var random = SeededRandom(seed)
    let tabs = (1...5).map { "{content: {backgroundColor: '#\($0)00'}}" }.joined(separator: ", ")
    let taps = (0..<4).map { "{at: \(Double($0) * 0.1 + random.number(0...0.09)), to: \(random.integer(0..<5))}" }
    let steps = taps + ["{at: 0.45, to: 4}", "{at: 2, to: 1, timing: linear}"]
    let loaded = try load(
      preset("{type: tabs, tabs: [\(tabs)], barHeight: 0, progress: [\(steps.joined(separator: ", "))]}"))
    for step in 0..<20 { #expect(loaded.picture(at: Double(step) / 25).pixels(inRow: 50).allSatisfy { $0.green == 0 }) }
    #expect(Set(loaded.picture(at: 2.25).pixels(inRow: 50).map(\.red)) == [0x22, 0x55])
  }

  @Test func aHeldStandInFollowsItsLayersOwnTransform() throws {
    let slide = "animations: [{keyPath: transform.translate.x, to: 40, duration: 1}]"
    let from = "{sublayers: [{tag: photo, frame: [10, 10, 20, 20], backgroundColor: red, \(slide)}]}"
    let morph = "{type: morph, from: \(from), to: \(Self.detail), value: 0.5}"
    #expect(try [0, 1].map { try red(in: draw(morph, at: $0))[0] } == [30, 50])
  }

  /// It finishes only because a step that is added early does not rework all later ones.
  @Test func tabStepsMayBeListedInAnyOrder() throws {
    let steps = (0..<6000).reversed().map { "{at: \($0), to: \($0 % 2)}" }.joined(separator: ", ")
    let tabs = "tabs: [{content: {backgroundColor: red}}, {content: {backgroundColor: blue}}]"
    let loaded = try load(preset("{type: tabs, \(tabs), barHeight: 0, progress: [\(steps)]}"))
    #expect([2.9, 3.9].map { loaded.picture(at: $0)[50, 50].red } == [255, 0])
  }
}

extension Bitmap {
  /// A copy, since a `Row` must not outlive its bitmap.
  fileprivate func pixels(inRow y: Int) -> [Pixel] { withExtendedLifetime(self) { Array(row(y)) } }
}
