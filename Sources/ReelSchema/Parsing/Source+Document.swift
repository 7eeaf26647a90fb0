extension Source {
  /// The YAML or JSON document that starts after `firstColumn` characters.
  package func document(from firstColumn: Int = 0, log: ProblemLog) throws -> Node {
    guard let tree = try TreeBuilder.tree(of: self, from: firstColumn, log: log) else {
      throw firstColumn > 0
        ? Problem("the value is empty", at: Location(self, column: firstColumn + 1))
        : Problem("\(name.quoted) is empty")
    }
    return tree
  }
}
