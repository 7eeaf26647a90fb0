import ReelLibc

/// A view of consecutive elements of a `Plane`, which must outlive it.
///
/// Making a row always checks its bounds. Its elements are checked only in debug builds, so that a release can vectorise
/// its pixel loops.
@usableFromInline
package struct Row<Element: BitwiseCopyable>: RandomAccessCollection {
  @usableFromInline package typealias Indices = Range<Int>

  @usableFromInline let base: UnsafeMutablePointer<Element>
  @usableFromInline package let count: Int

  @inlinable init(base: UnsafeMutablePointer<Element>, count: Int) {
    self.base = base
    self.count = count
  }

  @inlinable package var startIndex: Int { 0 }
  @inlinable package var endIndex: Int { count }

  @inlinable package subscript(index: Int) -> Element {
    get { address(of: index).pointee }
    nonmutating set { address(of: index).pointee = newValue }
  }

  /// The elements in `range`, counted from 0 again.
  @inlinable package func part(_ range: Range<Int>) -> Row {
    precondition(range.lowerBound >= 0 && range.upperBound <= count)
    return Row(base: base + range.lowerBound, count: range.upperBound &- range.lowerBound)
  }

  /// Several elements as one value. All of them must lie inside the row.
  @inlinable package func vector<Vector: BitwiseCopyable>(at index: Int) -> Vector {
    UnsafeRawPointer(address(of: index, bytes: MemoryLayout<Vector>.size)).loadUnaligned(as: Vector.self)
  }

  /// The counterpart of `vector(at:)`.
  @inlinable package func store<Vector: BitwiseCopyable>(_ vector: Vector, at index: Int) {
    UnsafeMutableRawPointer(address(of: index, bytes: MemoryLayout<Vector>.size)).storeBytes(
      of: vector, as: Vector.self)
  }

  @inlinable package func fill(with value: Element) { base.update(repeating: value, count: count) }

  @inlinable package func copy(from source: Row) {
    precondition(source.count == count)
    base.update(from: source.base, count: count)
  }

  /// Lends the memory to a C library, or to a bulk copy.
  @inlinable package func withUnsafeMutableBytes<Result, Failure>(
    _ body: (UnsafeMutableRawBufferPointer) throws(Failure) -> Result
  ) throws(Failure) -> Result {
    try body(UnsafeMutableRawBufferPointer(start: base, count: count * MemoryLayout<Element>.stride))
  }

  @inlinable func address(of index: Int, bytes: Int = 1) -> UnsafeMutablePointer<Element> {
    // Not `assert`, which is off because this module is optimised in debug builds too.
    #if DEBUG
      precondition(index >= 0 && index < count &- (bytes &- 1) / MemoryLayout<Element>.stride)
    #endif
    return base + index
  }
}

extension Row where Element: Equatable {
  /// The C library has wider vectors than this module may assume.
  @inlinable package func hasSameBytes(as other: Row) -> Bool {
    other.count == count && memcmp(base, other.base, count &* MemoryLayout<Element>.stride) == 0
  }

  /// The shortest range outside which the two rows are equal.
  @inlinable package func rangeOfDifference(from other: Row) -> Range<Int> {
    precondition(other.count == count)
    guard !hasSameBytes(as: other) else { return count..<count }
    let step: Int = MemoryLayout<SIMD4<UInt64>>.size / MemoryLayout<Element>.stride
    func blocksAgree(at index: Int) -> Bool {
      let difference: SIMD4<UInt64> = (vector(at: index) as SIMD4<UInt64>) ^ (other.vector(at: index) as SIMD4<UInt64>)
      let halves: SIMD2<UInt64> = difference.lowHalf | difference.highHalf
      return halves.x | halves.y == 0
    }
    var start: Int = 0
    var end: Int = count
    while start &+ step <= end, blocksAgree(at: start) { start &+= step }
    while start < end, self[start] == other[start] { start &+= 1 }
    while end &- step >= start, blocksAgree(at: end &- step) { end &-= step }
    while end > start, self[end &- 1] == other[end &- 1] { end &-= 1 }
    return start..<end
  }
}
