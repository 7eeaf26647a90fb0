import ReelAssets
import ReelGraphics
import ReelRaster
import Testing

@Suite(.timeLimit(.minutes(10))) struct FootageDamageTests {
  /// Each frame paints one more rectangle over the one before, or none.
  private struct Scribbles: Recording {
    let size = Size(150, 100)
    let isNoisy = false
    let hasRandomAccess = false
    let times = FrameTimes(count: 60, rate: FrameRate(frames: 10))
    let frames: [Bitmap]

    init(using random: inout SeededRandom) {
      let picture = Bitmap(PixelRect(width: 150, height: 100), filledWith: Pixel(bits: .max))
      frames = (0..<60).map { _ in
        let (x, y) = (random.integer(-10..<150), random.integer(-10..<100))
        let area = PixelRect(columns: x..<x + random.integer(0..<40), rows: y..<y + random.integer(0..<40))
        picture.fill(area.intersection(picture.bounds), with: Pixel(red: random.integer(0..<256), green: 0, blue: 90))
        return picture.cropped(to: picture.bounds)
      }
    }

    func layout(for wanted: Size) -> FrameLayout { FrameLayout(bounds: frames[0].bounds) }

    func entryPoint(for frame: Int) -> Int { 0 }

    func decoder(of wanted: [Int], in layout: FrameLayout) -> FrameDecoder {
      var rest = wanted[...]
      return { frames[rest.removeFirst()] }
    }
  }

  @Test(arguments: 0..<6) func theSpoolGivesEveryFrameBackAsItFillsAndMakesRoom(seed: Int) throws {
    var random = SeededRandom(seed)
    let recording = Scribbles(using: &random)
    let source = FootageSource(recording, spoolBudget: seed.isMultiple(of: 2) ? 1 : nil)
    var frame = 0
    for _ in 0..<300 {
      frame = (frame + 60 + random.integer(-9..<12)) % 60
      let shown = try source.pixels(for: ImageRequest(frame: frame, size: recording.size)).bitmap
      try #require(shown.pixels == recording.frames[frame].pixels)
    }
  }

  @Test(arguments: 0..<30) func paintingOnlyWhatChangedInAFrameChangesNoPixel(seed: Int) throws {
    var random = SeededRandom(seed)
    var retouching = Retouching()
    if seed.isMultiple(of: 3) { retouching.redactions = [.init(frames: 8...20, rect: Rect(size: Size(50, 40)))] }
    let source = retouching.applied(to: FootageSource(Scribbles(using: &random)))
    let canvas = PixelRect(width: 120, height: 90)
    let scale = random.pick([0.07, 0.2, 0.45, 1, 3.3])
    let shear = random.pick([0, 0, 0.6])
    let transform = Transform(
      x: .init(scale, shear * scale, 7), y: .init(-shear * scale, scale * random.pick([1, 2.5]), 9))
    func list(_ frame: Int) -> DisplayNode {
      let box = RoundedRect(Rect(size: source.size).grown(by: 20))
      return .fill(.box(box), with: .image(Image(source, frame: frame), in: Rect(size: source.size)))
        .transformed(by: transform)
    }
    let compositor = Compositor(canvas: canvas)
    let shown = try compositor.picture(of: list(0))
    var painted = 0
    for frame in 1..<30 {
      let patch = try compositor.patch(to: list(frame))
      shown.copy(from: patch)
      painted += patch.bounds.area
      let whole = try Compositor(canvas: canvas, shortcuts: []).picture(of: list(frame))
      try #require(shown.pixels == whole.pixels)
    }
    #expect(painted < 29 * canvas.area * 3 / 4)
  }
}
