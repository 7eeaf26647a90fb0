/// A rectangle of whole pixels. All empty rectangles are equal.
@usableFromInline
package struct PixelRect: Hashable, Sendable {
  /// The documented limits of a canvas: a common largest texture, and 160 MB of pixels.
  package static let longestSide: Int = 16_384
  private static let maxArea: Int = 40_000_000

  @usableFromInline package let columns: Range<Int>
  @usableFromInline package let rows: Range<Int>

  @inlinable package static var empty: PixelRect { PixelRect(width: 0, height: 0) }

  @inlinable package init(columns: Range<Int>, rows: Range<Int>) {
    let isEmpty: Bool = columns.isEmpty || rows.isEmpty
    self.columns = isEmpty ? 0..<0 : columns
    self.rows = isEmpty ? 0..<0 : rows
  }

  @inlinable package init(width: Int, height: Int) {
    self.init(columns: 0..<width, rows: 0..<height)
  }

  /// Every pixel that `rect` touches.
  @inlinable package init(enclosing rect: Rect) {
    guard !rect.isEmpty else {
      self.init(width: 0, height: 0)
      return
    }
    self.init(
      columns: Int(saturating: rect.minX.rounded(.down))..<Int(saturating: rect.maxX.rounded(.up)),
      rows: Int(saturating: rect.minY.rounded(.down))..<Int(saturating: rect.maxY.rounded(.up)))
  }

  @inlinable package var minX: Int { columns.lowerBound }
  @inlinable package var minY: Int { rows.lowerBound }
  @inlinable package var maxX: Int { columns.upperBound }
  @inlinable package var maxY: Int { rows.upperBound }
  @inlinable package var width: Int { maxX - minX }
  @inlinable package var height: Int { maxY - minY }
  @inlinable package var area: Int { width * height }
  @inlinable package var isEmpty: Bool { columns.isEmpty }

  @inlinable package var rect: Rect {
    Rect(minX: Double(minX), minY: Double(minY), maxX: Double(maxX), maxY: Double(maxY))
  }

  @inlinable @inline(__always) package func intersection(_ other: PixelRect) -> PixelRect {
    let (left, right): (Int, Int) = (max(minX, other.minX), min(maxX, other.maxX))
    let (top, bottom): (Int, Int) = (max(minY, other.minY), min(maxY, other.maxY))
    return left < right && top < bottom ? PixelRect(columns: left..<right, rows: top..<bottom) : .empty
  }

  @inlinable package func union(_ other: PixelRect) -> PixelRect {
    if isEmpty || other.isEmpty { return isEmpty ? other : self }
    return PixelRect(
      columns: min(minX, other.minX)..<max(maxX, other.maxX), rows: min(minY, other.minY)..<max(maxY, other.maxY))
  }

  @inlinable package func grown(by margin: Int) -> PixelRect {
    isEmpty ? self : PixelRect(columns: minX - margin..<maxX + margin, rows: minY - margin..<maxY + margin)
  }

  /// The rectangle cut into strips of `height` rows, from the top.
  @inlinable package func bands(ofHeight height: Int) -> [PixelRect] {
    stride(from: minY, to: maxY, by: height).map { PixelRect(columns: columns, rows: $0..<min($0 + height, maxY)) }
  }

  /// How a canvas of this size is past the limits, as the rest of a sentence; nil if it is not.
  package var excess: String? {
    guard max(width, height) > Self.longestSide || area > Self.maxArea else { return nil }
    let limit: String = max(width, height) > Self.longestSide ? "16,384 pixels a side" : "40 million pixels"
    return "is \(width) x \(height) pixels, more than the limit of \(limit)"
  }
}
