import ReelGraphics

extension FrameTask {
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
}
