import ReelSchema

/// Keeps what has been worked out over whole lists. A repeat over a table asks for `max(week.km)` once for each row.
final class Columns {
  private struct Key: Hashable {
    let list: ObjectIdentifier
    let name: String
  }

  /// Each holds on to its list, so that the list's address is not used again.
  private var columns: [Key: (list: Node, column: Node)] = [:]
  private var results: [Key: (list: Node, number: Double)] = [:]

  /// The list of the value that each item has for a key.
  func column(_ name: String, of list: Node) throws -> Node {
    let key = Key(list: ObjectIdentifier(list), name: name)
    if let known = columns[key] { return known.column }
    let cells: [Node] = try list.content.children.map { try $0.value(at: [name], columns: self) }
    let column = Node(.list(cells), at: list.location, isLiteral: list.isLiteral)
    columns[key] = (list, column)
    return column
  }

  func result(of function: Expression.Function, over list: Node, _ work: () throws -> Double) rethrows -> Double {
    let key = Key(list: ObjectIdentifier(list), name: function.rawValue)
    let number: Double = try results[key]?.number ?? work()
    results[key] = (list, number)
    return number
  }
}

extension Node {
  /// What some keys or indices lead to. A key of a list is that of each of its maps.
  func value(at path: [String], columns: Columns) throws -> Node {
    var value: Node = self
    for key in path {
      guard !value.isDiscarded else { throw AlreadyReported() }
      let inner: Node?
      switch (value.items, Int(key)) {
      case (let items?, let index?): inner = items.indices.contains(index) ? items[index] : nil
      case (let items?, nil) where items.first?.text == nil: inner = try columns.column(key, of: value)
      default:
        // A spreadsheet's header may come back in capitals.
        inner =
          (value.entries?.first { $0.name == key }
          ?? value.entries?.first { value.isCell && $0.name.lowercased() == key.lowercased() })?.value
      }
      guard let inner else {
        let indices: [String] = value.items.map { $0.isEmpty ? [] : ["0 to \($0.count - 1)"] } ?? []
        throw Scope.Absence(
          value.items == nil ? "key" : "index", key, among: value.entries?.prefix(100).map(\.name) ?? indices, in: value
        )
      }
      value = inner
    }
    return value
  }
}
