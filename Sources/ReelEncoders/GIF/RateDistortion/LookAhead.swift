import ReelGraphics

/// The pictures that follow a frame. They tell how long a colour written now can stay, and which would serve best.
struct LookAhead: Sendable {
  /// The frames that a pixel is taken to stay for, after the last picture that is known: a second at 30 fps.
  private static let presumedLifetime: Int = 30

  /// Each turns the picture before it into its own.
  let patches: [DistinctFrames<Bitmap>.Run]

  /// A pixel that stays within this squared distance need not be written again.
  let tolerance: Int

  /// One row of it.
  struct Line {
    fileprivate let rows: [(pixels: Row<Pixel>, duration: Int)]
    fileprivate let tolerance: Int

    /// Holds the rows that a patch covers only in part, so a line must outlive the use of its rows.
    fileprivate let room: Bitmap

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

  /// `now` holds these columns of the frame's own row. Whole pictures would not stay in the processor's cache.
  func line(after now: Row<Pixel>, y: Int, columns: Range<Int>) -> Line {
    let room = Bitmap(unfilled: PixelRect(columns: columns, rows: patches.indices))
    var rows: [(pixels: Row<Pixel>, duration: Int)] = []
    func prolong(by duration: Int) {
      if rows.isEmpty { rows.append((now, duration)) } else { rows[rows.count - 1].duration += duration }
    }
    for (index, run) in patches.enumerated() {
      let part: Range<Int> = run.item.bounds.rows.contains(y) ? run.item.bounds.columns.clamped(to: columns) : 0..<0
      if part.isEmpty {
        prolong(by: run.frames.count)
      } else if part == columns {
        rows.append((run.item.row(y, part), run.frames.count))
      } else {
        room.row(index).copy(from: rows.last?.pixels ?? now)
        room.row(index, part).copy(from: run.item.row(y, part))
        rows.append((room.row(index), run.frames.count))
      }
    }
    prolong(by: Self.presumedLifetime)
    return Line(rows: rows, tolerance: tolerance, room: room)
  }
}
