import ReelSchema
import ReelSystem

/// A preset's tree with its parents merged in, before overrides and variables are applied.
package struct PresetDocument: Sendable {
  /// The newest format that this program reads.
  package static let version: Int = 2

  private var root: Node
  private var variables: [String: Expansion.Variable] = [:]

  /// In the order in which they were declared.
  private var variableNames: [String] = []

  private var overrides: OverrideList

  /// Whether it stands for a folder of frames, which then run at the preset's own rate.
  package private(set) var isSequence: Bool = false

  /// `keys` are the top-level keys of a preset, as `Spelling.key`s.
  package init(_ source: Source, keys: Set<String>, files: any TemplateFiles, log: DiagnosticLog) throws {
    try self.init(source, children: [], keys: keys, files: files, log: log)
  }

  private init(_ source: Source, children: [Source], keys: Set<String>, files: any TemplateFiles, log: DiagnosticLog)
    throws
  {
    let own: Node = try source.document(log: log)
    let written: [Node.Entry] = try own.entries(expecting: "a preset, as a map of keys such as 'size' and 'layers'")
    try Self.checkVersion(of: own)

    if let jobs = own["jobs"] {
      throw jobs.problem(
        "a file with 'jobs' is a manifest, and no preset; give it to \(Terminology.current.batchExport)")
    }

    let ownKeys: Set<String> = Set(written.map { Spelling.key($0.name) })
    var inherited: [Node.Entry] = []
    root = own
    overrides = OverrideList(topLevelKeys: keys)
    isSequence = source.impliedTree != nil && FileSystem.kind(of: source.name) != .regular
    if let node = own["extends"] {
      let parent: Source = try files.parent(named: node.text(expecting: "a file or a built-in name"), at: node.location)
      try parent.refuseCircle(in: children + [source], at: Place(of: node))
      self = try PresetDocument(parent, children: children + [source], keys: keys, files: files, log: log)
      inherited = root.filteringKeys { !ownKeys.contains($0) }.entries ?? []
    }
    root = Node(.map(written + inherited), at: own.location)
    func entries(of key: String, expecting expected: String) -> [Node.Entry] {
      own[key].flatMap { node in log.attempt { try node.entries(expecting: expected) } } ?? []
    }
    let declared: [Node.Entry] = entries(of: "vars", expecting: "a map of names and values")
    let added: [Override] = entries(of: "set", expecting: "a map of keys and values")
    noteMisspeltVariables(among: declared, in: own, log: log)
    let data: [Node.Entry] = entries(of: "data", expecting: "a map of names and files")
    for entry in declared { variables[entry.name] = .value(entry.value) }
    variableNames += declared.map(\.name)
    for entry in data {
      if let twin = declared.first(where: { $0.name == entry.name }) { log.report(entry.key.repeating(twin.key)) }
      variables[entry.name] = .file(entry.value)
    }

    overrides.giveWay(
      toKeys: ownKeys.subtracting(["data"]), variables: Set((declared + data).map(\.name)), overrides: added)
    overrides.append(added)
  }

  /// Nothing else can be judged of a preset or manifest from a later version.
  package static func checkVersion(of root: Node) throws {
    guard let node = root["version"], node.text.flatMap({ Double(typed: $0) }) ?? 1 > Double(version) else { return }
    throw node.problem("this file has a newer format than version \(version); upgrade retroreel to read it")
  }

  /// Its variables as they are written, once `more` overrides have been applied. Those of data files are left out.
  package func declaredVariables(with more: [Override]) -> [(name: String, value: Node)] {
    var (values, all): ([String: Expansion.Variable], OverrideList) = (variables, overrides)
    all.append(more)
    for item in all.items where item.head == "vars" {
      try? values.assign(item.override.value, at: item.path, as: Expansion.Variable.value)
    }
    return (variableNames + values.keys.sorted()).compactMap { name in
      if case .value(let node)? = values.removeValue(forKey: name) { (name, node) } else { nil }
    }
  }

  /// The tree that is left when the document's own overrides, then `more`, and the variables have been applied.
  ///
  /// `implied` are the variables that every preset has. Each takes the value of the key of its name, or else this one.
  package func resolved(with more: [Override], implied: [String: String], files: any TemplateFiles, log: DiagnosticLog)
    throws -> Node
  {
    var tree: Node = root
    var values: [String: Expansion.Variable] = variables
    var all: OverrideList = overrides
    all.append(more)
    var nested: [OverrideList.Item] = []
    var controls: [OverrideList.Item] = []
    for item in all.items {
      let override: Override = item.override
      let path: [Node] = item.path
      switch item.head {
      case "vars":
        log.attempt { try values.assign(override.value, at: path, as: Expansion.Variable.value) }
      case "data" where path.count == 1 || values[path[1].text ?? ""] != nil:
        log.attempt { try values.assign(override.value, at: path, as: Expansion.Variable.file) }
      case "extends" where path.count == 1, "set" where path.count == 1:
        log.report(override.key.problem("\(override.name.quoted) cannot be overridden"))
      case _ where path.count == 1:
        tree = tree.setting(override)
      case _ where Expansion.controlKeys.contains(Spelling.key(path[path.count - 1].text ?? "")):
        controls.append(item)
      default:
        nested.append(item)
      }
    }
    // These have been read. Their keys stay, so that one given twice is still found.
    for name in ["vars", "data", "set"] {
      guard let entry = tree.entry(named: name) else { continue }
      tree = tree.setting(Node.Entry(key: entry.key, value: Node(.map([]), at: entry.value.location)))
    }
    for (name, text) in implied where values[name] == nil {
      values[name] = .value(tree[name] ?? Node(.scalar(text, isPlain: false), at: tree.location))
    }
    for (index, name) in ["width", "height"].enumerated() where values[name] == nil {
      values[name] = tree["size"].map { .item($0, index) }
    }
    let expansion = Expansion(values, files: files, log: log)
    for case .file(let name) in values.sorted(by: { $0.key < $1.key }).map(\.value) {
      _ = try expansion.data(named: name)
    }
    for index in nested.indices { nested[index].override.value = try expansion.expand(nested[index].override.value) }
    tree = LayerOverrides.apply(controls, to: tree, topLevelKeys: all.topLevelKeys, log: log)
    tree = try expansion.entries(of: tree, in: Scope())
    return try LayerOverrides.apply(nested, to: tree, topLevelKeys: all.topLevelKeys, log: log).withinLimits()
  }

  /// A new variable that its own file never uses, and that is nearly one of the parent's, was meant to replace that.
  private func noteMisspeltVariables(among declared: [Node.Entry], in file: Node, log: DiagnosticLog) {
    func uses(_ word: String, _ node: Node) -> Bool {
      node.text.map { $0.contains("$") && $0.contains(word) } == true
        || node.content.children.contains { uses(word, $0) }
    }
    let inherited: [String] = variables.keys.sorted()
    for entry in declared.prefix(100) where variables[entry.name] == nil {
      let hint: String = Spelling.suggestion(for: entry.name, among: inherited)
      guard !hint.isEmpty, !uses(entry.name, file) else { continue }
      log.report(entry.key.note("the parent has no variable \(entry.name.quoted)\(hint)"))
    }
  }
}

extension [String: Expansion.Variable] {
  /// Carries out an override of `vars` or `data`, or of a part of one.
  fileprivate mutating func assign(_ value: Node, at path: [Node], as kind: (Node) -> Expansion.Variable) throws {
    guard path.count > 1 else {
      for entry in try value.entries(expecting: "a map of names and values") { self[entry.name] = kind(entry.value) }
      return
    }
    let name: String = path[1].text ?? ""
    switch self[name] {
    case nil:
      throw path[1].problem(Spelling.unknown("variable", name, among: keys.sorted()))
    case .value(let old):
      self[name] = kind(try old.setting(value, at: path.dropFirst(2)))
    case .file, .item:
      guard path.count == 2 else {
        throw path[2].problem("\(name.quoted) comes from a data file, and is set only as a whole")
      }
      self[name] = kind(value)
    }
  }
}

extension Source {
  /// Throws if this source is one of those that led to it.
  package func refuseCircle(in chain: [Source], at place: Place) throws {
    func identity(_ source: Source) -> String {
      source.origin.path.map(FileSystem.canonical) ?? source.name
    }
    guard chain.count < Node.maxLevels else {
      throw place.problem("presets use one another more than the limit of \(Node.maxLevels) levels deep")
    }
    guard let start = chain.firstIndex(where: { identity($0) == identity(self) }) else { return }
    throw place.problem(
      "these presets use one another in a circle: "
        + (chain[start...] + [self]).map(\.name.quoted).joined(separator: " -> "))
  }
}
