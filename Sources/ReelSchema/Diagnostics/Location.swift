/// A place in a source. Lines and columns count from 1, and a column is one Unicode scalar.
package struct Location: Hashable, Sendable {
  package let source: Source
  private let numbers: SIMD4<Int32>

  package init(_ source: Source, line: Int = 1, column: Int = 1, length: Int = 1) {
    self.source = source
    numbers = SIMD4(Int32(clamping: line), Int32(clamping: column), Int32(clamping: max(1, length)), 0)
  }

  package var line: Int { Int(numbers.x) }
  package var column: Int { Int(numbers.y) }

  /// How many columns to underline.
  package var length: Int { Int(numbers.z) }

  package static func == (a: Location, b: Location) -> Bool { a.source.name == b.source.name && a.numbers == b.numbers }

  package func hash(into hasher: inout Hasher) { hasher.combine(numbers) }
}
