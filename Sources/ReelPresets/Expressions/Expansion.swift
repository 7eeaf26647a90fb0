import ReelSchema

/// Fills a tree's variables and expressions in, and carries out its `forEach` and `if`.
final class Expansion {
  enum Variable: Sendable {
    case value(Node)

    /// The name of a data file.
    case file(Node)
  }

  private struct Use: Hashable {
    let node: ObjectIdentifier
    let role: Role
  }

  /// Of all the texts that are written out.
  private static let mostBytes: Int = 64 << 20

  let log: ProblemLog
  private let variables: [String: Variable]
  private let files: InputFiles

  /// Whether a text of this source is read as of format 2.
  private let readsText: (Source) -> Bool
  private var open: [String] = []

  /// Aliases share nodes, and so do their replacements. The original is kept so that its address is not used again.
  private var done: [Use: (original: Node, replaced: Node)] = [:]
  private var templates: [String: Template?] = [:]

  /// The scalars whose problem has been reported, which the other passes of a repeat would have again.
  private var failed: Set<Location> = []
  private var byteCount: Int = 0
  private var repeatedValueCount: Int = 0
  var copyCount: Int = 0

  init(_ variables: [String: Variable], files: InputFiles, log: ProblemLog, readsText: @escaping (Source) -> Bool) {
    self.variables = variables
    self.files = files
    self.log = log
    self.readsText = readsText
  }

  func expand(_ node: Node, as role: Role = .value, in scope: Scope = Scope()) throws -> Node {
    if scope.isInsideRepeat { try countRepeatedValue(node) }
    guard !node.isLiteral else { return node }
    let text: String? = node.text
    guard text == nil || node.hasDollarSign else { return node }
    let use = Use(node: ObjectIdentifier(node), role: role)
    if !scope.isInsideRepeat, let known = done[use] { return known.replaced }
    let replaced: Node
    if let text {
      replaced = try scalar(node, text: text, as: role, in: scope)
    } else if let items = node.items {
      let new: [Node] = try items.flatMap { try copies(of: $0, as: role, in: scope) }
      replaced = new.elementsEqual(items, by: ===) ? node : try Node(.list(new), at: node.location).withinLimits()
    } else {
      replaced = try conditional(node, as: role, in: scope)
    }
    if !scope.isInsideRepeat, replaced !== node || !open.isEmpty { done[use] = (node, replaced) }
    return replaced
  }

  /// A map with each of its values expanded.
  func entries(of map: Node, as role: Role, in scope: Scope) throws -> Node {
    guard let old = map.entries else { return map }
    let new: [Node.Entry] = try old.map { entry in
      // Finding the role costs more than all else, and few values need it.
      let isPlain: Bool = !entry.value.hasDollarSign
      return Node.Entry(
        key: entry.key, value: try expand(entry.value, as: isPlain ? .value : role.role(ofKey: entry.name), in: scope))
    }
    return new.elementsEqual(old) { $0.value === $1.value } ? map : try Node(.map(new), at: map.location).withinLimits()
  }

  func countRepeatedValue(_ node: Node) throws {
    repeatedValueCount += 1
    guard repeatedValueCount <= Node.mostValues else { throw Node.tooLarge(at: node.location) }
  }

  /// Throws `Scope.Absence` for what is missing, and `Expression.Failure` for a mistake.
  func evaluate(_ node: Node, text: String, as role: Role, in scope: Scope) throws -> Node {
    guard let template = try template(of: text) else { return node }
    var location: Location = node.location
    location.isRepeated = scope.isInsideRepeat
    let value: Node = try template.value(of: node, at: location) { path in
      try (scope.locals[path[0]] ?? variable(path[0], usedAt: node, as: role, in: scope)).value(at: path.dropFirst())
    }
    if case .parts = template { byteCount += value.location == location ? value.text?.utf8.count ?? 0 : 0 }
    guard byteCount <= Self.mostBytes else {
      throw node.problem("written out, the texts are longer than the limit of \(Self.mostBytes >> 20) MiB")
    }
    return value
  }

  /// Reports a failure of `evaluate` once, and gives the value that stands in. What is beyond repair is thrown on.
  func discarding(_ node: Node, for error: any Error) throws -> Node {
    let problem: Problem?
    switch error {
    case let failure as Expression.Failure:
      problem = Problem(failure.cause, at: failure.offset.map(node.location(ofScalar:)) ?? node.location)
    case let absence as Scope.Absence:
      problem = Self.problem(absence, at: node)
    case let mismatch as Template.Mismatch:
      problem = mismatch.problem
    case is AlreadyReported:
      problem = nil
    default:
      throw error
    }
    if let problem, failed.insert(node.location).inserted { log.report(problem) }
    return Node(.discarded, at: node.location)
  }

  private func scalar(_ node: Node, text: String, as role: Role, in scope: Scope) throws -> Node {
    if !scope.isInsideRepeat, role != .value, !readsText(node.location.source),
      let kept = keptAsWritten(node, text: text, as: role)
    {
      return kept
    }
    do {
      return try evaluate(node, text: text, as: role, in: scope)
    } catch {
      return try discarding(node, for: error)
    }
  }

  /// Nil for what format 1 reads too.
  private func keptAsWritten(_ node: Node, text: String, as role: Role) -> Node? {
    let template: Template? = try? template(of: text)
    guard template?.isOfFirstFormat != true else { return nil }
    let isExpression: Bool = text.utf8.contains("${".utf8)
    guard role.isText || !isExpression, template != nil || isExpression else { return nil }
    let trial = Expansion(variables, files: files, log: ProblemLog(), readsText: { _ in true })
    let wouldResolve: Bool =
      (try? trial.evaluate(node, text: text, as: role, in: Scope())).map { !$0.isDiscarded } ?? false
    if case .escaped = template { return node.literal }
    guard wouldResolve else { return node.literal }
    guard role.isText else { return nil }
    log.report(node.note("this stays as it is written; to have it filled in, give the preset 'version: 2'"))
    return node.literal
  }

  private func template(of text: String) throws -> Template? {
    if let known = templates[text] { return known }
    let template: Template? = try Template(text)
    templates[text] = template
    return template
  }

  /// A variable is read where it was declared, so it sees no repeat's item.
  private func variable(_ name: String, usedAt node: Node, as role: Role, in scope: Scope) throws -> Node {
    guard let variable = variables[name] else {
      let mark: String = node.text?.contains("${") == true ? "" : "$"
      throw Scope.Absence(
        "variable", mark + name, among: (Array(variables.keys) + scope.locals.keys).sorted().map { mark + $0 })
    }
    guard !open.contains(name) else {
      throw node.problem("the variable \(("$" + name).quoted) stands for itself, in a circle")
    }
    guard open.count < Node.mostLevels else {
      throw node.problem("variables stand for one another more than the limit of \(Node.mostLevels) levels deep")
    }
    open.append(name)
    defer { open.removeLast() }
    switch variable {
    case .value(let value): return try expand(value, as: role)
    case .file(let name): return try data(named: name)
    }
  }

  /// A discarded value, once the problem with the file has been reported.
  func data(named name: Node) throws -> Node {
    let use = Use(node: ObjectIdentifier(name), role: .variables)
    if let known = done[use] { return known.replaced }
    let file: Node = try expand(name)
    let data: Node = log.attempt { try files.data(named: file, log: log) } ?? Node(.discarded, at: name.location)
    done[use] = (name, data)
    return data
  }

  private static func problem(_ absence: Scope.Absence, at node: Node) -> Problem {
    let text: String = node.text ?? ""
    guard let holder = absence.holder else {
      guard !text.contains("${") else { return node.problem(absence.cause) }
      let fixIt: String =
        absence.looksLikeTypo ? "" : "; declare it under 'vars', or write $\(text.printable) for the text"
      return node.problem(absence.cause + fixIt)
    }
    return absence.looksLikeTypo || holder.location.source === node.location.source
      ? node.problem("in \(text.quoted): \(absence.cause)")
      : holder.problem("\(node.location.lineName) reads \(text.quoted) from this: \(absence.cause)")
  }
}
