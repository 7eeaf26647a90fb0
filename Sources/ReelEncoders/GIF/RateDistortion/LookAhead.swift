import ReelGraphics

/// The pictures that follow a frame. They tell how long a colour written now can stay, and which would serve best.
struct LookAhead: Sendable {
  /// Each covers the frame's area, and lasts that many frames of the clock. Not empty.
  let pictures: [(bitmap: Bitmap, duration: Int)]

  /// A pixel that stays within this squared distance need not be written again.
  let tolerance: Int

  /// One row of it.
  struct Line {
    fileprivate let rows: [(pixels: Row<Pixel>, duration: Int)]
    fileprivate let tolerance: Int

    /// The nearest and the furthest picture.
    var ends: (Row<Pixel>, Row<Pixel>) { (rows[0].pixels, rows[rows.count - 1].pixels) }

    /// The pixel's mean colour over the time for which it stays near `color`, and that time.
    @inline(__always) func lifetime(of color: Pixel, at x: Int, duration: Int) -> (mean: Pixel, duration: Int) {
      var red: Int = 0
      var green: Int = 0
      var blue: Int = 0
      var total: Int = duration
      for (pixels, duration) in rows {
        let later: Pixel = pixels[x]
        guard later.error(against: color) <= tolerance, later != .clear else { break }
        red &+= (later.red &- color.red) &* duration
        green &+= (later.green &- color.green) &* duration
        blue &+= (later.blue &- color.blue) &* duration
        total &+= duration
      }
      guard red | green | blue != 0 else { return (color, total) }
      let share: Float = 1 / Float(total)
      func mean(_ own: Int, _ sum: Int) -> Int {
        Int((Float(own) + Float(sum) * share + .roundingBias).bitPattern & 255)
      }
      return (Pixel(red: mean(color.red, red), green: mean(color.green, green), blue: mean(color.blue, blue)), total)
    }
  }

  func line(_ y: Int, _ columns: Range<Int>) -> Line {
    Line(rows: pictures.map { ($0.bitmap.row(y, columns), $0.duration) }, tolerance: tolerance)
  }
}
