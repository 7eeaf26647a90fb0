import ReelGraphics

/// All that decides the indices of one GIF image. In each picture a pixel is opaque or clear.
struct FrameTask: Sendable {
  /// The weight of a pixel that the next frame leaves alone, since it may then stay for long.
  private static let settledWeight: Int = 12

  /// The true pictures before, at and after this frame.
  let previous: Bitmap
  let current: Bitmap
  let upcoming: Bitmap

  /// What the viewer has drawn so far; updated as the indices are settled.
  let shown: Bitmap

  /// Where the viewer has cleared `shown` again.
  let erased: PixelRect
  let palette: Palette

  /// How many frames of the clock this picture lasts.
  let duration: Int

  /// The most extra error that one code may bring.
  let budget: Int
  let dithers: Bool

  /// Works out the choices for some pixels of a row.
  func weigh(row y: Int, columns: Range<Int>, nearest: NearestColor, into choices: Row<PixelChoice>) {
    let (before, now): (Row<Pixel>, Row<Pixel>) = (previous.row(y, columns), current.row(y, columns))
    let (after, seen): (Row<Pixel>, Row<Pixel>) = (upcoming.row(y, columns), shown.row(y, columns))
    let cleared: Range<Int> = erased.rows.contains(y) ? erased.columns : 0..<0
    let (colors, isPinned): ([Pixel], [Bool]) = (palette.colors, palette.isPinned)
    let transparent = UInt8(palette.transparentIndex)
    let passingWeight = UInt16(min(duration, 1000))
    let settledWeight: UInt16 = passingWeight + UInt16(Self.settledWeight)

    for x in 0..<choices.count {
      let isCleared: Bool = cleared.contains(columns.lowerBound &+ x)
      let isStill: Bool = now[x] == before[x]
      if now[x] == .clear || (isStill && !isCleared) {
        // Only an index of the very colour shown may stand in for the transparent one.
        choices[x] = PixelChoice(
          target: seen[x], leastError: now[x] == .clear ? -1 : 0, keepingCost: 0, weight: PixelChoice.exactWeight,
          best: transparent, nearest: transparent)
        continue
      }
      let wanted: Pixel =
        isStill ? seen[x] : dithers ? nearest.dithered(now[x], x: columns.lowerBound + x, y: y) : now[x]
      let index: Int = nearest.index(of: wanted)
      let error: Int = wanted.error(against: colors[index])
      let isExact: Bool = isStill || (error == 0 && isPinned[index])
      let weight: UInt16 = isExact ? PixelChoice.exactWeight : after[x] == now[x] ? settledWeight : passingWeight
      let keepingError: Int =
        isCleared || seen[x] == .clear ? Int(PixelChoice.forbidden) : wanted.error(against: seen[x])
      let least: Int = min(error, keepingError)
      choices[x] = PixelChoice(
        target: wanted, leastError: Int32(least),
        keepingCost: Int32(min((keepingError &- least) &* Int(weight), Int(PixelChoice.forbidden))), weight: weight,
        best: keepingError <= error ? transparent : UInt8(truncatingIfNeeded: index),
        nearest: UInt8(truncatingIfNeeded: index))
    }
  }

  /// Records what the viewer makes of a row of indices.
  func show(_ indices: Row<UInt8>, row y: Int, columns: Range<Int>) {
    let (seen, colors): (Row<Pixel>, [Pixel]) = (shown.row(y, columns), palette.colors)
    for x in 0..<indices.count where Int(indices[x]) < colors.count { seen[x] = colors[Int(indices[x])] }
  }
}
