import ReelGraphics
import ReelKernels

/// An image under any transform, through a tent filter that widens as the image shrinks.
final class ImageShader: Shader {
  /// The filter's radii are taken at fixed columns, so that they do not depend on where a run starts.
  private static let columnsPerFilter: Int = 64

  /// In pixels. An image that misses the pixel grid by less does so only through rounding, and is copied.
  private static let alignmentTolerance: Double = 1e-6

  /// In pixels: how far halving an image and then filtering it can spread a colour.
  private static let filterReach: Double = 4

  let isOpaque: Bool
  private let bitmap: Bitmap
  private let tint: Pixel
  private let positions: Plane<SIMD2<Int32>> = Plane(count: columnsPerFilter, filledWith: .zero)
  private let scratch: Bitmap = Bitmap(count: TentFilter.footprintArea, filledWith: .clear)

  /// From a pixel's index to the bitmap's indices.
  private let toBitmap: Transform

  /// Set where pixels and the bitmap's lie exactly on each other.
  private let shift: (x: Int, y: Int)?

  /// Whether each of the bitmap's pixels is a sharp square where it is drawn larger.
  private let keepsSquares: Bool
  private let upright: UprightResampler?

  init(_ image: Image, toUnit: Transform, tint: Color, bounds: PixelRect, kernels: any PixelKernels.Type) throws {
    let fromIndex: Transform = Transform(translation: Point(0.5, 0.5)).followed(by: toUnit)
    let pixels: ImagePixels = try image.source.pixels(for: Self.request(for: image, toUnit: toUnit, bounds: bounds))
    let toBitmap: Transform = fromIndex.followed(
      by: pixels.placement.followed(by: Transform(translation: Point(-0.5, -0.5))))
    keepsSquares = image.magnificationFilter == .nearest
    bitmap = pixels.bitmap
    self.toBitmap = toBitmap
    self.tint = Pixel(tint)
    isOpaque = pixels.isOpaque

    let offset = Point(toBitmap.x.constant.rounded(), toBitmap.y.constant.rounded())
    let isAligned: Bool =
      tint == .white
      && bounds.rect.corners.allSatisfy { (toBitmap.apply(to: $0) - $0 - offset).length < Self.alignmentTolerance }
    shift = isAligned ? (Int(saturating: offset.x), Int(saturating: offset.y)) : nil
    upright =
      isAligned || keepsSquares
      ? nil
      : UprightResampler(
        bitmap, toBitmap: toBitmap, radii: Self.footprint(of: toBitmap, at: .zero), bounds: bounds, kernels: kernels)
  }

  private static func request(for image: Image, toUnit: Transform, bounds: PixelRect) -> ImageRequest {
    let step: Point = footprint(
      of: Transform(translation: Point(0.5, 0.5)).followed(by: toUnit), at: bounds.rect.center)
    return ImageRequest(frame: image.frame, size: Size(1 / step.x, 1 / step.y), visible: toUnit.bounds(of: bounds.rect))
  }

  /// Holds every pixel of `bounds` that differs from the same image at another frame; nil if that is not known.
  static func changes(of image: Image, since frame: Int, toUnit: Transform, bounds: PixelRect) -> PixelRect? {
    let request: ImageRequest = request(for: image, toUnit: toUnit, bounds: bounds)
    guard toUnit.isAffine, let part = image.source.changes(since: frame, for: request) else { return nil }
    guard !part.isEmpty else { return .empty }
    let (across, down): (Double, Double) = (filterReach / request.size.width, filterReach / request.size.height)
    // The edge pixels go on beyond the image.
    let reached = Rect(
      minX: (part.minX > 0 ? part.minX : min(0, request.visible.minX)) - across,
      minY: (part.minY > 0 ? part.minY : min(0, request.visible.minY)) - down,
      maxX: (part.maxX < 1 ? part.maxX : max(1, request.visible.maxX)) + across,
      maxY: (part.maxY < 1 ? part.maxY : max(1, request.visible.maxY)) + down)
    return toUnit.source(of: reached).map { PixelRect(enclosing: $0).intersection(bounds) }
  }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) {
    if let shift {
      let source = PixelRect(columns: x + shift.x..<x + shift.x + row.count, rows: y + shift.y..<y + shift.y + 1)
      if source.intersection(bitmap.bounds) == source { return row.copy(from: bitmap.row(source.minY, source.columns)) }
    }
    if let upright { upright.shade(row, x: x, y: y) } else { filter(row, x: x, y: y) }
    guard tint != Pixel(red: 255, green: 255, blue: 255) else { return }
    for (index, pixel) in row.enumerated() {
      row[index] = Pixel(
        red: pixel.scaled(by: tint.red).red, green: pixel.scaled(by: tint.green).green,
        blue: pixel.scaled(by: tint.blue).blue, alpha: pixel.alpha)
    }
  }

  private func filter(_ row: Row<Pixel>, x: Int, y: Int) {
    let toBitmap: Transform = toBitmap
    let positions: Row<SIMD2<Int32>> = positions.elements
    for column in stride(from: x & -Self.columnsPerFilter, to: x + row.count, by: Self.columnsPerFilter) {
      let radii: Point = Self.footprint(of: toBitmap, at: Point(Double(column), Double(y)))
      let filter = TentFilter(bitmap, radii: radii, scratch: scratch)
      let part: Row<Pixel> = row.part(max(0, column - x)..<min(row.count, column + Self.columnsPerFilter - x))
      // In a loop of their own, the divisions do not hold up the loads.
      for index in 0..<part.count {
        positions[index] = TentFilter.fixed(toBitmap.apply(to: Point(Double(max(x, column) &+ index), Double(y))))
      }
      if keepsSquares { TentFilter.snap(positions.part(0..<part.count), whereMagnified: radii) }
      for index in 0..<part.count { part[index] = filter.pixel(at: positions[index]) }
    }
  }

  /// How far a step of one pixel can move along each axis of the transform's target.
  private static func footprint(of transform: Transform, at pixel: Point) -> Point {
    let here: Point = transform.apply(to: pixel)
    let across: Point = transform.apply(to: pixel + Point(1, 0)) - here
    let down: Point = transform.apply(to: pixel + Point(0, 1)) - here
    return Point(Point(across.x, down.x).length, Point(across.y, down.y).length)
  }
}
