import ReelGraphics
import ReelSystem

extension Format {
  package static let sheet: Format = Format(
    name: "sheet", borrowedExtension: "png", companionExtension: "json", isAnimation: false,
    check: { clip, settings in
      guard let excess = SheetLayout(clip, settings: settings).bounds.excess else { return }
      throw EncoderError("the sprite sheet \(excess); lower --fps or --scale")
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
