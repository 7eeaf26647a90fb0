/// Bits packed from the lowest of each byte, as GIF and deflate have them.
struct BitString: Sendable {
  private var words: [UInt32] = []
  private var pending: UInt64 = 0
  private var pendingCount: Int = 0

  /// `width` is at most 32.
  @inline(__always) mutating func append(_ value: Int, width: Int) {
    pending |= UInt64(truncatingIfNeeded: value) &<< UInt64(truncatingIfNeeded: pendingCount)
    pendingCount &+= width
    guard pendingCount >= 32 else { return }
    words.append(UInt32(truncatingIfNeeded: pending))
    pending = pending &>> 32
    pendingCount &-= 32
  }

  mutating func append(_ other: BitString) {
    for word in other.words { append(Int(word), width: 32) }
    append(Int(other.pending), width: other.pendingCount)
  }

  /// The last one is filled up with zeros.
  var bytes: [UInt8] {
    let all: [UInt32] = (words + [UInt32(truncatingIfNeeded: pending)]).map { $0.littleEndian }
    var bytes: [UInt8] = all.withUnsafeBytes { Array($0) }
    bytes.removeLast(4 - (pendingCount + 7) / 8)
    return bytes
  }
}
