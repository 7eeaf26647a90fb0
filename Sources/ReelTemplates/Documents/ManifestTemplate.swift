import ReelSchema

/// Fills a manifest's own variables into its jobs, and carries out their `forEach` and `if`.
///
/// Any other name is left for the preset, so a job's `set` is not worked out here: its values take the manifest's names along.
package final class ManifestTemplate {
  /// One pass over one item of `jobs`.
  package struct Job {
    /// Its `output` is as it was written.
    package let node: Node
    fileprivate let scope: Scope
  }

  /// Some of an output's name. What a variable gave must be kept from changing the folder.
  package enum Piece {
    case text(String)
    case value(Node)
  }

  private let expansion: Expansion
  private var names: [String: Node] = [:]

  package init(_ root: Node, files: any TemplateFiles, log: DiagnosticLog) throws {
    var variables: [String: Expansion.Variable] = [:]
    for (key, kind) in [("vars", Expansion.Variable.value), ("data", Expansion.Variable.file)] {
      for entry in try root[key]?.entries(expecting: "a map of names and values") ?? [] {
        guard variables.updateValue(kind(entry.value), forKey: entry.name) == nil else {
          throw entry.key.problem("\(entry.name.quoted) is in both 'vars' and 'data'; keep one")
        }
      }
    }
    expansion = Expansion(variables, files: files, log: log)
    for name in variables.keys.sorted() { names[name] = try expansion.variable(name, usedAt: root, in: Scope()) }
  }

  package func jobs(of item: Node) throws -> [Job] {
    let (control, body): (Node, Node) = Expansion.parts(of: item) ?? (Node(.map([]), at: item.location), item)
    return try expansion.repeating(control, in: Scope()) { scope in
      let bindings: [String: Node] = names.merging(scope.locals) { $1 }
      guard !bindings.isEmpty, let entries = body.entries else { return Job(node: body, scope: scope) }
      let filled: [Node.Entry] = try entries.map { entry in
        let key: String = Spelling.key(entry.name)
        guard key != "output" else { return entry }
        return Node.Entry(
          key: entry.key, value: try fill(entry.value, in: key == "set" ? nil : scope, bindings: bindings))
      }
      return Job(node: Node(.map(filled), at: body.location), scope: scope)
    }
  }

  /// A manifest with no names of its own has only text.
  package func pieces(of output: Node, in job: Job) throws -> [Piece] {
    let text: String = try output.text(expecting: "an output's name")
    guard !names.isEmpty || job.scope.isInsideRepeat, let template = expansion.template(of: text) else {
      return [.text(text)]
    }
    return try template.parts.map { part in
      guard part.expression != nil else { return .text(part.text) }
      let value: Node = try expansion.expand(
        Node(.scalar(part.text, isPlain: false), at: output.location), in: job.scope)
      try value.checkResolved()
      return .value(value)
    }
  }

  /// With a scope, what names only the manifest's variables is worked out now.
  private func fill(_ node: Node, in scope: Scope?, bindings: [String: Node]) throws -> Node {
    guard node.hasDollarSign, !node.isLiteral else { return node }
    guard let text = node.text else { return try node.mapChildren { try fill($0, in: scope, bindings: bindings) } }
    let bound = Node(node.content, at: node.location, bindings: bindings)
    guard let scope, !text.hasPrefix("$$") else { return bound }
    do {
      return try expansion.scalar(node, in: scope) { absence in
        guard absence.holder != nil else { throw absence }
        return Expansion.problem(absence, at: node)
      }
    } catch is Scope.Absence {
      return bound
    }
  }
}
