import ReelGraphics

/// What the numbers of a file's colours mean.
enum ColorSpace: Hashable, Sendable {
  /// Where red, green, blue and white lie in CIE xy.
  struct Primaries: Hashable, Sendable {
    let red: Point
    let green: Point
    let blue: Point
    var white: Point = Point(0.3127, 0.3290)

    static let sRGB: Primaries = Primaries(red: Point(0.64, 0.33), green: Point(0.30, 0.60), blue: Point(0.15, 0.06))
    static let displayP3: Primaries = Primaries(
      red: Point(0.68, 0.32), green: Point(0.265, 0.69), blue: Point(0.15, 0.06))

    /// By their numbers in ITU-T H.273, which PNG and video share.
    static let byCode: [Int: Primaries] = [
      1: .sRGB, 12: .displayP3,
      5: Primaries(red: Point(0.64, 0.33), green: Point(0.29, 0.60), blue: Point(0.15, 0.06)),
      6: Primaries(red: Point(0.63, 0.34), green: Point(0.31, 0.595), blue: Point(0.155, 0.07)),
      9: Primaries(red: Point(0.708, 0.292), green: Point(0.170, 0.797), blue: Point(0.131, 0.046)),
    ]
  }

  /// From a stored level to light.
  enum Transfer: Hashable, Sendable {
    case sRGB
    case power(Double)

    /// The two of ITU-R BT.2100, for HDR.
    case pq, hlg

    /// By their numbers in ITU-T H.273. Pictures tagged with a video camera's curve are made on sRGB screens.
    static let byCode: [Int: Transfer] = [
      1: .sRGB, 4: .power(2.2), 5: .power(2.8), 6: .sRGB, 8: .power(1), 13: .sRGB, 14: .sRGB, 15: .sRGB, 16: .pq,
      18: .hlg,
    ]
  }

  case described(Primaries, Transfer)
  case profile([UInt8])

  /// The file has a profile, and its bytes cannot be had.
  case damaged

  static let sRGB: ColorSpace = .described(.sRGB, .sRGB)

  /// From the content of PNG's `cICP` chunk or ICC's `cicp` tag: the primaries, the transfer, a matrix of 0 for RGB,
  /// and 1 for the full range.
  init?(codePoints codes: [UInt8]) {
    guard codes.dropFirst(2) == [0, 1], let primaries = Primaries.byCode[Int(codes[0])],
      let transfer = Transfer.byCode[Int(codes[1])]
    else { return nil }
    self = .described(primaries, transfer)
  }
}

/// How a decoder lays out a pixel. Alpha is straight.
enum SampleLayout: Hashable, Sendable {
  case rgba8

  /// The higher byte first.
  case rgba16

  /// Cyan, magenta, yellow and black, each stored inverted.
  case inks

  var bytesPerPixel: Int { self == .rgba16 ? 8 : 4 }
}
