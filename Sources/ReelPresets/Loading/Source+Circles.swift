import ReelSchema
import ReelSystem

extension Source {
  /// Throws if this source is one of those that led to it.
  func refuseCircle(in chain: [Source], at node: Node) throws {
    func identity(_ source: Source) -> String {
      source.origin.path.map(FileSystem.canonical) ?? source.name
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
