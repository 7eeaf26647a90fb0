import ReelGraphics

/// Finds where each small picture of a screen differs from the last one that counted, by more than a codec's noise or a caret.
package struct ChangeDetector {
  package struct Change {
    package let area: PixelRect

    /// Whether the area looked like this a short while ago.
    package let isRepeat: Bool
  }

  /// Noise peaks at about 8 levels, and at worst at 25 in a pixel or two. A keystroke has over 100.
  private static let strongLevel: Int = 24

  /// In a window of 8 x 8, a keystroke changes 14 pixels or more. A caret and a scroll indicator are at most 2 wide.
  private static let minStrongPixels: Int = 10
  private static let minStrongColumns: Int = 3

  /// A fade or a highlight is faint, but unlike noise it fills nearly the whole window.
  private static let faintLevel: Int = 10
  private static let minFaintPixels: Int = 56

  private static let windowSide: Int = 8

  /// Windows overlap, so that no change is split among too many of them.
  private static let windowStep: Int = 2

  /// A spinner comes round within so many changes.
  private static let memory: Int = 24

  /// Those that counted, with the latest last. Comparing with that one lets a slow fade add up.
  private var pictures: [Bitmap] = []

  package init() {}

  package mutating func changes(in picture: Bitmap) -> [Change] {
    guard let last = pictures.last else {
      pictures = [picture]
      return []
    }
    let changes: [Change] = Self.areas(differing: last, from: picture, in: last.areaOfDifference(from: picture)).map {
      area in
      let isSmall: Bool = area.area * 25 < picture.bounds.area
      return Change(
        area: area, isRepeat: isSmall && pictures.dropLast().contains { Self.isAlike($0, picture, in: area) })
    }
    if !changes.isEmpty { pictures = pictures.suffix(Self.memory) + [picture] }
    return changes
  }

  private static func isAlike(_ a: Bitmap, _ b: Bitmap, in area: PixelRect) -> Bool {
    area.rows.allSatisfy { y in area.columns.allSatisfy { a[$0, y].distance(to: b[$0, y]) <= strongLevel } }
  }

  /// Changes that touch are one area.
  private static func areas(differing old: Bitmap, from new: Bitmap, in region: PixelRect) -> [PixelRect] {
    guard !region.isEmpty else { return [] }
    // For each pixel, a bit for each of the eight from it to the right.
    let strong = Plane<UInt8>(unfilled: region)
    let faint = Plane<UInt8>(unfilled: region)
    var hasAny: Bool = false
    for y in region.rows {
      var bits: (strong: UInt8, faint: UInt8) = (0, 0)
      for x in region.columns.reversed() {
        let level: Int = old[x, y].distance(to: new[x, y])
        bits = (bits.strong &<< 1 | (level > strongLevel ? 1 : 0), bits.faint &<< 1 | (level > faintLevel ? 1 : 0))
        (strong[x, y], faint[x, y]) = bits
        hasAny = hasAny || level > faintLevel
      }
    }
    var areas: [PixelRect] = []
    for y in stride(from: region.minY, to: hasAny ? region.maxY : 0, by: windowStep) {
      let rows: Range<Int> = y..<min(y + windowSide, region.maxY)
      for x in stride(from: region.minX, to: region.maxX, by: windowStep) {
        guard
          var area = change(in: rows, at: x, of: strong, pixels: minStrongPixels)
            ?? change(in: rows, at: x, of: faint, pixels: minFaintPixels)
        else { continue }
        while let index = areas.lastIndex(where: { !$0.grown(by: windowStep).intersection(area).isEmpty }) {
          area = area.union(areas.remove(at: index))
        }
        areas.append(area)
      }
    }
    return areas
  }

  /// The bounds of a window's marked pixels, if they are enough.
  @inline(__always) private static func change(in rows: Range<Int>, at x: Int, of marks: Plane<UInt8>, pixels: Int)
    -> PixelRect?
  {
    var (count, columns, top, bottom): (Int, UInt8, Int, Int) = (0, 0, .max, 0)
    for y in rows where marks[x, y] != 0 {
      (count, columns, top, bottom) = (count + marks[x, y].nonzeroBitCount, columns | marks[x, y], min(top, y), y + 1)
    }
    guard count >= pixels, columns.nonzeroBitCount >= minStrongColumns else { return nil }
    return PixelRect(
      columns: x + columns.trailingZeroBitCount..<x + windowSide - columns.leadingZeroBitCount, rows: top..<bottom)
  }
}
