import CDeflate
import ReelGraphics

/// Deflate for bytes that are nearly all zero, as the filtered rows of flat artwork are.
///
/// libdeflate and zlib hash every byte of a run, which is then nine tenths of their time. This steps over the runs.
final class SparseDeflater {
  private typealias Block = SIMD4<UInt64>

  /// With more bytes than this share that are not zero, libdeflate's better search is worth its time.
  private static let maxSetShare: Int = 16

  /// That share is judged by bytes this far apart: a prime, so that they fall in every channel and column.
  private static let samplingStep: Int = 29

  private static let window: Int = 1 << 15
  private static let hashBits: UInt32 = 13

  /// Matches are found by their first four bytes, among so many of the latest places that have those.
  private static let keyLength: Int = 4
  private static let searchDepth: Int = 12

  /// A match of this length is taken without a look at the next place.
  private static let ampleLength: Int = 64

  /// For each hash the latest place that has it, and for each place in the window the one before it.
  private let latest: Plane<Int32> = Plane(count: 1 << Int(hashBits), filledWith: -1)
  private let earlier: Plane<Int32> = Plane(count: window, filledWith: -1)

  static func suits(_ bytes: Row<UInt8>) -> Bool {
    let sampled: StrideTo<Int> = stride(from: 0, to: bytes.count, by: samplingStep)
    return sampled.reduce(0) { $0 &+ (bytes[$1] == 0 ? 0 : 1) } * samplingStep * maxSetShare < bytes.count
  }

  /// A zlib stream.
  func compress(_ bytes: Row<UInt8>) -> [UInt8] {
    let checksum: UInt32 = bytes.withUnsafeMutableBytes { libdeflate_adler32(1, $0.baseAddress, $0.count) }
    let header: [UInt8] = [0x78, 0x9C]
    return header + block(of: bytes).bytes + PNGChunks.words(Int(checksum))
  }

  private func block(of bytes: Row<UInt8>) -> DeflateBlock {
    latest.elements.fill(with: -1)
    var block = DeflateBlock()
    var position: Int = 0
    while position < bytes.count {
      // A run of the byte before is a match at a distance of 1.
      let run: Int =
        position == 0 ? 0 : Self.commonLength(in: bytes, at: position, and: position - 1, upTo: bytes.count - position)
      if run >= DeflateBlock.matchLengths.upperBound {
        let count: Int = run / DeflateBlock.matchLengths.upperBound
        for _ in 0..<count { block.appendMatch(length: DeflateBlock.matchLengths.upperBound, distance: 1) }
        position += count * DeflateBlock.matchLengths.upperBound
        continue
      }
      var match: (length: Int, distance: Int) = longestMatch(in: bytes, at: position, afterRun: run)
      // A literal first is better if a longer match follows it.
      if match.length > run, match.length < Self.ampleLength,
        longestMatch(in: bytes, at: position + 1, afterRun: 0).length > match.length + 1
      {
        match.length = 0
      }
      let isMatch: Bool = match.length >= (match.distance == 1 ? DeflateBlock.matchLengths.lowerBound : Self.keyLength)
      if isMatch {
        block.appendMatch(length: match.length, distance: match.distance)
      } else {
        block.appendLiteral(bytes[position])
      }
      let end: Int = position + (isMatch ? match.length : 1)
      remember(bytes, in: position..<end)
      position = end
    }
    return block
  }

  /// Zeros are never looked up, so a match that starts among them is found by what follows them.
  private func longestMatch(in bytes: Row<UInt8>, at position: Int, afterRun run: Int) -> (length: Int, distance: Int) {
    var best: (length: Int, distance: Int) = (run, 1)
    let anchor: Int = position < bytes.count && bytes[position] == 0 ? position + run : position
    guard anchor + Self.keyLength <= bytes.count else { return best }
    let limit: Int = min(DeflateBlock.matchLengths.upperBound, bytes.count - position)
    var candidate = Int(latest.elements[Self.slot(of: bytes.vector(at: anchor))])
    for _ in 0..<Self.searchDepth {
      let distance: Int = anchor - candidate
      guard candidate >= 0, distance < Self.window, distance <= position else { break }
      guard best.length < limit else { break }
      if bytes[position + best.length] == bytes[position + best.length - distance] {
        let length: Int = Self.commonLength(in: bytes, at: position, and: position - distance, upTo: limit)
        if length > best.length { best = (length, distance) }
      }
      candidate = Int(earlier.elements[candidate & (Self.window - 1)])
    }
    return best
  }

  private func remember(_ bytes: Row<UInt8>, in range: Range<Int>) {
    let (latest, earlier): (Row<Int32>, Row<Int32>) = (latest.elements, earlier.elements)
    var place: Int = range.lowerBound
    while place < range.upperBound, place + MemoryLayout<UInt64>.size <= bytes.count {
      let word: UInt64 = bytes.vector(at: place)
      guard bytes[place] != 0 else {
        place += word.littleEndian.trailingZeroBitCount / UInt8.bitWidth
        continue
      }
      let slot: Int = Self.slot(of: bytes.vector(at: place))
      earlier[place & (Self.window - 1)] = latest[slot]
      latest[slot] = Int32(truncatingIfNeeded: place)
      place += 1
    }
  }

  private static func slot(of key: UInt32) -> Int { Pixel(bits: key).slot(bits: hashBits) }

  private static func commonLength(in bytes: Row<UInt8>, at one: Int, and other: Int, upTo limit: Int) -> Int {
    var length: Int = 0
    while length &+ MemoryLayout<Block>.size <= limit {
      let difference: Block = (bytes.vector(at: one &+ length) as Block) ^ (bytes.vector(at: other &+ length) as Block)
      let halves: SIMD2<UInt64> = difference.lowHalf | difference.highHalf
      guard halves.x | halves.y == 0 else { break }
      length &+= MemoryLayout<Block>.size
    }
    while length &+ MemoryLayout<UInt64>.size <= limit {
      let difference: UInt64 =
        (bytes.vector(at: one &+ length) as UInt64) ^ (bytes.vector(at: other &+ length) as UInt64)
      guard difference == 0 else { return length &+ difference.littleEndian.trailingZeroBitCount / UInt8.bitWidth }
      length &+= MemoryLayout<UInt64>.size
    }
    while length < limit, bytes[one &+ length] == bytes[other &+ length] { length &+= 1 }
    return length
  }
}
