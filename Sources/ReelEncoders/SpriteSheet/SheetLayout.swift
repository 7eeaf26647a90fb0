import ReelGraphics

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
    let squarest: Int? = (1...min(count, 16_384)).min { cost(sheet(columns: $0)) < cost(sheet(columns: $1)) }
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
