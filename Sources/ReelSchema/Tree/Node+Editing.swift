extension Node {
  /// A copy with each child replaced; the node itself if none changed, so that shared parts stay shared.
  package func mapChildren(_ change: (Node) throws -> Node) rethrows -> Node {
    let old: [Node] = content.children
    let new: [Node] = try old.map(change)
    guard !old.elementsEqual(new, by: ===) else { return self }
    return Node(entries.map { .map(zip($0, new).map { Entry(key: $0.key, value: $1) }) } ?? .list(new), at: location)
  }

  /// A map with `entry` in place of the one of that name, in any spelling. What is no map counts as an empty one.
  package func setting(_ entry: Entry) -> Node {
    var changed: [Entry] = entries ?? []
    let wanted: String = Spelling.key(entry.name)
    if let index = changed.firstIndex(where: { Spelling.key($0.name) == wanted }) {
      changed[index] = entry
    } else {
      changed.append(entry)
    }
    return Node(.map(changed), at: entries == nil ? entry.key.location : location)
  }

  /// A copy with `value` at the end of a path of keys. In a list, a key is an index from 0.
  package func setting(_ value: Node, at path: ArraySlice<Node>) throws -> Node {
    guard let key = path.first, let name = key.text else { return value }
    guard var items else {
      let inner: Node = self[name] ?? Node(.map([]), at: key.location)
      return setting(Entry(key: key, value: try inner.setting(value, at: path.dropFirst())))
    }
    guard let index = Int(name), items.indices.contains(index) else {
      throw key.problem("\(name.quoted) is no index into this list of \(items.count); they count from 0")
    }
    items[index] = try items[index].setting(value, at: path.dropFirst())
    return Node(.list(items), at: location)
  }

  /// A map of only the keys that pass the test, which is given their `Spelling.key`.
  package func filteringKeys(_ isKept: (String) -> Bool) -> Node {
    Node(.map((entries ?? []).filter { isKept(Spelling.key($0.name)) }), at: location)
  }
}

extension Node {
  /// Text that no file holds, such as a string from Swift code.
  package convenience init(_ text: String) {
    self.init(.scalar(text, isPlain: false), at: Location(Source(name: "", text: text)))
  }

  /// The same value, in which nothing is read.
  package var literal: Node { isLiteral ? self : Node(mapChildren(\.literal).content, at: location, isLiteral: true) }
}
