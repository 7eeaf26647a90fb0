import ReelSchema

/// Replaces each value that is `$` and a name.
final class Variables {
  private let values: [String: Node]
  private let log: ProblemLog
  private var open: [String] = []

  /// Aliases share nodes, and so do their replacements. The original is kept so that its address is not used again.
  private var done: [ObjectIdentifier: (original: Node, replaced: Node)] = [:]

  init(_ values: [String: Node], log: ProblemLog) {
    self.values = values
    self.log = log
  }

  /// The name after one or more dollar signs, if that is all the text is.
  private static func name(in text: String) -> String? {
    let name: Substring = text.drop { $0 == "$" }
    guard text.hasPrefix("$"), let first = name.first, first.isLetter || first == "_" else { return nil }
    return name.allSatisfy { $0.isLetter || $0.isNumber || "_-".contains($0) } ? String(name) : nil
  }

  func substitute(in node: Node) throws -> Node {
    if let text = node.text { return text.utf8.first == UInt8(ascii: "$") ? try value(for: node, text: text) : node }
    if let known = done[ObjectIdentifier(node)] { return known.replaced }
    let replaced: Node = try node.mapChildren(substitute).withinLimits()
    if replaced !== node || !open.isEmpty { done[ObjectIdentifier(node)] = (node, replaced) }
    return replaced
  }

  private func value(for node: Node, text: String) throws -> Node {
    guard let name = Self.name(in: text) else { return node }
    guard !text.hasPrefix("$$") else {
      return Node(.scalar(String(text.dropFirst()), isPlain: false), at: node.location)
    }
    guard let value = values[name] else {
      let cause: String = Spelling.unknown("variable", text, among: values.keys.sorted().map { "$" + $0 })
      let fixIt: String = cause.hasSuffix("?") ? "" : "; declare it under 'vars', or write $\(text) for the text"
      log.report(node.problem(cause + fixIt))
      return Node(.discarded, at: node.location)
    }
    guard !open.contains(name) else { throw node.problem("the variable \(text.quoted) stands for itself, in a circle") }
    guard open.count < Node.mostLevels else {
      throw node.problem("variables stand for one another more than the limit of \(Node.mostLevels) levels deep")
    }
    open.append(name)
    defer { open.removeLast() }
    return try substitute(in: value)
  }
}
