import ReelSchema
import ReelSystem

extension InputFiles {
  /// The list or map that a YAML, JSON, CSV or TSV file holds. Nothing in it is read as a variable.
  package func data(named name: Node, log: DiagnosticLog) throws -> Node {
    let file = FileReference(name: try name.text(expecting: "a data file's name"), location: name.location)
    return try asset(file, limit: Source.maxBytes >> 20, mayKeep: false) { bytes, _ in
      let path: String = file.path ?? file.name
      let root: Node? = log.separately { log in
        try Place(of: name).locating {
          let isTable: Bool = ["csv", "tsv"].contains(FilePath.stemAndExtension(of: path).extension)
          let source = try Source(
            name: path, origin: file.path.map { .file($0) } ?? .builtIn, bytes: bytes,
            expecting: "\(isTable ? "a table" : "YAML or JSON") in UTF-8")
          guard isTable else { return try source.document(log: log) }
          guard let table = try source.table() else { throw Diagnostic("\(path.quoted) \(Traits.absence(of: "CSV"))") }
          return table
        }
      }
      guard let root else { throw AlreadyReported() }
      guard root.text == nil else {
        throw name.problem("\(path.quoted) holds no list or map; data files are YAML or JSON, or end in .csv or .tsv")
      }
      return root.literal
    }
  }
}
