import ReelDescription
import ReelGraphics
import ReelRaster
import ReelScene
import Synchronization
import Testing

/// No way of saving work may change a pixel.
@Suite(.timeLimit(.minutes(10))) struct ShortcutTests {
  @Test(arguments: 0..<120) func shortcutsAndFrameOrderChangeNoPixel(seed: Int) throws {
    var scenes = RandomScene(seed: seed)
    try expectPlainPictures(of: scenes.text(), seed: seed)
  }

  @Test(arguments: RandomScene.Content.allCases, 0..<3)
  func norDoTheyForOneLayerAlone(content: RandomScene.Content, seed: Int) throws {
    var scenes = RandomScene(seed: seed)
    try expectPlainPictures(of: scenes.text(moving: content), seed: seed)
  }

  @Test(arguments: 0..<20) func norForALongList(seed: Int) throws {
    var scenes = RandomScene(seed: seed)
    try expectPlainPictures(of: scenes.textOfLongList(), seed: seed)
  }

  @Test(arguments: 0..<8) func norForDotsThatSlide(seed: Int) throws {
    try expectPlainPictures(of: dots(count: 40, seed: seed), seed: seed)
  }

  /// A plain rectangle among them, though it cannot be seen, makes each dot a drawable of its own.
  @Test(arguments: 0..<8) func dotsLookAlikeTogetherAndAlone(seed: Int) throws {
    let together = try load(dots(count: 12, seed: seed))
    let alone = try load(dots(count: 12, seed: seed, behind: ["{frame: [0, 0, 9, 9], backgroundColor: white}"]))
    for time in [0, 0.33, 0.9] {
      #expect(together.picture(at: time).areaOfDifference(from: alone.picture(at: time)) == .empty)
    }
    #expect(together.picture(at: 0).areaOfDifference(from: together.picture(at: 0.33)) != .empty)
  }

  private func dots(count: Int, seed: Int, behind: [String] = []) -> String {
    var random = SeededRandom(seed)
    func number() -> Double { Double(random.integer(-100..<700)) / 9 }
    let dots = (0..<count).map { _ in
      let key = random.pick(["position", "transform.translation"]) + random.pick(["", ".x", ".y"])
      func value() -> String { key.hasSuffix("n") ? "[\(number()), \(number())]" : "\(number())" }
      let ends = random.pick(["from: \(value())", "to: \(value())", "from: \(value()), to: \(value())"])
      let timing = random.pick(["linear", "easeInEaseOut", "spring"])
      let course = random.pick(["fillMode: removed", "fillMode: both", "autoreverses: true", "repeatCount: 2.5"])
      let paint = random.pick(["red", "'#00F8'", "black"])
      return """
        {frame: [\(number()), \(number()), 11, 7], cornerRadius: 3, backgroundColor: \(paint), \
        transform: {translate: [\(random.pick([0, 2.3])), 0]}, animations: [{keyPath: \(key), \(ends), \
        at: \(random.pick([0, 0.25])), duration: 0.4, timing: \(timing), \(course)}]}
        """
    }
    return """
      {size: [70, 60], scale: 1.5, fps: 8, duration: 1, background: white,
      layers: [\((behind + dots).joined(separator: ", "))]}
      """
  }

  private func expectPlainPictures(of text: String, seed: Int) throws {
    var random = SeededRandom(seed)
    let preset = try load(text)
    let lists = (0..<preset.clock.frameCount).map { preset.scene.displayList(at: preset.clock.time(of: $0)) }
    let plainScene = preset.scene.withoutShortcuts
    let plain = try lists.indices.map { frame in
      try Compositor(canvas: preset.scene.canvas, shortcuts: [], cacheLimit: 0)
        .picture(of: plainScene.displayList(at: preset.clock.time(of: frame)))
    }
    // Under the last limit, some frames are banded and others keep only their smaller parts.
    let ways: [(Compositor.Shortcuts, Int?)] = [
      (.all, nil), (.all.subtracting(.caching), nil), (.all.subtracting(.damage), nil), ([.damage], nil),
      (.all, random.integer(0..<100_000)),
    ]
    for (shortcuts, limit) in ways {
      let compositor = Compositor(canvas: preset.scene.canvas, shortcuts: shortcuts, cacheLimit: limit)
      let canvas = Bitmap(preset.scene.canvas, filledWith: Pixel(bits: 0xDEAD_BEEF))
      for frame in Array(lists.indices) + lists.indices.shuffled(using: &random) {
        canvas.copy(from: try compositor.patch(to: lists[frame]))
        try #require(canvas.areaOfDifference(from: plain[frame]) == .empty, "frame \(frame) with \(shortcuts)")
      }
    }
  }

  @Test(arguments: 100..<106, ["raw", "gif"]) func theNumberOfWorkersChangesNoByte(seed: Int, format: String)
    async throws
  {
    var scenes = RandomScene(seed: seed)
    let text = scenes.text()
    #expect(try await export(text, as: format, "--fps 50 --jobs 1") == export(text, as: format, "--fps 50 --jobs 5"))
  }

  @Test func onlyWhatMovesIsPaintedAgain() throws {
    let preset = try load(slidingDot())
    let compositor = Compositor(canvas: preset.scene.canvas)
    compositor.skip(to: preset.scene.displayList(at: 1))
    #expect(try compositor.patch(to: preset.scene.displayList(at: 2)).bounds.columns == 55..<120)
    #expect(try compositor.patch(to: preset.scene.displayList(at: 3)).bounds == .empty)
  }

  /// The large image's tables take about 130 KB, and the small one's 5 KB.
  @Test(arguments: [(1_000_000, 1, 1), (50_000, 3, 1), (0, 3, 3)])
  func pastTheCacheLimitLargePartsAreMadeAgain(limit: Int, largeCount: Int, smallCount: Int) throws {
    let (large, small) = (CountedImage(), CountedImage())
    let list = DisplayNode.group(
      [(large, 750.0), (small, 4)].map { image, side in
        let frame = Rect(size: Size(side, side))
        return .fill(.box(RoundedRect(frame)), with: .image(Image(image), in: frame))
      })
    let compositor = Compositor(
      canvas: PixelRect(width: 750, height: 750), shortcuts: .all.subtracting(.occlusion), cacheLimit: limit)
    for _ in 0..<3 { _ = try compositor.picture(of: list) }
    #expect([large, small].map { $0.requests.load(ordering: .relaxed) } == [largeCount, smallCount])
  }

  private final class CountedImage: ImageSource {
    let size = Size(1, 1)
    let requests = Atomic(0)

    func pixels(for request: ImageRequest) -> ImagePixels {
      requests.add(1, ordering: .relaxed)
      return ImagePixels(Bitmap(count: 1, filledWith: .clear))
    }
  }
}
