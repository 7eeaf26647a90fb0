import ReelSchema

/// Applies overrides of the form `<layer id>.<key>[.<key>]`.
enum LayerOverrides {
  /// Every layer that has the id is changed, wherever it is in the tree.
  static func apply(_ items: [OverrideList.Item], to tree: Node, topLevelKeys: Set<String>, log: DiagnosticLog) -> Node
  {
    guard !items.isEmpty else { return tree }
    var ids: Set<String> = []
    collectIDs(in: tree, into: &ids)
    var root: Node = tree
    var byID: [String: [Override]] = [:]
    for item in items {
      let override: Override = item.override
      let path: [Node] = item.path
      guard path.count <= Node.maxLevels else {
        log.report(override.key.problem("this key is deeper than the limit of \(Node.maxLevels) levels"))
        continue
      }
      // An id may hold dots itself.
      let heads: [String] = path.indices.dropFirst().map { path[..<$0].compactMap(\.text).joined(separator: ".") }
      if let id = heads.last(where: ids.contains) {
        byID[id, default: []].append(override)
      } else if topLevelKeys.contains(Spelling.key(heads[0])) {
        guard !item.isReplaced else { continue }
        root = log.attempt { try root.setting(override.value, at: path[...]) } ?? root
      } else if !item.mayLackLayer {
        log.report(path[0].problem(Spelling.unknown("layer id", heads[0], among: ids.sorted())))
      }
    }
    return change(root, by: byID, log: log)
  }

  private static func id(of node: Node) -> String? { node["id"]?.written }

  private static func collectIDs(in node: Node, into ids: inout Set<String>) {
    if let id = id(of: node) { ids.insert(id) }
    for child in node.content.children { collectIDs(in: child, into: &ids) }
  }

  private static func change(_ node: Node, by overrides: [String: [Override]], log: DiagnosticLog) -> Node {
    let inner: Node = node.mapChildren { change($0, by: overrides, log: log) }
    guard let id = id(of: node) else { return inner }
    return (overrides[id] ?? []).reduce(inner) { layer, override in
      log.attempt { try layer.setting(override.value, at: override.keyPath(from: id.count + 1)[...]) } ?? layer
    }
  }
}
