/// Builds a document's tree from libyaml's events, with aliases and merges resolved and the limits checked on the way.
struct TreeBuilder {
  private struct OpenCollection {
    let start: YAMLEvents.Event
    let isMap: Bool
    let isBracketed: Bool

    /// In a map, keys and values take turns.
    var children: [Node] = []
  }

  private let source: Source
  private let log: DiagnosticLog
  private var open: [OpenCollection] = []
  private var anchors: [String: Node] = [:]
  private var root: Node?
  private var valueCount: Int = 0
  private var lostColors: LostColors

  /// The document; nil if the text holds none. Mistakes that leave the rest readable go to the log.
  static func tree(of source: Source, from firstColumn: Int, log: DiagnosticLog) throws -> Node? {
    var builder = TreeBuilder(source: source, log: log, lostColors: LostColors(in: source))
    let text: String =
      firstColumn == 0
      ? source.text
      : String(repeating: " ", count: firstColumn) + String(source.text.unicodeScalars.dropFirst(firstColumn))
    let events = YAMLEvents(text.utf8)
    do {
      while let event = try events.next() { try builder.handle(event) }
    } catch let failure as YAMLEvents.Failure {
      if failure.cause.contains("Unicode character escape"), let rewritten = source.withSurrogatePairsJoined {
        return try tree(of: rewritten, from: firstColumn, log: log)
      }
      // The usual cause of what follows a lost colour is that colour.
      if builder.lostColors.report(before: failure.mark, to: log) { throw AlreadyReported() }
      throw failure.problem(in: source)
    }
    builder.lostColors.report(before: YAMLEvents.Mark(line: .max, column: 0), to: log)
    return builder.root
  }

  private init(source: Source, log: DiagnosticLog, lostColors: LostColors) {
    self.source = source
    self.log = log
    self.lostColors = lostColors
  }

  private mutating func handle(_ event: YAMLEvents.Event) throws {
    let location: Location = event.start.location(in: source, upTo: event.end)
    if let tag = event.tag, !tag.hasPrefix("tag:yaml.org,") {
      let fixIt: String = "put the text in quotes if it starts with '!'"
      log.report(Diagnostic("YAML tags such as \(tag.quoted) are not supported; \(fixIt)", at: location))
    }
    switch event.content {
    case .streamStart, .documentStart, .documentEnd:
      break
    case .scalar(let text, let isPlain):
      lostColors.dismiss(from: event.start, to: event.end)
      var node = Node(.scalar(text, isPlain: isPlain), at: location)
      if node.isBlank, lostColors.follows(event.end) { node = Node(.discarded, at: location) }
      try add(YAMLPitfalls.checked(scalar: node, log: log), anchor: event.anchor, count: 1)
    case .alias(let name):
      guard let node = anchors[name] else {
        throw Diagnostic(Spelling.unknown("anchor", name, among: anchors.keys.sorted()), at: location)
      }
      try add(node, anchor: nil, count: Int(node.valueCount))
    case .collectionStart(let isMap, let isBracketed):
      guard open.count < Node.maxLevels else { throw Node.tooDeep(at: location) }
      open.append(OpenCollection(start: event, isMap: isMap, isBracketed: isBracketed))
    case .collectionEnd:
      guard let collection = open.popLast() else { return }
      try add(node(of: collection).withinLimits(), anchor: collection.start.anchor, count: 1)
    }
  }

  private mutating func add(_ node: Node, anchor: String?, count: Int) throws {
    if let anchor { anchors[anchor] = node }
    guard let parent = open.indices.last else {
      if node.isBlank { return }
      guard root == nil else { throw node.problem("a second document starts here; a file holds only one") }
      root = node
      return
    }
    let isKey: Bool = open[parent].isMap && open[parent].children.count.isMultiple(of: 2)
    valueCount += isKey ? 0 : count
    guard valueCount <= Node.maxValues else { throw Node.tooLarge(at: node.location) }
    open[parent].children.append(node)
  }

  private func node(of collection: OpenCollection) -> Node {
    let location: Location = collection.start.start.location(in: source)
    let children: [Node] = collection.children
    guard collection.isMap else {
      return Node(
        .list(collection.isBracketed ? YAMLPitfalls.rejoined(items: children, log: log) : children), at: location)
    }
    let entries: [Node.Entry] = stride(from: 0, to: children.count, by: 2).map {
      Node.Entry(key: children[$0], value: children[$0 + 1])
    }
    let whole: [Node.Entry] = collection.isBracketed ? YAMLPitfalls.rejoined(entries: entries, log: log) : entries
    return Node(.map(whole.merged(log: log)), at: location)
  }
}

extension [Node.Entry] {
  /// The map's own entries, each once, and then those that `<<` brings and the map does not have itself.
  fileprivate func merged(log: DiagnosticLog) -> [Node.Entry] {
    var own: [Node.Entry] = []
    var inherited: [Node.Entry] = []
    var firstKeys: [String: Node] = [:]
    for entry in self where !entry.key.isDiscarded {
      if entry.key.text == nil {
        log.report(entry.key.mismatch(expecting: "a word as the key; text that starts with '{' or '[' needs quotes"))
      } else if entry.key.plainText == "<<" {
        for map in entry.value.items ?? [entry.value] {
          inherited += log.attempt { try map.entries(expecting: "a map to merge") } ?? []
        }
      } else if let first = firstKeys[entry.name] {
        log.report(entry.key.repeating(first))
      } else {
        firstKeys[entry.name] = entry.key
        own.append(entry)
      }
    }
    own += filter(\.key.isDiscarded)
    guard !inherited.isEmpty else { return own }
    var taken: Set<String> = Set(own.map { Spelling.key($0.name) })
    return own + inherited.filter { taken.insert(Spelling.key($0.name)).inserted }
  }
}
