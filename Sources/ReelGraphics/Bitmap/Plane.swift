/// A rectangle of elements in memory.
///
/// A plane is shared, not copied. One task at a time may write to a row, and none once the plane has been handed on.
@usableFromInline
package final class Plane<Element: BitwiseCopyable>: @unchecked Sendable {
  @usableFromInline package internal(set) var bounds: PixelRect
  @usableFromInline var storage: UnsafeMutablePointer<Element>
  @usableFromInline var capacity: Int

  /// Of a finished bitmap: whoever drew it has looked while the pixels were at hand. It lasts through `copy` where it stays true.
  @usableFromInline package var isKnownOpaque: Bool = false

  /// A plane whose elements must be written before they are read.
  @inlinable package init(unfilled bounds: PixelRect) {
    self.bounds = bounds
    capacity = bounds.area
    storage = .allocate(capacity: capacity)
  }

  @inlinable package convenience init(_ bounds: PixelRect, filledWith value: Element) {
    self.init(unfilled: bounds)
    elements.fill(with: value)
  }

  /// A plane of one row, for use as a table.
  @inlinable package convenience init(count: Int, filledWith value: Element) {
    self.init(PixelRect(width: count, height: 1), filledWith: value)
  }

  @inlinable deinit { storage.deallocate() }

  /// All rows, from the top, as one.
  @inlinable package var elements: Row<Element> { Row(base: storage, count: bounds.area) }

  @inlinable package subscript(x: Int, y: Int) -> Element {
    get { row(y, x..<x + 1)[0] }
    set { row(y, x..<x + 1)[0] = newValue }
  }

  @inlinable package func row(_ y: Int) -> Row<Element> {
    precondition(bounds.rows.contains(y))
    let width: Int = bounds.maxX &- bounds.minX
    return Row(base: storage + (y &- bounds.minY) &* width, count: width)
  }

  @inlinable package func row(_ y: Int, _ columns: Range<Int>) -> Row<Element> {
    row(y).part(columns.lowerBound &- bounds.minX..<columns.upperBound &- bounds.minX)
  }

  /// Gives the plane new bounds and leaves it unfilled. Memory is allocated only to grow.
  @inlinable package func reuse(for bounds: PixelRect) {
    self.bounds = bounds
    isKnownOpaque = false
    guard bounds.area > capacity else { return }
    let larger = Plane(unfilled: bounds)
    swap(&storage, &larger.storage)
    capacity = larger.capacity
  }

  /// Takes from `source` whatever the two planes share of `area`.
  @inlinable package func copy(from source: Plane, in area: PixelRect? = nil) {
    let shared: PixelRect = (area ?? bounds).intersection(bounds).intersection(source.bounds)
    if isKnownOpaque, !source.isKnownOpaque { isKnownOpaque = false }
    for y in shared.rows { row(y, shared.columns).copy(from: source.row(y, shared.columns)) }
  }

  @inlinable package func fill(_ area: PixelRect, with value: Element) {
    for y in area.rows { row(y, area.columns).fill(with: value) }
  }

  /// A copy of a part of the plane, at the same place.
  @inlinable package func cropped(to area: PixelRect) -> Plane {
    let part = Plane(unfilled: area.intersection(bounds))
    part.isKnownOpaque = isKnownOpaque
    part.copy(from: self)
    return part
  }
}

extension Plane where Element: Equatable {
  /// The smallest rectangle around the elements of `patch` that differ from this plane's.
  @inlinable package func areaOfDifference(from patch: Plane) -> PixelRect {
    let area: PixelRect = patch.bounds
    return area.rows.reduce(.empty) { found, y in
      let range: Range<Int> = row(y, area.columns).rangeOfDifference(from: patch.row(y))
      return found.union(
        PixelRect(columns: area.minX + range.lowerBound..<area.minX + range.upperBound, rows: y..<y + 1))
    }
  }

  /// The squares of a grid from the origin in which `patch` differs from this plane, in reading order.
  @inlinable package func cells(ofSide side: Int, changedBy patch: Plane) -> [PixelRect] {
    let area: PixelRect = patch.bounds
    return stride(from: area.minY / side * side, to: area.maxY, by: side).flatMap { top in
      var isChanged: [Bool] = Array(repeating: false, count: (area.maxX + side - 1) / side)
      for y in (top..<top + side).clamped(to: area.rows) {
        let span: Range<Int> = row(y, area.columns).rangeOfDifference(from: patch.row(y))
        guard !span.isEmpty else { continue }
        for index in (area.minX + span.lowerBound) / side...(area.minX + span.upperBound - 1) / side
        where !isChanged[index] {
          let columns: Range<Int> = (index * side..<(index + 1) * side).clamped(to: area.columns)
          isChanged[index] = !row(y, columns).hasSameBytes(as: patch.row(y, columns))
        }
      }
      return isChanged.indices.filter { isChanged[$0] }.map {
        PixelRect(columns: $0 * side..<($0 + 1) * side, rows: top..<top + side).intersection(bounds)
      }
    }
  }
}

/// Premultiplied pixels, at their place on a canvas.
@usableFromInline
package typealias Bitmap = Plane<Pixel>

extension Plane where Element == Pixel {
  @inlinable package var isOpaque: Bool { isKnownOpaque || elements.isOpaque }
}

extension Row where Element == Pixel {
  @inlinable package var isOpaque: Bool {
    var common: UInt32 = .max
    for index in 0..<count { common &= self[index].bits }
    return Pixel(bits: common).isOpaque
  }
}
