extension Source {
  /// Where they explain a text equally well, the earlier is taken: a comma is the likeliest to be part of a cell.
  private static let separators: [Unicode.Scalar] = ["\t", ";", ","]

  /// A control character that no table has, for one of a single column.
  private static let noSeparator: Unicode.Scalar = "\u{1F}"

  /// A CSV or TSV text as a list of maps, by its header. Nil in a build without libcsv.
  package func table() throws -> Node? {
    var best: (table: TableRows, separator: Unicode.Scalar, score: Int)?
    for separator in Self.separators where text.unicodeScalars.contains(separator) {
      guard let table = TableRows(text, separator: separator) else { return nil }
      if table.score > best?.score ?? 0 { best = (table, separator, table.score) }
    }
    guard let table = best?.table ?? TableRows(text, separator: Self.noSeparator) else { return nil }
    if let (cause, offset) = table.fault { throw Diagnostic(cause, at: location(ofByte: offset)) }
    guard !table.rows.isEmpty else { throw Diagnostic("\(name.quoted) is empty") }
    let header: [TableRows.Cell] = table.rows[table.headerIndex]
    let body: ArraySlice<[TableRows.Cell]> = table.rows[(table.headerIndex + 1)...]
    guard body.count * (header.count + 1) < Node.maxValues else { throw Node.tooLarge(at: Location(self)) }

    let hasDecimalComma: Bool = body.joined().contains {
      let parts: [Substring] = $0.text.split(separator: ",")
      return parts.count == 2 && parts[1].count != 3 && Int(parts[0]) != nil && parts[1].allSatisfy(\.isDigit)
    }
    let cells = Source(name: name, origin: origin, text: text, pointMayGroup: best?.separator == ";" || hasDecimalComma)
    func node(_ cell: TableRows.Cell) -> Node {
      let place: Location = cells.location(ofByte: cell.offset)
      return Node(
        .scalar(cell.text, isPlain: false),
        at: Location(cells, line: place.line, column: place.column, length: cell.text.unicodeScalars.count),
        isLiteral: true)
    }
    // A column with no name cannot be reached, as that of a row's number often has none.
    let keys: [(index: Int, node: Node)] = header.indices.filter { !header[$0].text.isEmpty }.map {
      ($0, node(header[$0]))
    }
    var seen: Set<String?> = []
    if let twin = keys.first(where: { !seen.insert($0.node.text).inserted })?.node {
      throw twin.problem("two columns have the name \((twin.text ?? "").quoted); rename one")
    }
    let rows: [Node] = try body.map { row in
      if let extra = row.dropFirst(header.count).first(where: { !$0.text.isEmpty }) {
        throw node(extra).problem(
          "this row has more cells than the header's \(header.count); put a cell that holds the separator in quotes")
      }
      let entries: [Node.Entry] = keys.map { index, key in
        Node.Entry(key: key, value: node(row.dropFirst(index).first ?? TableRows.Cell(text: "", offset: row[0].offset)))
      }
      return Node(.map(entries), at: cells.location(ofByte: row[0].offset), isLiteral: true)
    }
    return Node(.list(rows), at: Location(cells), isLiteral: true)
  }
}

extension TableRows {
  /// The rows above it are a title: they fill only their first cell, or are narrower than the table and set apart from it.
  fileprivate var headerIndex: Int {
    let widths: [Int] = rows.map { ($0.lastIndex { !$0.text.isEmpty } ?? 0) + 1 }
    let counts: [Int: Int] = widths.filter { $0 > 1 }.reduce(into: [:]) { $0[$1, default: 0] += 1 }
    guard let usual = counts.max(by: { ($0.value, $0.key) < ($1.value, $1.key) })?.key,
      let firstWide = widths.firstIndex(where: { $0 > 1 }), let firstFull = widths.firstIndex(where: { $0 >= usual })
    else { return 0 }
    return (firstWide..<firstFull).last { isBeforeGap[$0] }.map { $0 + 1 } ?? firstWide
  }

  /// How many rows have as many cells as the header; 0 if its separator is likelier to be part of a single column's cells.
  fileprivate var score: Int {
    guard !rows.isEmpty else { return 0 }
    let (index, header): (Int, [Cell]) = (headerIndex, rows[headerIndex])
    let count: Int = rows.count { $0.count == header.count }
    let isData: Bool = index > 0 && (count < 2 || header.allSatisfy { Double($0.text) != nil })
    return header.count < 2 || isData ? 0 : count
  }
}
