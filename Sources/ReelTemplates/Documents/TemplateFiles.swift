import ReelSchema

/// Opens the files that a template names. A name is relative to the text that holds it.
package protocol TemplateFiles {
  /// The preset that `extends` names.
  func parent(named name: String, at location: Location) throws -> Source

  /// The list or map of a data file.
  func data(named name: Node, log: DiagnosticLog) throws -> Node
}

/// The most layers of a scene, which is also the most copies that its repeats may make.
package let maxLayers: Int = 100_000
