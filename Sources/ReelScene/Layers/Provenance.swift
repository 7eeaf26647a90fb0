/// Where an author wrote a layer, for a message about it or a view of it.
package final class Provenance: Sendable {
  /// The layer's `type`.
  package let type: String

  /// Nil for a layer that Swift code has built.
  package let place: (file: String, line: Int)?

  package init(type: String, place: (file: String, line: Int)?) {
    self.type = type
    self.place = place
  }

  /// For a message, such as "the layer 'card' at p.yaml:3".
  package func description(named name: String?) -> String {
    (name.map { "the layer '\($0)'" } ?? (type == "layer" ? "the layer" : "the \(type) layer"))
      + (place.map { " at \($0.file):\($0.line)" } ?? "")
  }
}
