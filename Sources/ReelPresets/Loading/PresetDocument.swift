import ReelSchema
import ReelSystem

/// A preset's tree with its parents merged in, before overrides and variables are applied.
package struct PresetDocument: Sendable {
  /// The newest format that this program reads.
  package static let version: Int = 1

  private var root: Node
  private var variables: [String: Node] = [:]
  private var overrides: [Override] = []

  package init(_ source: Source, files: InputFiles, log: ProblemLog) throws {
    try self.init(source, children: [], files: files, log: log)
  }

  private init(_ source: Source, children: [Source], files: InputFiles, log: ProblemLog) throws {
    let own: Node = try source.document(log: log)
    let entries: [Node.Entry] = try own.entries(expecting: "a preset, as a map of keys such as 'size' and 'layers'")
    try Self.checkVersion(of: own)

    var inherited: [Node.Entry] = []
    root = own
    if let node = own["extends"] {
      let parent: Source = try files.preset(named: node.text(expecting: "a file or a built-in name"), at: node.location)
      try parent.refuseCircle(in: children + [source], at: node)
      self = try PresetDocument(parent, children: children + [source], files: files, log: log)
      let replaced: Set<String> = Set(entries.map { Spelling.key($0.name) })
      inherited = root.filteringKeys { !replaced.contains($0) }.entries ?? []
    }
    root = Node(.map(entries + inherited), at: own.location)
    for entry in log.attempt({ try own["vars"]?.entries(expecting: "a map of names and values") }).flatMap({ $0 }) ?? []
    {
      variables[entry.name] = entry.value
    }
    let added: [Override] =
      log.attempt { try own["set"]?.entries(expecting: "a map of keys and values") }.flatMap { $0 } ?? []
    let names: Set<String> = Set(added.map(\.name))
    overrides = overrides.filter { !names.contains($0.name) } + added
  }

  /// Nothing else can be judged of a preset or manifest from a later version.
  package static func checkVersion(of root: Node) throws {
    guard let node = root["version"], node.text.flatMap({ Double(typed: $0) }) ?? 0 > Double(version) else { return }
    throw node.problem("this file has a newer format than version \(version); upgrade retroreel to read it")
  }

  /// The tree that is left when the document's own overrides, then `more`, and the variables have been applied.
  func resolved(with more: [Override], log: ProblemLog) throws -> Node {
    var tree: Node = root
    var values: [String: Node] = variables
    var nested: [Override] = []
    for override in overrides + more {
      let path: [Node] = override.keyPath()
      switch Spelling.key(path[0].text ?? "") {
      case "vars":
        log.attempt { try Self.assign(override.value, toVariable: path, in: &values) }
      case "extends" where path.count == 1, "set" where path.count == 1:
        log.report(override.key.problem("\(override.name.quoted) cannot be overridden"))
      case _ where path.count == 1:
        tree = tree.setting(override)
      default:
        nested.append(override)
      }
    }
    let variables = Variables(values, log: log)
    // These two have been read. Their keys stay, so that one given twice is still found.
    for case let entry? in ["vars", "set"].map({ name in tree.entries?.first { Spelling.key($0.name) == name } }) {
      tree = tree.setting(Node.Entry(key: entry.key, value: Node(.map([]), at: entry.value.location)))
    }
    nested = try nested.map { Override(key: $0.key, value: try variables.substitute(in: $0.value)) }
    return try LayerOverrides.apply(nested, to: variables.substitute(in: tree), log: log).withinLimits()
  }

  private static func assign(_ value: Node, toVariable path: [Node], in values: inout [String: Node]) throws {
    guard path.count > 1 else {
      for entry in try value.entries(expecting: "a map of names and values") { values[entry.name] = entry.value }
      return
    }
    let name: String = path[1].text ?? ""
    guard let old = values[name] else {
      throw path[1].problem(Spelling.unknown("variable", name, among: values.keys.sorted()))
    }
    values[name] = try old.setting(value, at: path.dropFirst(2))
  }
}

extension Source {
  /// Throws if this source is one of those that led to it.
  func refuseCircle(in chain: [Source], at node: Node) throws {
    func identity(_ source: Source) -> String {
      source.origin.path.map(FilePath.canonical) ?? source.name
    }
    guard chain.count < Node.mostLevels else {
      throw node.problem("presets use one another more than the limit of \(Node.mostLevels) levels deep")
    }
    guard let start = chain.firstIndex(where: { identity($0) == identity(self) }) else { return }
    throw node.problem(
      "these presets use one another in a circle: "
        + (chain[start...] + [self]).map(\.name.quoted).joined(separator: " -> "))
  }
}
