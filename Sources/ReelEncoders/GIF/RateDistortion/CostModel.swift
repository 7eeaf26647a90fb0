import ReelGraphics

/// All that decides the indices of one GIF image. In each picture a pixel is opaque or clear.
struct FrameTask: Sendable {
  /// The true pictures before and at this frame.
  let previous: Bitmap
  let current: Bitmap
  let outlook: Outlook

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

  /// In a large image, looking ahead and searching would take several times as long as all the rest.
  var isThorough: Bool { current.bounds.area <= 400_000 || dithers || !erased.isEmpty }

  /// Works out the choices for some pixels of a row.
  func weigh(row y: Int, columns: Range<Int>, nearest: NearestColor, into choices: Row<PixelChoice>) {
    if isThorough {
      weighThoroughly(row: y, columns: columns, nearest: nearest, into: choices)
    } else {
      weighQuickly(row: y, columns: columns, nearest: nearest, into: choices)
    }
  }

  /// Records what the viewer makes of a row of indices.
  func show(_ indices: Row<UInt8>, row y: Int, columns: Range<Int>) {
    let seen: Row<Pixel> = shown.row(y, columns)
    let colors: Row<Pixel> = palette.table.elements
    for x in 0..<indices.count {
      let color: Pixel = colors[Int(indices[x])]
      seen[x].bits = color.bits | seen[x].bits & ~UInt32(bitPattern: Int32(bitPattern: color.bits) &>> 31)
    }
  }

  /// The nearest colour is always free here, even where the one shown is nearer. That keeps the bands of a gradient
  /// whole from frame to frame, which a parser that does not search depends on.
  func weighQuickly(row y: Int, columns: Range<Int>, nearest: NearestColor, into choices: Row<PixelChoice>) {
    let before: Row<Pixel> = previous.row(y, columns)
    let now: Row<Pixel> = current.row(y, columns)
    let seen: Row<Pixel> = shown.row(y, columns)
    let colors: Row<Pixel> = palette.table.elements
    let transparent = UInt8(palette.transparentIndex)
    let pinnedCount: Int = palette.pinnedCount
    let lookup: NearestColor.Lookup = nearest.lookup
    for x in 0..<choices.count {
      let index = UInt8(truncatingIfNeeded: lookup.index(of: now[x]))
      let color: Pixel = colors[Int(index)]
      let isStill: Bool = now[x] == before[x] || now[x] == .clear
      let isExact: Bool = isStill || (Int(index) < pinnedCount && color == now[x])
      let isShown: Bool = seen[x] == color
      // Errors are measured from the palette's colour, which spares working out two more for every pixel.
      choices[x] = PixelChoice(
        target: isStill ? seen[x] : color, leastError: now[x] == .clear ? -1 : 0,
        keepingCost: isStill || isShown ? 0 : PixelChoice.forbidden,
        weight: isExact ? PixelChoice.exactWeight : 1, best: isStill || isShown ? transparent : index,
        nearest: isStill && (!isShown || now[x] == .clear) ? transparent : index)
    }
  }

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
