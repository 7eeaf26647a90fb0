import ReelDescription
import ReelGraphics
import ReelKernels
import ReelScene
import Testing

@testable import ReelRaster

/// Small shapes, glyphs and upright images each have a quicker way than the general one.
@Suite(.timeLimit(.minutes(10))) struct StampTests {
  private static let canvas = PixelRect(width: 120, height: 40)

  private func exactLevels(of shape: Shape, under transform: Transform) -> [Int] {
    let levels = Plane<UInt8>(Self.canvas, filledWith: 0)
    PlacedShape(shape: shape, transform: transform, area: Self.canvas).scanConverted().forEachRun(in: Self.canvas) {
      y, columns, run in
      for x in columns { levels[x, y] = run?[x - columns.lowerBound] ?? 255 }
    }
    return withExtendedLifetime(levels) { levels.elements.map(Int.init) }
  }

  private func drawnLevels(of shape: Shape, under transform: Transform) throws -> [Int] {
    try Compositor(canvas: Self.canvas).picture(
      of: DisplayNode.fill(shape, with: .color(.black)).transformed(by: transform)
    ).pixels.map(\.alpha)
  }

  @Test(arguments: 0..<40) func aSmallShapeIsItsExactCoverageAtTheNearestPlace(seed: Int) throws {
    var random = SeededRandom(seed)
    let box = RoundedRect(Rect(size: Size(random.number(2...20), random.number(2...20))), radius: random.number(1...9))
    let shape = random.pick([Shape.box(box), .border(box, width: 1.5), .stroke(box.path, StrokeStyle())])
    let place = Point(random.number(-5...110), random.number(-5...30))
    let snapped = Point((place.x * 32).rounded() / 32, (place.y * 32).rounded() / 32)
    for (at, tolerance) in [(snapped, 1), (place, 8)] {
      let pairs = try zip(
        drawnLevels(of: shape, under: Transform(translation: at)),
        exactLevels(of: shape, under: Transform(translation: at)))
      #expect(pairs.allSatisfy { abs($0 - $1) <= tolerance })
    }
  }

  @Test(arguments: [2000, 1e9, 1e300]) func aGlyphOfAnyWidthCostsOnlyWhatIsSeen(width: Double) throws {
    let bar = Glyph(outline: Path(polygon: Rect(size: Size(width, 10)).corners))
    let run = Shape.glyphs(GlyphRun([PlacedGlyph(bar, at: Point(20, 5), scale: 1)]))
    #expect(try drawnLevels(of: run, under: .identity).reduce(0, +) == 100 * 10 * 255)
  }

  @Test func glyphsThatMeetInsideAPixelLeaveNoSeam() throws {
    let block = Glyph(outline: Path(polygon: Rect(size: Size(1, 1)).corners))
    let run = Shape.glyphs(GlyphRun((0..<9).map { PlacedGlyph(block, at: Point(10.25 * Double($0), 0), scale: 10.25) }))
    let transform = Transform(translation: Point(3.5, 7.75))
    #expect(
      try zip(drawnLevels(of: run, under: transform), exactLevels(of: run, under: transform)).allSatisfy {
        abs($0 - $1) <= 1
      })
  }

  @Test(arguments: 0..<40) func anUprightImageIsTheTentFiltersPixels(seed: Int) throws {
    var random = SeededRandom(seed)
    let bitmap = Bitmap(unfilled: PixelRect(width: random.integer(1..<60), height: random.integer(1..<30)))
    for index in bitmap.elements.indices {
      bitmap.elements[index] = Pixel(bits: UInt32(truncatingIfNeeded: random.next())).premultiplied
    }
    let radii = Point(random.number(0.2...2), random.number(0.2...2))
    let toBitmap = Transform(
      x: .init(radii.x * random.pick([1, -1]), 0, random.number(-9...40)), y: .init(0, radii.y, random.number(-9...9)))
    let resampler = try #require(
      UprightResampler(bitmap, toBitmap: toBitmap, radii: radii, bounds: Self.canvas, kernels: ScalarKernels.self))
    let (scratch, result) = (Bitmap(count: TentFilter.footprintArea, filledWith: .clear), Bitmap(unfilled: Self.canvas))
    let filter = TentFilter(bitmap, radii: radii, scratch: scratch)
    for y in Self.canvas.rows {
      let columns = random.integer(0..<60)..<random.integer(60..<121)
      resampler.shade(result.row(y, columns), x: columns.lowerBound, y: y)
      try #require(
        columns.allSatisfy {
          result[$0, y] == filter.pixel(at: TentFilter.fixed(toBitmap.apply(to: Point(Double($0), Double(y)))))
        })
    }
    withExtendedLifetime(scratch) {}
  }
}
