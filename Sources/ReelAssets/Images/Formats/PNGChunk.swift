import CDeflate
import ReelGraphics

/// One named part of a PNG file. Debian's libpng knows neither animation nor `cICP`, so these are read here.
struct PNGChunk {
  static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  /// A length and a name come before the data, and a checksum after it.
  private static let fieldSize: Int = 4

  let name: String
  let data: ArraySlice<UInt8>

  /// The whole chunks of a file, and the name of one that its end cuts.
  static func all(in bytes: [UInt8]) -> (chunks: [PNGChunk], cut: String?) {
    var chunks: [PNGChunk] = []
    var rest: ArraySlice<UInt8> = bytes.dropFirst(signature.count)
    while rest.count >= 2 * fieldSize, chunks.last?.name != "IEND" {
      let length: Int = rest.number(at: 0, size: fieldSize)
      let name = String(decoding: rest.dropFirst(fieldSize).prefix(fieldSize), as: UTF8.self)
      guard rest.count >= length + 3 * fieldSize else { return (chunks, name) }
      chunks.append(PNGChunk(name: name, data: rest.dropFirst(2 * fieldSize).prefix(length)))
      rest = rest.dropFirst(length + 3 * fieldSize)
    }
    return (chunks, nil)
  }

  /// As a file holds it.
  var bytes: [UInt8] {
    func field(_ value: UInt32) -> [UInt8] { withUnsafeBytes(of: value.bigEndian, Array.init) }
    let body: [UInt8] = Array(name.utf8) + Array(data)
    return field(UInt32(data.count)) + body + field(libdeflate_crc32(0, body, body.count))
  }

  /// The four-byte number at this place among such numbers.
  func word(_ index: Int) -> Int { data.number(at: index * Self.fieldSize, size: Self.fieldSize) }
}

extension ColorSpace {
  /// libpng's own limit on a chunk, in MiB.
  private static let maxProfileMebibytes: Int = 8

  /// `gAMA` and `cHRM` count in these parts.
  private static let pngUnit: Double = 100_000

  /// What files that mean sRGB give as their gamma, and by how much libpng lets them miss it.
  private static let usualGamma: Double = 2.2
  private static let gammaTolerance: Double = 0.11

  /// `cICP` wins over `iCCP`, then `sRGB`, then `gAMA` and `cHRM`.
  init(pngChunk chunk: (String) -> PNGChunk?) {
    let codes: [UInt8] = Array(chunk("cICP")?.data ?? [])
    if let space = ColorSpace(codePoints: codes) {
      self = space
    } else if let packed = chunk("iCCP")?.data {
      // A name, its closing zero and the method of compression come first.
      let stream: [UInt8] = Array(packed.drop { $0 != 0 }.dropFirst(2))
      self = (try? .profile(Compression.zlib.expanding(stream, limit: Self.maxProfileMebibytes))) ?? .damaged
    } else if !codes.isEmpty {
      self = .damaged
    } else if chunk("sRGB") != nil {
      self = .sRGB
    } else {
      let gamma: Double = chunk("gAMA").map { Self.pngUnit / Double($0.word(0)) } ?? Self.usualGamma
      let isUsual: Bool = abs(gamma - Self.usualGamma) < Self.gammaTolerance || !gamma.isFinite
      self = .described(chunk("cHRM").map(Self.primaries) ?? .sRGB, isUsual ? .sRGB : .power(gamma))
    }
  }

  private static func primaries(in chunk: PNGChunk) -> Primaries {
    func point(_ index: Int) -> Point {
      Point(Double(chunk.word(2 * index)) / pngUnit, Double(chunk.word(2 * index + 1)) / pngUnit)
    }
    return Primaries(red: point(1), green: point(2), blue: point(3), white: point(0))
  }
}
