import ReelSchema
import ReelSystem

/// A preset's tree with its parents merged in, before overrides and variables are applied.
package struct PresetDocument: Sendable {
  /// The newest format that this program reads.
  package static let version: Int = 1

  private var root: Node
  private var variables: [String: Node] = [:]
  private var overrides: OverrideList = OverrideList()

  /// Whether it stands for a folder of frames, which then run at the preset's own rate.
  private var isSequence: Bool = false

  package init(_ source: Source, files: InputFiles, log: ProblemLog) throws {
    try self.init(source, children: [], files: files, log: log)
  }

  private init(_ source: Source, children: [Source], files: InputFiles, log: ProblemLog) throws {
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
    isSequence = source.standIn != nil && FileSystem.kind(of: source.name) != .regular
    if let node = own["extends"] {
      let parent: Source = try files.preset(named: node.text(expecting: "a file or a built-in name"), at: node.location)
      try parent.refuseCircle(in: children + [source], at: Place(of: node))
      self = try PresetDocument(parent, children: children + [source], files: files, log: log)
      inherited = root.filteringKeys { !ownKeys.contains($0) }.entries ?? []
    }
    root = Node(.map(written + inherited), at: own.location)
    func entries(of key: String, expecting expected: String) -> [Node.Entry] {
      own[key].flatMap { node in log.attempt { try node.entries(expecting: expected) } } ?? []
    }
    let declared: [Node.Entry] = entries(of: "vars", expecting: "a map of names and values")
    let added: [Override] = entries(of: "set", expecting: "a map of keys and values")
    noteMisspeltVariables(among: declared, in: own, log: log)
    for entry in declared { variables[entry.name] = entry.value }
    overrides.giveWay(toKeys: ownKeys, variables: Set(declared.map(\.name)), overrides: added)
    overrides.append(added)
  }

  /// Nothing else can be judged of a preset or manifest from a later version.
  package static func checkVersion(of root: Node) throws {
    guard let node = root["version"], node.text.flatMap({ Double(typed: $0) }) ?? 0 > Double(version) else { return }
    throw node.problem("this file has a newer format than version \(version); upgrade retroreel to read it")
  }

  /// What the document says once `more` overrides have been applied. A key with a problem is left as it would be.
  package func description(with more: [Override], log: ProblemLog) throws -> Reel.Description {
    let tree: Node = try resolved(with: more, log: log)
    // Counting is far quicker than decoding, so a file with too many layers is refused at once.
    guard Self.plainLayerCount(tree["layers"]) <= Load.mostLayers else {
      throw (tree["layers"] ?? tree).problem(Load.tooManyLayers)
    }
    var description: Reel.Description = try Reel.Description.fields.decodeLeniently(
      tree, onto: .blank, Decoding(log: log))
    if isSequence, var video = description.layers.first?.content as? Reel.Video {
      video.framesPerSecond = video.framesPerSecond ?? description.framesPerSecond
      description.layers[0].content = video
    }
    return description
  }

  private static func plainLayerCount(_ list: Node?) -> Int {
    (list?.items ?? []).reduce(0) { $0 + 1 + plainLayerCount($1.entries?.first { $0.name == "sublayers" }?.value) }
  }

  /// The tree that is left when the document's own overrides, then `more`, and the variables have been applied.
  private func resolved(with more: [Override], log: ProblemLog) throws -> Node {
    var tree: Node = root
    var values: [String: Node] = variables
    var all: OverrideList = overrides
    all.append(more)
    var nested: [OverrideList.Item] = []
    for item in all.items {
      let override: Override = item.override
      let path: [Node] = item.path
      switch item.head {
      case "vars":
        log.attempt { try Self.assign(override.value, toVariable: path, in: &values) }
      case "extends" where path.count == 1, "set" where path.count == 1:
        log.report(override.key.problem("\(override.name.quoted) cannot be overridden"))
      case _ where path.count == 1:
        tree = tree.setting(override)
      default:
        nested.append(item)
      }
    }
    let variables = Variables(values, log: log)
    // These two have been read. Their keys stay, so that one given twice is still found.
    for name in ["vars", "set"] {
      guard let entry = tree.entry(named: name) else { continue }
      tree = tree.setting(Node.Entry(key: entry.key, value: Node(.map([]), at: entry.value.location)))
    }
    for index in nested.indices {
      nested[index].override.value = try variables.substitute(in: nested[index].override.value)
    }
    return try LayerOverrides.apply(nested, to: variables.substitute(in: tree), log: log).withinLimits()
  }

  /// A new variable that its own file never uses, and that is nearly one of the parent's, was meant to replace that.
  private func noteMisspeltVariables(among declared: [Node.Entry], in file: Node, log: ProblemLog) {
    func uses(_ word: String, _ node: Node) -> Bool {
      node.text == word || node.content.children.contains { uses(word, $0) }
    }
    let inherited: [String] = variables.keys.sorted()
    for entry in declared.prefix(100) where variables[entry.name] == nil {
      let hint: String = Spelling.suggestion(for: entry.name, among: inherited)
      guard !hint.isEmpty, !uses("$" + entry.name, file) else { continue }
      log.report(entry.key.note("the parent has no variable \(entry.name.quoted)\(hint)"))
    }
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
  func refuseCircle(in chain: [Source], at place: Place) throws {
    func identity(_ source: Source) -> String {
      source.origin.path.map(FileSystem.canonical) ?? source.name
    }
    guard chain.count < Node.mostLevels else {
      throw place.problem("presets use one another more than the limit of \(Node.mostLevels) levels deep")
    }
    guard let start = chain.firstIndex(where: { identity($0) == identity(self) }) else { return }
    throw place.problem(
      "these presets use one another in a circle: "
        + (chain[start...] + [self]).map(\.name.quoted).joined(separator: " -> "))
  }
}
