import ReelSchema

extension Expansion {
  /// The keys that are carried out here, as `Spelling.key`s.
  static let controlKeys: Set<String> = ["foreach", "as", "if"]

  /// Those keys, for the schema and the reference. None is left by the time a map is decoded.
  static func fields<Owner, Target>() -> [Field<Owner, Target>] {
    func field(_ name: String, _ form: Form, _ help: String) -> Field<Owner, Target> {
      let type = ValueType<Node, Node>(form) { node, _ in
        throw node.problem(name == "as" ? "'as' names the item of a 'forEach'" : "\(name.quoted) is not read in data")
      }
      return Field(name, checkedAs: type, help)
    }
    return [
      field(
        "forEach", .oneOf([.integer(0...Load.mostLayers), .list(.anything, count: 0...Int.max)]),
        "A list or a count. Repeats this, with the variables `item` and `index`."),
      field("as", .text, "Renames them: `row` gives `row` and `rowIndex`."),
      field("if", .anything, "Leaves this out where the value is false, 0, empty or missing."),
    ]
  }

  /// What an item of a list becomes: itself, nothing, or a copy for each item of its `forEach`.
  func copies(of item: Node, as role: Role, in scope: Scope) throws -> [Node] {
    guard let (control, body) = Self.parts(of: item) else { return [try expand(item, as: role, in: scope)] }
    guard let source = control["forEach"] else {
      return try passes(control["if"], in: scope) ? [entries(of: body, as: role, in: scope)] : []
    }
    let name: String? = control["as"].flatMap { node in log.attempt { try Self.itemName(node) } }
    let list: Node = try expand(source, in: scope)
    guard let count = log.attempt({ try Self.count(of: list) }), name != nil || control["as"] == nil else { return [] }
    var location: Location = source.location
    location.isRepeated = true
    return try (0..<count).compactMap { index in
      try countRepeatedValue(item)
      let number = Node(.scalar(String(index), isPlain: true), at: location)
      let element: Node? = list.items.map { list.isLiteral ? $0[index].literal : $0[index] }
      let inner: Scope = scope.repeating(element ?? number, index: number, as: name)
      guard try passes(control.entry(named: "if")?.value, in: inner) else { return nil }
      copyCount += 1
      guard copyCount <= Load.mostLayers else {
        throw source.problem("with its repeats, this is more than the limit of \(Load.mostLayers.grouped) layers")
      }
      return try entries(of: body, as: role, in: inner)
    }
  }

  /// A map that is no item of a list. If its `if` fails, it becomes null, which leaves its key out.
  func conditional(_ map: Node, as role: Role, in scope: Scope) throws -> Node {
    guard let (control, body) = Self.parts(of: map) else { return try entries(of: map, as: role, in: scope) }
    if let source = control.entry(named: "forEach"), !source.value.isNull {
      log.report(source.key.problem("'forEach' repeats an item of a list; put this layer in 'sublayers'"))
      return Node(.discarded, at: map.location)
    }
    return try passes(control["if"], in: scope)
      ? entries(of: body, as: role, in: scope) : Node(.scalar("null", isPlain: true), at: map.location)
  }

  /// Nil for anything but a map with `forEach` or `if`.
  private static func parts(of node: Node) -> (control: Node, body: Node)? {
    func isControl(_ entry: Node.Entry) -> Bool {
      "fFiI".utf8.contains(entry.name.utf8.first ?? 0) && controlKeys.contains(Spelling.key(entry.name))
    }
    guard !node.isLiteral, node.entries?.contains(where: isControl) == true else { return nil }
    let keys: Set<String> = node.entry(named: "forEach") == nil ? ["if"] : controlKeys
    return (node.filteringKeys(keys.contains), node.filteringKeys { !keys.contains($0) })
  }

  private func passes(_ condition: Node?, in scope: Scope) throws -> Bool {
    guard let condition, !condition.isNull else { return true }
    var value: Node = condition
    do {
      if let text = condition.text { value = try evaluate(condition, text: text, as: .value, in: scope) }
    } catch let absence as Scope.Absence {
      if absence.holder == nil, absence.looksLikeTypo { log.report(condition.note("this is false: \(absence.cause)")) }
      return false
    } catch {
      value = try discarding(condition, for: error)
    }
    guard let text = value.text else { return !value.content.children.isEmpty }
    let isFalse: Bool = value.plainText == nil ? text == "false" : value.boolean == false
    return !isFalse && !value.isNull && !text.isEmpty && Double(typed: text) != 0
  }

  private static func count(of list: Node) throws -> Int {
    if let items = list.items { return items.count }
    guard !list.isDiscarded else { throw AlreadyReported() }
    guard !list.isNull else { return 0 }
    guard let number = list.text.flatMap({ Double(typed: $0) }), let count = Int(exactly: number), count >= 0 else {
      throw list.mismatch(expecting: "a list or a count for 'forEach'")
    }
    return count
  }

  private static func itemName(_ node: Node) throws -> String {
    let expected: String = "a name for the item, such as row"
    let name: String = try node.text(expecting: expected)
    guard name.first?.isLetter == true, name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" }) else {
      throw node.mismatch(expecting: expected)
    }
    return name
  }
}
