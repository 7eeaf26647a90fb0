import ReelGraphics

extension FrameTask {
  /// Aims a changed pixel at its mean colour over the time for which it stays, and weighs its error by that time.
  func weighThoroughly(row y: Int, columns: Range<Int>, nearest: NearestColor, into choices: Row<PixelChoice>) {
    let before: Row<Pixel> = previous.row(y, columns)
    let now: Row<Pixel> = current.row(y, columns)
    let seen: Row<Pixel> = shown.row(y, columns)
    let ahead: Outlook.Line = outlook.line(y, columns)
    let (next, last): (Row<Pixel>, Row<Pixel>) = ahead.ends
    let cleared: Range<Int> = erased.rows.contains(y) ? erased.columns : 0..<0
    let transparent = UInt8(palette.transparentIndex)
    let colors: Row<Pixel> = palette.table.elements
    let lookup: NearestColor.Lookup = nearest.lookup

    var x: Int = 0
    while x < choices.count {
      let isCleared: Bool = cleared.contains(columns.lowerBound &+ x)
      let color: Pixel = now[x]
      let isStill: Bool = now[x] == before[x]
      let choice: PixelChoice
      if color == .clear || (isStill && !isCleared) {
        choice = PixelChoice(keeping: color == .clear ? .clear : seen[x], transparent: transparent)
      } else if isStill {
        choice = self.choice(for: seen[x], stay: nil, over: .clear, lookup: lookup, colors: colors)
      } else {
        let (mean, stay): (Pixel, Int) = ahead.stay(of: color, at: x, duration: duration)
        let wanted: Pixel = mean != color && palette.isPinned(color) ? color : mean
        choice = self.choice(
          for: dithers ? nearest.dithered(wanted, x: columns.lowerBound + x, y: y) : wanted, stay: stay,
          over: isCleared ? .clear : seen[x], lookup: lookup, colors: colors)
      }
      // Neighbours with the same past, present and future share the choice. In drawn pictures most do.
      let first: Int = x
      let end: Int = dithers || !cleared.isEmpty ? x &+ 1 : choices.count
      repeat {
        choices[x] = choice
        x &+= 1
      } while x < end
        && (now[x].bits ^ color.bits) | (seen[x].bits ^ seen[first].bits) | (next[x].bits ^ next[first].bits)
          | (last[x].bits ^ last[first].bits) == 0
        && (before[x] == color) == isStill
    }
  }

  /// `stay` is how many frames the colour will show; nil if it must be exact.
  @inline(__always) private func choice(
    for wanted: Pixel, stay: Int?, over seen: Pixel, lookup: NearestColor.Lookup, colors: Row<Pixel>
  ) -> PixelChoice {
    let index: Int = lookup.index(of: wanted)
    let error: Int = wanted.error(against: colors[index])
    let exact = Int(PixelChoice.exactWeight)
    let weight: Int = error == 0 && index < palette.pinnedCount ? exact : min(stay ?? exact, exact)
    let keepingError: Int = seen == .clear ? Int(PixelChoice.forbidden) : wanted.error(against: seen)
    let least: Int = min(error, keepingError)
    // Leaving a pixel is free up to a point, which keeps the transparent runs long and regular.
    let keepingCost: Int = ((keepingError &- least) &* weight &- budget / 4).clamped(to: 0...Int(PixelChoice.forbidden))
    return PixelChoice(
      target: wanted, leastError: Int32(truncatingIfNeeded: least), keepingCost: Int32(truncatingIfNeeded: keepingCost),
      weight: UInt16(truncatingIfNeeded: weight),
      best: UInt8(truncatingIfNeeded: keepingCost == 0 ? palette.transparentIndex : index),
      nearest: UInt8(truncatingIfNeeded: index))
  }
}
