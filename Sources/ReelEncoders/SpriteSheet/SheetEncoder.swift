import ReelGraphics
import ReelSystem

extension FrameWriter {
  package static let sheet: FrameWriter = FrameWriter(
    choices: [.columns, .padding],
    check: { clip, settings in
      guard let excess = SheetLayout(clip, settings: settings).bounds.excess else { return }
      throw OperationError("the sprite sheet \(excess); lower \(option: "fps") or \(option: "scale")")
    }, makeEncoder: { SheetEncoder($0) })
}

/// One PNG with a cell for every frame, as file 0, and its atlas as file 1.
final class SheetEncoder: FrameEncoder {
  private let encoding: Encoding
  private let layout: SheetLayout
  private let sheet: Bitmap
  private var canvas: Canvas = Canvas()
  private var frameCount: Int = 0

  init(_ encoding: Encoding) {
    self.encoding = encoding
    layout = SheetLayout(encoding.source.clip, settings: encoding.settings)
    sheet = Bitmap(layout.bounds, filledWith: .clear)
  }

  var notes: [String] {
    encoding.name == nil ? ["a stream takes only the sheet; name a file to get its atlas too"] : []
  }

  func append(_ patch: Bitmap) {
    canvas.apply(patch.straightened)
    let cell: PixelRect = layout.area(of: frameCount)
    for y in cell.rows { sheet.row(y, cell.columns).copy(from: canvas.picture.row(y - cell.minY)) }
    frameCount += 1
  }

  func finish() throws {
    try encoding.destination.write(PNGCompressor().file(of: sheet), asFile: 0)
    guard let name = encoding.name else { return }
    try encoding.destination.write(Atlas(encoding.source.clip, layout: layout, imageName: name).jsonBytes(), asFile: 1)
  }
}

/// Where each frame lies on a sprite sheet.
struct SheetLayout {
  let bounds: PixelRect
  private let cell: PixelRect
  private let columns: Int

  /// Keeps a texture filter from mixing neighbouring frames.
  private let gutter: Int

  /// Unless the columns are given, the sheet is as square as it can be.
  init(_ clip: Clip, settings: EncoderSettings) {
    cell = clip.canvas
    gutter = settings.padding
    let count: Int = clip.frames.count
    let across: Int = cell.width + gutter
    let down: Int = cell.height + gutter
    func sheet(columns: Int) -> PixelRect {
      PixelRect(
        width: columns * across - settings.padding, height: (count + columns - 1) / columns * down - settings.padding)
    }
    func cost(_ sheet: PixelRect) -> (Int, Int) { (sheet.excess == nil ? 0 : 1, max(sheet.width, sheet.height)) }
    let candidates: ClosedRange<Int> = 1...min(count, PixelRect.longestSide)
    let squarest: Int? = candidates.min { cost(sheet(columns: $0)) < cost(sheet(columns: $1)) }
    columns = min(count, settings.columns ?? squarest ?? 1)
    bounds = sheet(columns: columns)
  }

  /// `index` counts from the clip's first frame.
  func area(of index: Int) -> PixelRect {
    let x: Int = index % columns * (cell.width + gutter)
    let y: Int = index / columns * (cell.height + gutter)
    return PixelRect(columns: x..<x + cell.width, rows: y..<y + cell.height)
  }
}
