import ReelGraphics

/// Takes a decoder's rows from the top, converts their colours and halves them, so that no large picture is held.
final class PictureBuilder {
  /// A decoder in C hands its rows to this, with a builder as its context. It stops if the task is cancelled.
  static let rowHandler: @Sendable @convention(c) (UnsafeMutableRawPointer?, UnsafeRawPointer?, Int) -> Bool = {
    guard let context = $0 else { return false }
    Unmanaged<PictureBuilder>.fromOpaque(context).takeUnretainedValue().add(
      UnsafeRawBufferPointer(start: $1, count: $2))
    return !Task.isCancelled
  }

  private let colors: ColorConversion
  private let result: Bitmap

  /// For each level before the result: a pair of rows that is being filled, and the level's height.
  private let stages: [(pair: Bitmap, height: Int)]
  private var rowCount: Int = 0

  init(bounds: PixelRect, halvings: Int, colors: ColorConversion) {
    self.colors = colors
    result = Bitmap(unfilled: MipLevel(halvings: halvings).bounds(of: bounds))
    stages = (0..<halvings).map { MipLevel(halvings: $0).bounds(of: bounds) }.map {
      (Bitmap(unfilled: PixelRect(width: $0.width, height: 2)), $0.height)
    }
  }

  /// From a whole picture whose alpha is straight.
  static func picture(of straight: Bitmap, halvings: Int, colors: ColorConversion) throws -> Bitmap {
    let builder = PictureBuilder(bounds: straight.bounds, halvings: halvings, colors: colors)
    for y in straight.bounds.rows { straight.row(y).withUnsafeMutableBytes { builder.add(UnsafeRawBufferPointer($0)) } }
    return try builder.finish()
  }

  /// The context for `rowHandler`.
  var context: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

  func finish() throws -> Bitmap {
    try Task.checkCancellation()
    guard rowCount == stages.first?.height ?? result.bounds.height else { throw AssetError("ends early") }
    return result
  }

  private func add(_ samples: UnsafeRawBufferPointer) {
    var y: Int = rowCount
    rowCount += 1
    colors.convert(samples, into: row(y, ofLevel: 0))
    for (level, stage) in stages.enumerated() {
      guard y % 2 == 1 || y == stage.height - 1 else { return }
      row(y / 2, ofLevel: level + 1).average(stage.pair.row(0), stage.pair.row(y % 2), halvingColumns: true)
      y /= 2
    }
  }

  private func row(_ y: Int, ofLevel level: Int) -> Row<Pixel> {
    level < stages.count ? stages[level].pair.row(y % 2) : result.row(y)
  }
}
