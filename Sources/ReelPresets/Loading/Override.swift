import ReelSchema

/// A replacement for a top-level key, for `vars.<name>` or for `<layer id>.<key>`.
///
/// `--set`, the key `set` and a manifest's matrix all come to this.
package typealias Override = Node.Entry

extension Node.Entry {
  /// From `KEY=VALUE`. `prefix` is what stood before it on the command line, for messages.
  package init(assignment: String, prefix: String, log: ProblemLog) throws {
    let source = Source(name: Source.commandLine, text: prefix + assignment)
    let start: Int = prefix.unicodeScalars.count
    let key = String(assignment.prefix { $0 != "=" })
    let location = Location(source, column: start + 1, length: key.unicodeScalars.count)
    guard key.count < assignment.count, !key.isEmpty else {
      throw Problem("expected KEY=VALUE, such as bar.value=0.5", at: location)
    }
    let value: Node = try source.value(from: start + key.unicodeScalars.count + 1, log: log)
    self.init(key: Node(.scalar(String(key.trimmed), isPlain: true), at: location), value: value)
  }

  /// From an option such as `--scale 2`, for the key `name`.
  package init(name: String, option: String, value: String?, log: ProblemLog) throws {
    let source = Source(name: Source.commandLine, text: value.map { "\(option) \($0)" } ?? option)
    let key = Node(.scalar(name, isPlain: true), at: Location(source, length: option.count))
    let isOn = Node(.scalar("true", isPlain: true), at: key.location)
    self.init(key: key, value: value == nil ? isOn : try source.value(from: option.count + 1, log: log))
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
  package static let commandLine: String = "<command line>"

  /// The rest of the text as one YAML value; as it is written, if it starts with `#`.
  fileprivate func value(from column: Int, log: ProblemLog) throws -> Node {
    let rest = String(String(text.unicodeScalars.dropFirst(column)).trimmed)
    guard rest.hasPrefix("#") else { return try document(from: column, log: log) }
    return Node(.scalar(rest, isPlain: false), at: Location(self, column: column + 1, length: rest.count))
  }
}
