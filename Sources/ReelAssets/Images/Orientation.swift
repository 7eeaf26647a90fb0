import ReelGraphics

/// The Exif orientation: how the stored pixels must be turned to stand upright.
struct Orientation {
  private static let tag: Int = 0x112

  /// Exif comes first, or after one other segment, and a JPEG segment holds at most 64 KiB.
  private static let searchedBytes: Int = 2 * (64 << 10)

  /// TIFF's layout: the header gives the first directory's place, and a directory is a count and then its entries.
  private static let directoryPointerOffset: Int = 4
  private static let entryCountBytes: Int = 2
  private static let entryBytes: Int = 12
  private static let valueOffsetInEntry: Int = 8

  /// From 1, which is upright already, to 8.
  private var code: Int = 1

  init(ofJPEG bytes: [UInt8]) {
    guard let start = bytes.prefix(Self.searchedBytes).firstRange(of: "Exif\0\0".utf8)?.upperBound else { return }
    let isBigEndian: Bool = bytes[start...].starts(with: "MM".utf8)
    func number(at offset: Int, size: Int) -> Int {
      let field: [UInt8] = Array(bytes.dropFirst(start + offset).prefix(size))
      return (isBigEndian ? field : field.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }
    let directory: Int = number(at: Self.directoryPointerOffset, size: 4)
    let entries: [Int] = (0..<number(at: directory, size: Self.entryCountBytes)).map {
      directory + Self.entryCountBytes + Self.entryBytes * $0
    }
    guard let entry = entries.first(where: { number(at: $0, size: 2) == Self.tag }) else { return }
    code = number(at: entry + Self.valueOffsetInEntry, size: 2)
  }

  func upright(_ stored: Bitmap) -> Bitmap {
    guard (2...8).contains(code) else { return stored }
    let width: Int = stored.bounds.width
    let height: Int = stored.bounds.height
    let isTransposed: Bool = code > 4
    let flipsColumns: Bool = [2, 3, 7, 8].contains(code)
    let flipsRows: Bool = [3, 4, 6, 7].contains(code)
    let result = Bitmap(unfilled: isTransposed ? PixelRect(width: height, height: width) : stored.bounds)
    for y in 0..<height {
      for x in 0..<width {
        let pixel: Pixel = stored[flipsColumns ? width - 1 - x : x, flipsRows ? height - 1 - y : y]
        if isTransposed { result[y, x] = pixel } else { result[x, y] = pixel }
      }
    }
    return result
  }
}
