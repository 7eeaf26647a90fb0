import ReelSchema

extension InputFiles {
  /// The list or map that a YAML or JSON file holds. Nothing in it is read as a variable.
  package func data(named name: Node, log: DiagnosticLog) throws -> Node {
    let file = FileReference(name: try name.text(expecting: "a data file's name"), location: name.location)
    return try asset(file, limit: Source.maxBytes >> 20, mayKeep: false) { bytes, _ in
      let path: String = file.path ?? file.name
      let root: Node? = log.separately { log in
        try Place(of: name).locating {
          try Source(name: path, origin: file.path.map { .file($0) } ?? .builtIn, bytes: bytes).document(log: log)
        }
      }
      guard let root else { throw AlreadyReported() }
      guard root.text == nil else {
        throw name.problem("\(path.quoted) holds no list or map; data files are YAML or JSON")
      }
      return root.literal
    }
  }
}
