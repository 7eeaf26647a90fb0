import ReelSchema

/// Overrides in their order. What is set later takes the place of earlier overrides of it, and of its parts.
struct OverrideList: Sendable {
  struct Item: Sendable {
    var override: Override
    /// The parts of its key.
    let path: [Node]
    /// The top-level keys, as `Spelling.key`s, that were given a new value after it.
    fileprivate(set) var laterKeys: Set<String> = []

    var head: String { Spelling.key(path[0].text ?? "") }
  }

  private(set) var items: [Item] = []

  mutating func append(_ overrides: [Override]) {
    for override in overrides {
      let item = Item(override: override, path: override.keyPath())
      if item.path.count == 1, PresetSettings.table.contains(item.head) { noteNewValue(of: item.head) }
      items.append(item)
    }
  }

  /// Lets a child's own keys, variables and overrides win over those of its parent's overrides that they meet.
  mutating func yield(toKeys keys: Set<String>, variables: Set<String>, overrides: [Override]) {
    let names: Set<String> = Set(overrides.map(\.name))
    items.removeAll { item in
      guard item.head == "vars" else {
        return names.contains(item.override.name) || (item.path.count == 1 && keys.contains(item.head))
      }
      return names.contains(item.override.name) || item.path.dropFirst().first?.text.map(variables.contains) == true
    }
    for key in keys where PresetSettings.table.contains(key) { noteNewValue(of: key) }
  }

  private mutating func noteNewValue(of key: String) {
    for index in items.indices { items[index].laterKeys.insert(key) }
  }
}
