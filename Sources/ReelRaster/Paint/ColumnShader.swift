import ReelGraphics

/// The same colours in every row: a level gradient.
final class ColumnShader: Shader {
  let isOpaque: Bool
  private let colors: Bitmap

  init(columns: Range<Int>, color: (Int) -> Pixel) {
    colors = Bitmap(unfilled: PixelRect(columns: columns, rows: 0..<1))
    let row: Row<Pixel> = colors.elements
    for index in row.indices { row[index] = color(columns.lowerBound + index) }
    isOpaque = row.isOpaque
  }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) { row.copy(from: colors.row(0, x..<x + row.count)) }
}
