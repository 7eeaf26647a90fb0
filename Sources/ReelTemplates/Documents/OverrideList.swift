import ReelSchema

/// Overrides in their order. What is set later takes the place of earlier overrides of it, and of its parts.
struct OverrideList: Sendable {
  struct Item: Sendable {
    var override: Override
    /// The parts of its key.
    let path: [Node]
    /// The top-level keys, as `Spelling.key`s, that were given a new value after it.
    fileprivate var laterKeys: Set<String> = []

    var head: String { Spelling.key(path[0].text ?? "") }

    /// Whether a later value for the whole key has taken the place of this one for a part of it.
    var isReplaced: Bool { laterKeys.contains(head) }
    /// Whether the layer that it names may be gone, because all layers were replaced later.
    var mayLackLayer: Bool { laterKeys.contains("layers") }

    /// For an override of all `vars`.
    fileprivate func without(_ variables: Set<String>) -> Item {
      guard let entries = override.value.entries else { return self }
      var item: Item = self
      item.override.value = Node(.map(entries.filter { !variables.contains($0.name) }), at: override.value.location)
      return item
    }
  }

  /// Those of a preset, as `Spelling.key`s. Any other first part of an override's key is a layer's id.
  let topLevelKeys: Set<String>
  private(set) var items: [Item] = []

  init(topLevelKeys: Set<String>) {
    self.topLevelKeys = topLevelKeys
  }

  mutating func append(_ overrides: [Override]) {
    for override in overrides {
      let item = Item(override: override, path: override.keyPath())
      if item.path.count == 1, topLevelKeys.contains(item.head) { noteNewValue(of: item.head) }
      items.append(item)
    }
  }

  /// Lets a child's own keys, variables and overrides win over those of its parent's overrides that they meet.
  mutating func giveWay(toKeys keys: Set<String>, variables: Set<String>, overrides: [Override]) {
    let names: Set<String> = Set(overrides.map(\.name))
    items = items.filter { !names.contains($0.override.name) }.compactMap { item in
      switch (item.head, item.path.count) {
      case ("vars", 1): item.without(variables)
      case ("vars", _): variables.contains(item.path[1].text ?? "") ? nil : item
      case (let key, 1): keys.contains(key) ? nil : item
      default: item
      }
    }
    for key in keys where topLevelKeys.contains(key) { noteNewValue(of: key) }
  }

  private mutating func noteNewValue(of key: String) {
    for index in items.indices { items[index].laterKeys.insert(key) }
  }
}
