import ReelSchema

/// A replacement for a top-level key, for `vars.<name>` or for `<layer id>.<key>`.
///
/// A caller's `KEY=VALUE`, the key `set` and a manifest's matrix all come to this.
package typealias Override = Node.Entry

extension Node.Entry {
  /// From the `KEY=VALUE` that follows the first `start` Unicode scalars of a one-line source.
  package init(assignmentIn source: Source, from start: Int = 0, log: DiagnosticLog) throws {
    let assignment = String(source.text.unicodeScalars.dropFirst(start))
    let key = String(assignment.prefix { $0 != "=" })
    let location = Location(source, column: start + 1, length: key.unicodeScalars.count)
    guard key.count < assignment.count, !key.isEmpty else {
      throw Diagnostic("expected KEY=VALUE, such as bar.value=0.5", at: location)
    }
    let value: Node = try source.value(from: start + key.unicodeScalars.count + 1, log: log)
    self.init(key: Node(.scalar(String(key.trimmed), isPlain: true), at: location), value: value)
  }

  /// From a program's strings, each `KEY=VALUE`. Those with a problem are reported and left out.
  package static func all(from assignments: [String], log: DiagnosticLog) -> [Override] {
    assignments.compactMap { text in
      log.attempt { try Override(assignmentIn: Source(name: "<override>", text: text), log: log) }
    }
  }

  /// The parts of the key between its dots, from the character `start` on, each at its own place.
  func keyPath(from start: Int = 0) -> [Node] {
    var column: Int = key.location.column + start + (key.location.length > name.count ? 1 : 0)
    return name.dropFirst(start).split(separator: ".", omittingEmptySubsequences: false).map { part in
      defer { column += part.count + 1 }
      let location = Location(key.location.source, line: key.location.line, column: column, length: part.count)
      return Node(.scalar(String(part), isPlain: true), at: location)
    }
  }
}

extension Source {
  /// The rest of the text as one YAML value; as it is written, if it starts with `#`.
  package func value(from column: Int, log: DiagnosticLog) throws -> Node {
    let rest = String(String(text.unicodeScalars.dropFirst(column)).trimmed)
    guard rest.hasPrefix("#") else { return try document(from: column, log: log) }
    return Node(.scalar(rest, isPlain: false), at: Location(self, column: column + 1, length: rest.count))
  }
}
