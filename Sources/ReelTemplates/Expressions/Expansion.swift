import ReelSchema

/// Fills a tree's variables and expressions in, and carries out its `forEach` and `if`.
final class Expansion {
  enum Variable: Sendable {
    case value(Node)

    /// The name of a data file.
    case file(Node)

    /// An item of a list, which may itself come from a variable.
    case item(Node, Int)
  }

  /// Of all the texts that are written out.
  private static let maxBytes: Int = 64 << 20

  let log: DiagnosticLog
  private let variables: [String: Variable]
  private let files: any TemplateFiles
  private let columns: Columns = Columns()

  /// The variables whose values are being worked out.
  private var open: [String] = []

  /// Aliases share nodes, and so do their replacements. The original is kept so that its address is not used again.
  private var done: [ObjectIdentifier: (original: Node, replaced: Node)] = [:]
  private var data: [ObjectIdentifier: Node] = [:]
  private var templates: [String: Template?] = [:]

  /// The scalars whose problem has been reported, which the other passes of a repeat would have again.
  private var failed: Set<Location> = []
  private var byteCount: Int = 0
  private var repeatedValueCount: Int = 0
  var copyCount: Int = 0

  init(_ variables: [String: Variable], files: any TemplateFiles, log: DiagnosticLog) {
    self.variables = variables
    self.files = files
    self.log = log
  }

  func expand(_ node: Node, in scope: Scope = Scope()) throws -> Node {
    if scope.isInsideRepeat { try countRepeatedValue(node) }
    guard !node.isLiteral, node.text == nil || node.hasDollarSign else { return node }
    if !scope.isInsideRepeat, let known = done[ObjectIdentifier(node)] { return known.replaced }
    let replaced: Node
    if node.text != nil {
      replaced = try scalar(node, in: scope) { Self.problem($0, at: node) }
    } else if let items = node.items {
      let new: [Node] = try items.flatMap { try copies(of: $0, in: scope) }
      replaced = new.elementsEqual(items, by: ===) ? node : try Node(.list(new), at: node.location).withinLimits()
    } else {
      replaced = try conditional(node, in: scope)
    }
    if !scope.isInsideRepeat, replaced !== node || !open.isEmpty { done[ObjectIdentifier(node)] = (node, replaced) }
    return replaced
  }

  /// A map with each of its values expanded.
  func entries(of map: Node, in scope: Scope) throws -> Node {
    let new: Node = try map.mapChildren { try expand($0, in: scope) }
    return try new.withinLimits()
  }

  func countRepeatedValue(_ node: Node) throws {
    repeatedValueCount += 1
    guard repeatedValueCount <= Node.maxValues else { throw Node.tooLarge(at: node.location) }
  }

  /// A mistake in working it out is reported once, and gives a discarded value. `explain` is told of what is missing.
  func scalar(_ node: Node, in scope: Scope, explain: (Scope.Absence) throws -> Diagnostic) throws -> Node {
    guard let template = template(of: node.text ?? "") else { return node }
    var location: Location = node.location
    location.isRepeated = scope.isInsideRepeat
    let evaluation = Evaluation(source: node, location: location, columns: columns) { [self] name in
      try scope.locals[name] ?? node.bindings?[name] ?? variable(name, usedAt: node, in: scope)
    }
    let problem: Diagnostic?
    do {
      let value: Node = try template.value(by: evaluation, explain: explain)
      byteCount += value.location == location ? value.text?.utf8.count ?? 0 : 0
      guard byteCount > Self.maxBytes else { return value }
      throw node.problem("written out, the texts are longer than the limit of \(Self.maxBytes >> 20) MiB")
    } catch let failure as Expression.Failure {
      problem = Diagnostic(failure.cause, at: failure.offset.map(node.location(ofScalar:)) ?? node.location)
    } catch let mismatch as Evaluation.Mismatch {
      problem = mismatch.problem
    } catch is AlreadyReported {
      problem = nil
    }
    if let problem, failed.insert(node.location).inserted { log.report(problem) }
    return Node(.discarded, at: node.location)
  }

  func template(of text: String) -> Template? {
    if let known = templates[text] { return known }
    let template: Template? = Template(text)
    templates[text] = template
    return template
  }

  /// A variable is read where it was declared, so it sees no repeat's item.
  func variable(_ name: String, usedAt node: Node, in scope: Scope) throws -> Node {
    guard let variable = variables[name] else {
      let mark: String = node.text?.contains("${") == true ? "" : "$"
      throw Scope.Absence(
        "variable", mark + name, among: (Array(variables.keys) + scope.locals.keys).sorted().map { mark + $0 })
    }
    guard !open.contains(name) else {
      throw node.problem("the variable \(("$" + name).quoted) stands for itself, in a circle")
    }
    guard open.count < Node.maxLevels else {
      throw node.problem("variables stand for one another more than the limit of \(Node.maxLevels) levels deep")
    }
    open.append(name)
    defer { open.removeLast() }
    switch variable {
    case .value(let value): return try expand(value)
    case .file(let name): return try data(named: name)
    case .item(let list, let index): return try expand(list).value(at: [String(index)], columns: columns)
    }
  }

  /// A discarded value, once the problem with the file has been reported.
  func data(named name: Node) throws -> Node {
    if let known = data[ObjectIdentifier(name)] { return known }
    let file: Node = try expand(name)
    let content: Node = log.attempt { try files.data(named: file, log: log) } ?? Node(.discarded, at: name.location)
    data[ObjectIdentifier(name)] = content
    return content
  }

  static func problem(_ absence: Scope.Absence, at node: Node) -> Diagnostic {
    let text: String = node.text ?? ""
    guard let holder = absence.holder else {
      let literal: String = text.contains("${") ? "${'$'}{ for the text ${" : "$\(text.printable) for the text"
      return node.problem(
        absence.cause + (absence.looksLikeTypo ? "" : "; declare it under 'vars', or write \(literal)"))
    }
    return absence.looksLikeTypo || holder.location.source === node.location.source
      ? node.problem("in \(text.quoted): \(absence.cause)")
      : holder.problem("\(node.location.lineName) reads \(text.quoted) from this: \(absence.cause)")
  }
}
