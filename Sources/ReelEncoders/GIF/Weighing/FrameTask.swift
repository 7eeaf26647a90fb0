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
}
