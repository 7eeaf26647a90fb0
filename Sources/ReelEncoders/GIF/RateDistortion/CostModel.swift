import ReelGraphics

/// The rate-distortion model of one GIF image: what each index would cost at each pixel, for the LZW parser to trade
/// against the length of its strings. In each picture a pixel is opaque or clear.
struct CostModel: Sendable {
  enum Effort {
    /// Costs come from the look-ahead, and the parser searches the dictionary.
    case thorough

    /// Costs come from this picture alone, and the parser is greedy.
    case quick
  }

  /// The true pictures before and at this frame.
  let previous: Bitmap
  let current: Bitmap
  let lookAhead: LookAhead

  /// What the viewer has drawn so far; updated as the indices are settled.
  let shown: Bitmap

  /// Where the viewer has cleared `shown` again.
  let erased: PixelRect
  let palette: Palette

  /// How many frames of the clock this picture lasts.
  let duration: Int
  let budget: DistortionBudget
  let dithers: Bool

  /// The quick way knows nothing of dither or disposal.
  var effort: Effort {
    current.bounds.area <= budget.maxThoroughArea || dithers || !erased.isEmpty ? .thorough : .quick
  }

  /// Works out the costs for some pixels of a row.
  func computeCosts(row y: Int, columns: Range<Int>, nearest: NearestColor, into costs: Row<PixelCosts>) {
    switch effort {
    case .thorough: computeWithLookAhead(row: y, columns: columns, nearest: nearest, into: costs)
    case .quick: computeDirectly(row: y, columns: columns, nearest: nearest, into: costs)
    }
  }

  /// Records what the viewer makes of a row of indices.
  func show(_ indices: Row<UInt8>, row y: Int, columns: Range<Int>) {
    let seen: Row<Pixel> = shown.row(y, columns)
    let colors: Row<Pixel> = palette.table.elements
    for x in 0..<indices.count {
      let color: Pixel = colors[Int(indices[x])]
      // Without a branch: alpha, repeated in every byte, masks out the old pixel under an opaque one.
      seen[x].bits = color.bits | seen[x].bits & ~((color.bits &>> 24) &* 0x0101_0101)
    }
  }

  /// The nearest colour is always free here, even where the one shown is nearer. That keeps the bands of a gradient
  /// whole from frame to frame, which a parser that does not search depends on. Keeping every pixel that is
  /// within the palette's own error breaks them into speckle, and made large images a quarter larger.
  private func computeDirectly(row y: Int, columns: Range<Int>, nearest: NearestColor, into costs: Row<PixelCosts>) {
    let before: Row<Pixel> = previous.row(y, columns)
    let now: Row<Pixel> = current.row(y, columns)
    let seen: Row<Pixel> = shown.row(y, columns)
    let colors: Row<Pixel> = palette.table.elements
    let transparent = UInt8(palette.transparentIndex)
    let pinnedCount: Int = palette.pinnedCount
    let indices: Row<UInt8> = nearest.indices(of: now)
    for x in 0..<costs.count {
      let index: UInt8 = indices[x]
      let color: Pixel = colors[Int(index)]
      let isStill: Bool = now[x] == before[x] || now[x] == .clear
      let isExact: Bool = isStill || (Int(index) < pinnedCount && color == now[x])
      let isShown: Bool = seen[x] == color
      // Errors are measured from the palette's colour, which spares working out two more for every pixel.
      costs[x] = PixelCosts(
        target: isStill ? seen[x] : color, leastError: now[x] == .clear ? PixelCosts.leastErrorOfHole : 0,
        keepingCost: isStill || isShown ? 0 : PixelCosts.forbidden,
        weight: isExact ? PixelCosts.exactWeight : 1, best: isStill || isShown ? transparent : index,
        nearest: isStill && (!isShown || now[x] == .clear) ? transparent : index)
    }
  }

  /// Aims a changed pixel at its mean colour over the time for which it stays, and weighs its error by that time.
  private func computeWithLookAhead(row y: Int, columns: Range<Int>, nearest: NearestColor, into costs: Row<PixelCosts>)
  {
    let before: Row<Pixel> = previous.row(y, columns)
    let now: Row<Pixel> = current.row(y, columns)
    let seen: Row<Pixel> = shown.row(y, columns)
    let ahead: LookAhead.Line = lookAhead.line(after: now, y: y, columns: columns)
    defer { withExtendedLifetime(ahead) {} }
    let (next, last): (Row<Pixel>, Row<Pixel>) = ahead.ends
    let cleared: Range<Int> = erased.rows.contains(y) ? erased.columns : 0..<0
    let transparent = UInt8(palette.transparentIndex)
    let colors: Row<Pixel> = palette.table.elements
    let lookup: NearestColor.Lookup = nearest.lookup

    var x: Int = 0
    while x < costs.count {
      let isCleared: Bool = cleared.contains(columns.lowerBound &+ x)
      let color: Pixel = now[x]
      let isStill: Bool = now[x] == before[x]
      let pixel: PixelCosts
      if color == .clear || (isStill && !isCleared) {
        pixel = PixelCosts(keeping: color == .clear ? .clear : seen[x], transparent: transparent)
      } else if isStill {
        pixel = pixelCosts(for: seen[x], lifetime: nil, over: .clear, lookup: lookup, colors: colors)
      } else {
        let (mean, lifetime): (Pixel, Int) = ahead.lifetime(of: color, at: x, duration: duration)
        let wanted: Pixel = mean != color && palette.isPinned(color) ? color : mean
        pixel = pixelCosts(
          for: dithers ? nearest.dithered(wanted, x: columns.lowerBound + x, y: y) : wanted, lifetime: lifetime,
          over: isCleared ? .clear : seen[x], lookup: lookup, colors: colors)
      }
      // Neighbours with the same past, present and future share their costs. In drawn pictures most do.
      let first: Int = x
      let end: Int = dithers || !cleared.isEmpty ? x &+ 1 : costs.count
      repeat {
        costs[x] = pixel
        x &+= 1
      } while x < end
        && (now[x].bits ^ color.bits) | (seen[x].bits ^ seen[first].bits) | (next[x].bits ^ next[first].bits)
          | (last[x].bits ^ last[first].bits) == 0
        && (before[x] == color) == isStill
    }
  }

  /// `lifetime` is how many frames the colour will show; nil if it must be exact.
  @inline(__always) private func pixelCosts(
    for wanted: Pixel, lifetime: Int?, over seen: Pixel, lookup: NearestColor.Lookup, colors: Row<Pixel>
  ) -> PixelCosts {
    let index: Int = lookup.index(of: wanted)
    let error: Int = wanted.error(against: colors[index])
    let exact = Int(PixelCosts.exactWeight)
    let weight: Int = error == 0 && index < palette.pinnedCount ? exact : min(lifetime ?? exact, exact)
    let keepingError: Int = seen == .clear ? Int(PixelCosts.forbidden) : wanted.error(against: seen)
    let least: Int = min(error, keepingError)
    let extraError: Int = (keepingError &- least) &* weight
    let keepingCost: Int = (extraError &- budget.freeKeeping).clamped(to: 0...Int(PixelCosts.forbidden))
    return PixelCosts(
      target: wanted, leastError: Int32(truncatingIfNeeded: least), keepingCost: Int32(truncatingIfNeeded: keepingCost),
      weight: UInt16(truncatingIfNeeded: weight),
      best: UInt8(truncatingIfNeeded: keepingCost == 0 ? palette.transparentIndex : index),
      nearest: UInt8(truncatingIfNeeded: index))
  }
}
