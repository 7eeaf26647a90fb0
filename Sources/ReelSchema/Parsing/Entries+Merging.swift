extension [Node.Entry] {
  /// The map's own entries, each once, and then those that `<<` brings and the map does not have itself.
  func merged(log: ProblemLog) -> [Node.Entry] {
    var own: [Node.Entry] = []
    var inherited: [Node.Entry] = []
    var firstKeys: [String: Node] = [:]
    for entry in self {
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
    guard !inherited.isEmpty else { return own }
    var taken: Set<String> = Set(own.map { Spelling.key($0.name) })
    return own + inherited.filter { taken.insert(Spelling.key($0.name)).inserted }
  }
}
