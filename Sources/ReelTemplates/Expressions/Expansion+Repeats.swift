import ReelSchema

extension Expansion {
  /// The keys that are carried out here, as `Spelling.key`s.
  static let controlKeys: Set<String> = ["foreach", "as", "if", "defaults"]

  /// What an item of a list becomes: itself, nothing, or a copy for each item of its `forEach`.
  func copies(of item: Node, in scope: Scope) throws -> [Node] {
    guard let (control, body) = Self.parts(of: item) else { return [try expand(item, in: scope)] }
    return try repeating(control, in: scope) { try entries(of: body, in: $0) }
  }

  /// What `body` gives for each pass that the control keys allow.
  func repeating<Copy>(_ control: Node, in scope: Scope, body: (Scope) throws -> Copy) throws -> [Copy] {
    guard let source = control["forEach"] else { return try passes(control["if"], in: scope) ? [body(scope)] : [] }
    let name: String? = control["as"].flatMap { node in log.attempt { try Self.itemName(node) } }
    let list: Node = try expand(source, in: scope)
    guard let count = log.attempt({ try Self.count(of: list) }), name != nil || control["as"] == nil else { return [] }
    let defaults: [Node.Entry]? = try control["defaults"].map {
      try expand($0, in: scope).entries(expecting: "a map of keys and values")
    }
    var location: Location = source.location
    location.isRepeated = true
    return try (0..<count).compactMap { index in
      try countRepeatedValue(source)
      let number = Node(.scalar(String(index), isPlain: true), at: location)
      let item: Node? = try list.items.map { try Self.filling($0[index], from: defaults, log: log) }
      let inner: Scope = scope.repeating(item ?? number, index: number, as: name)
      guard try passes(control.entry(named: "if")?.value, in: inner) else { return nil }
      copyCount += 1
      guard copyCount <= maxLayers else {
        throw source.problem("with its repeats, this is more than the limit of \(maxLayers.grouped) layers or jobs")
      }
      return try body(inner)
    }
  }

  /// A map that is no item of a list. If its `if` fails, it becomes null, which leaves its key out.
  func conditional(_ map: Node, in scope: Scope) throws -> Node {
    guard let (control, body) = Self.parts(of: map) else { return try entries(of: map, in: scope) }
    if let source = control.entry(named: "forEach"), !source.value.isNull {
      log.report(source.key.problem("'forEach' repeats an item of a list; put this layer in 'sublayers'"))
      return Node(.discarded, at: map.location)
    }
    return try passes(control["if"], in: scope)
      ? entries(of: body, in: scope) : Node(.scalar("null", isPlain: true), at: map.location)
  }

  /// Nil for anything but a map with `forEach` or `if`.
  static func parts(of node: Node) -> (control: Node, body: Node)? {
    func isControl(_ entry: Node.Entry) -> Bool {
      "fFiI".utf8.contains(entry.name.utf8.first ?? 0) && controlKeys.contains(Spelling.key(entry.name))
    }
    guard !node.isLiteral, node.entries?.contains(where: isControl) == true else { return nil }
    let keys: Set<String> = node.entry(named: "forEach") == nil ? ["if"] : controlKeys
    return (node.filteringKeys(keys.contains), node.filteringKeys { !keys.contains($0) })
  }

  private func passes(_ condition: Node?, in scope: Scope) throws -> Bool {
    guard let condition, !condition.isNull else { return true }
    guard condition.text != nil else { return condition.holds }
    do {
      let value: Node = try scalar(condition, in: scope) { throw $0 }
      if case .unresolved(_, let cause) = value.content, cause.location?.line == condition.location.line {
        log.report(cause)
      }
      return value.holds
    } catch let absence as Scope.Absence {
      if absence.holder == nil, absence.looksLikeTypo { log.report(condition.note("this is false: \(absence.cause)")) }
      return false
    }
  }

  /// An item with a value for each of the defaults' keys. Any other key is reported.
  private static func filling(_ item: Node, from defaults: [Node.Entry]?, log: DiagnosticLog) throws -> Node {
    guard let defaults else { return item }
    let (names, given): ([String], [Node.Entry]) = (defaults.map(\.name), try item.entries(expecting: "a map of keys"))
    for entry in given where !names.contains(entry.name) {
      log.report(entry.key.problem(Spelling.unknown("key", entry.name, among: names)))
    }
    return Node(.map(defaults.map { usual in given.first { $0.name == usual.name } ?? usual }), at: item.location)
  }

  private static func count(of list: Node) throws -> Int {
    if let items = list.items { return items.count }
    try list.checkResolved()
    guard !list.isNull else { return 0 }
    guard let number = try list.numeral().text.flatMap({ Double(typed: $0) }), let count = Int(exactly: number),
      count >= 0
    else {
      throw list.mismatch(expecting: "a list or a count for 'forEach'")
    }
    return count
  }

  private static func itemName(_ node: Node) throws -> String {
    let expected: String = "a name for the item, such as row"
    let name: String = try node.text(expecting: expected)
    guard name.first?.isLetter == true, name.allSatisfy(\.isPartOfName) else {
      throw node.mismatch(expecting: expected)
    }
    return name
  }
}
