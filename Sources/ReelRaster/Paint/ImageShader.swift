import ReelGraphics

/// An image under any transform, through a tent filter that widens as the image shrinks.
final class ImageShader: Shader {
  private typealias Channels = SIMD4<Float>

  /// The widest filter, in source pixels from its middle. Only perspective takes it past 2.
  private static let widestRadius: Double = 4

  let isOpaque: Bool
  private let bitmap: Bitmap
  private let tint: Channels

  /// From a pixel's index to the bitmap's indices.
  private let toBitmap: Transform

  /// Set where pixels and the bitmap's lie exactly on each other.
  private let shift: (x: Int, y: Int)?

  init(_ image: Image, toUnit: Transform, tint: Color, bounds: PixelRect) {
    let fromIndex: Transform = Transform(translation: Point(0.5, 0.5)).followed(by: toUnit)
    let step: Point = Self.footprint(of: fromIndex, at: bounds.rect.center)
    let (bitmap, extent): (Bitmap, Size) = image.source.bitmap(
      ofFrame: image.frame, wanted: Size(1 / step.x, 1 / step.y))
    let toBitmap: Transform = fromIndex.followed(
      by: Transform(unitSquareTo: Rect(origin: Point(-0.5, -0.5), size: extent)))
    (self.bitmap, self.toBitmap) = (bitmap, toBitmap)
    self.tint = Channels(Float(tint.red), Float(tint.green), Float(tint.blue), 1)
    isOpaque = image.source.isOpaque

    let offset = Point(toBitmap.x.constant.rounded(), toBitmap.y.constant.rounded())
    let isAligned: Bool =
      tint == .white && bounds.rect.corners.allSatisfy { (toBitmap.apply(to: $0) - $0 - offset).length < 1e-6 }
    shift = isAligned ? (Int(saturating: offset.x), Int(saturating: offset.y)) : nil
  }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) {
    if let shift {
      let source = PixelRect(columns: x + shift.x..<x + shift.x + row.count, rows: y + shift.y..<y + shift.y + 1)
      if source.intersection(bitmap.bounds) == source { return row.copy(from: bitmap.row(source.minY, source.columns)) }
    }
    let (toBitmap, tint, pixels): (Transform, Channels, Row<Pixel>) = (toBitmap, tint, bitmap.elements)
    let size: (width: Int, height: Int) = (bitmap.bounds.width, bitmap.bounds.height)
    var radii: Point = .zero
    for index in 0..<row.count {
      let pixel = Point(Double(x &+ index), Double(y))
      if index == 0 || (x &+ index) & 15 == 0 {
        // Taken at fixed columns, so that it does not depend on where the run starts.
        let step: Point = Self.footprint(of: toBitmap, at: Point(Double((x &+ index) & ~15), pixel.y))
        radii = Point(step.x.clamped(to: 1...Self.widestRadius), step.y.clamped(to: 1...Self.widestRadius))
      }
      let mean: Channels = Self.filter(pixels, size: size, around: toBitmap.apply(to: pixel), radii: radii) * tint
      row[index] = Pixel(
        bits: unsafeBitCast(
          SIMD4<UInt8>(truncatingIfNeeded: unsafeBitCast(mean + 0x1p23, to: SIMD4<UInt32>.self)), to: UInt32.self))
    }
  }

  /// How far a step of one pixel can move along each axis of the transform's target.
  private static func footprint(of transform: Transform, at pixel: Point) -> Point {
    let here: Point = transform.apply(to: pixel)
    let (across, down): (Point, Point) = (
      transform.apply(to: pixel + Point(1, 0)) - here, transform.apply(to: pixel + Point(0, 1)) - here
    )
    return Point(Point(across.x, down.x).length, Point(across.y, down.y).length)
  }

  @inline(__always) private static func filter(
    _ pixels: Row<Pixel>, size: (width: Int, height: Int), around point: Point, radii: Point
  ) -> Channels {
    let center = Point(
      point.x.clamped(to: 0...Double(size.width &- 1)), point.y.clamped(to: 0...Double(size.height &- 1)))
    let (left, right): (Int, Int) = (Int(max(0, center.x - radii.x + 1)), min(size.width &- 1, Int(center.x + radii.x)))
    let (top, bottom): (Int, Int) = (
      Int(max(0, center.y - radii.y + 1)), min(size.height &- 1, Int(center.y + radii.y))
    )
    var (sum, total): (Channels, Float) = (.zero, 0)
    var y: Int = top
    while y <= bottom {
      let rowWeight = Float(radii.y - abs(Double(y) - center.y))
      var x: Int = left
      while x <= right {
        let weight: Float = rowWeight * Float(radii.x - abs(Double(x) - center.x))
        let levels = SIMD4<UInt32>(
          truncatingIfNeeded: unsafeBitCast(pixels[y &* size.width &+ x], to: SIMD4<UInt8>.self))
        sum += (unsafeBitCast(levels | 0x4B00_0000, to: Channels.self) - 0x1p23) * weight
        total += weight
        x &+= 1
      }
      y &+= 1
    }
    return sum / total
  }
}
