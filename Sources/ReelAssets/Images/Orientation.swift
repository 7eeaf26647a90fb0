import ReelGraphics

/// The Exif orientation: how the stored pixels must be turned to stand upright.
struct Orientation: Hashable, Sendable {
  /// What comes before the TIFF structure in a JPEG, and in some other files too.
  static let exifPrefix: [UInt8] = Array("Exif\0\0".utf8)

  private static let tag: Int = 0x112

  /// TIFF's layout: the header gives the first directory's place, and a directory is a count and then its entries.
  private static let directoryPointerOffset: Int = 4
  private static let entryCountBytes: Int = 2
  private static let entryBytes: Int = 12
  private static let valueOffsetInEntry: Int = 8

  /// From 1, which is upright already, to 8.
  private var code: Int = 1

  init() {}

  init(exif: ArraySlice<UInt8>) {
    let tiff: ArraySlice<UInt8> = exif.dropFirst(exif.starts(with: Self.exifPrefix) ? Self.exifPrefix.count : 0)
    let isBigEndian: Bool = tiff.starts(with: "MM".utf8)
    func number(at offset: Int, size: Int) -> Int { tiff.number(at: offset, size: size, isBigEndian: isBigEndian) }
    let directory: Int = number(at: Self.directoryPointerOffset, size: 4)
    let entries: [Int] = (0..<number(at: directory, size: Self.entryCountBytes)).map {
      directory + Self.entryCountBytes + Self.entryBytes * $0
    }
    guard let entry = entries.first(where: { number(at: $0, size: 2) == Self.tag }) else { return }
    code = number(at: entry + Self.valueOffsetInEntry, size: 2)
  }

  /// A stored size upright, or the other way round.
  func turned(_ size: Size) -> Size { isTransposed ? Size(size.height, size.width) : size }

  /// The pixels stay as they are stored, and the upright image is placed on them.
  func upright(_ stored: ImagePixels) -> ImagePixels {
    func coordinate(fromX: Bool, isFlipped: Bool) -> Transform.Row {
      let sign: Double = isFlipped ? -1 : 1
      return Transform.Row(fromX ? sign : 0, fromX ? 0 : sign, isFlipped ? 1 : 0)
    }
    let toStored = Transform(
      x: coordinate(fromX: !isTransposed, isFlipped: [2, 3, 7, 8].contains(code)),
      y: coordinate(fromX: isTransposed, isFlipped: [3, 4, 6, 7].contains(code)))
    var pixels: ImagePixels = stored
    pixels.placement = toStored.followed(by: stored.placement)
    return pixels
  }

  var isUpright: Bool { !(2...8).contains(code) }

  private var isTransposed: Bool { (5...8).contains(code) }
}

extension ArraySlice<UInt8> {
  /// A number of up to eight bytes, which only at eight has a sign. Those past the end are left out.
  func number(at offset: Int, size: Int, isBigEndian: Bool = true) -> Int {
    let field: ArraySlice<UInt8> = dropFirst(offset).prefix(size)
    return (isBigEndian ? Array(field) : field.reversed()).reduce(0) { $0 << 8 | Int($1) }
  }
}
