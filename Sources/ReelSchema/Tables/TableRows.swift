#if CSV
  import CCSV
#endif

/// The rows of a text, as libcsv reads them with one separator.
struct TableRows {
  struct Cell {
    let text: String

    /// Of its first byte.
    let offset: Int
  }

  /// Only those with something in them.
  private(set) var rows: [[Cell]] = []

  /// For each row, whether an empty one follows it.
  private(set) var isBeforeGap: [Bool] = []

  /// The first quote that is out of place.
  private(set) var fault: (cause: String, offset: Int)?
  private let bytes: [UInt8]
  private var row: [Cell] = []
  private var start: Int = 0

  /// Nil in a build without libcsv.
  init?(_ text: String, separator: Unicode.Scalar) {
    bytes = Array(text.utf8)
    #if CSV
      let isWhole: Bool = withUnsafeMutablePointer(to: &self) { reader in
        reel_csv_read(
          text, text.utf8.count, UInt8(ascii: separator),
          { context, cell, length, end in
            let text: String? = cell.map {
              String(decoding: UnsafeRawBufferPointer(start: $0, count: length), as: UTF8.self)
            }
            context.assumingMemoryBound(to: TableRows.self).pointee.add(text, endingAt: end)
          }, reader)
      }
      if !isWhole, fault == nil { fault = ("this quote is never closed", firstVisibleByte(before: bytes.count)) }
    #else
      return nil
    #endif
  }

  /// A text of nil ends the row.
  private mutating func add(_ text: String?, endingAt end: Int) {
    guard let text else {
      let isEmpty: Bool = row.allSatisfy(\.text.isEmpty)
      if !isEmpty {
        rows.append(row)
        isBeforeGap.append(false)
      }
      let ahead: ArraySlice<UInt8> = bytes.dropFirst(end).prefix(4).prefix { $0 == 10 || $0 == 13 }
      if !rows.isEmpty, isEmpty || ahead.count > (ahead.starts(with: [13, 10]) ? 2 : 1) {
        isBeforeGap[rows.count - 1] = true
      }
      row = []
      return
    }
    let offset: Int = firstVisibleByte(before: end)
    // libcsv reads on after a stray quote, and would join this cell to the next ones.
    if fault == nil, offset < end, bytes[offset] == UInt8(ascii: "\""),
      String(decoding: bytes[offset..<end], as: UTF8.self).trimmed != "\"\(text.replacing("\"", with: "\"\""))\""
    {
      fault = ("a cell that opens with a quote must end with one, and have each quote inside it twice", offset)
    }
    row.append(Cell(text: String(text.trimmed.map { $0 == "\r\n" || $0 == "\r" ? "\n" : $0 }), offset: offset))
    start = end + 1
  }

  private func firstVisibleByte(before end: Int) -> Int {
    bytes[min(start, end)..<end].firstIndex { $0 > UInt8(ascii: " ") } ?? end
  }
}
