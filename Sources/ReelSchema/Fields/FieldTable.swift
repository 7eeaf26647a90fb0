/// The keys of one kind of map.
package struct FieldTable<Owner, Context: ReadingContext>: Sendable {
  package let fields: [Field<Owner, Context>]

  /// What the map is, for messages: "a progress step".
  private let subject: String
  private let indices: Vocabulary<Int>

  /// Keys are read in this order, however the file has them. A later field replaces an earlier one of its name.
  package init(_ subject: String, _ fields: [Field<Owner, Context>]) {
    let indices = Vocabulary(fields.enumerated().map { ($1.name, $0) })
    self.subject = subject
    self.fields = fields.enumerated().filter { indices[$1.name] == $0 }.map(\.element)
    self.indices = Vocabulary(self.fields.enumerated().map { ($1.name, $0) })
  }

  package var form: Form { .record(fields.map(\.description)) }

  package func contains(_ name: String) -> Bool { indices[name] != nil }

  /// Reads a map into `owner`, and reports every problem. `context` may depend on the keys read so far.
  ///
  /// Returns the names of the keys that could not be read, or are missing though required.
  @discardableResult
  package func read(_ node: Node, into owner: inout Owner, log: ProblemLog, context: (Owner) -> Context) throws
    -> [String]
  {
    var failed: [String] = []
    var found: [(index: Int, entry: Node.Entry)] = []
    for entry in try node.entries(expecting: "\(subject), as a map of keys") where !entry.key.isDiscarded {
      guard let index = indices[entry.name] else {
        log.report(entry.key.problem(log.hasRoom ? unknown(entry.name) : "unknown key"))
        continue
      }
      if let first = found.first(where: { $0.index == index }) {
        log.report(entry.key.repeating(first.entry.key))
      } else if !entry.value.isNull {
        found.append((index, entry))
      }
    }
    for (index, entry) in found.sorted(by: { $0.index < $1.index }) {
      let current: Context = context(owner)
      if log.attempt({ try fields[index].apply(entry.value, to: &owner, current) }) == nil {
        failed.append(fields[index].name)
      }
    }
    for (index, field) in fields.enumerated()
    where field.description.isRequired && !found.contains(where: { $0.index == index }) {
      failed.append(field.name)
      // A misspelling of the key has been reported, and says more.
      if node.entries?.contains(where: {
        Spelling.nearest(to: $0.name, among: [field.name]) != nil && !contains($0.name)
      }) != true {
        log.report(node.problem("\(subject) needs the key \(field.name.quoted)"))
      }
    }
    return failed
  }

  /// `initial` with the map's keys applied. Throws if any of them is unknown or could not be read.
  package func read(_ node: Node, from initial: Owner, _ context: Context) throws -> Owner {
    var owner: Owner = initial
    let failed: [String] = try read(node, into: &owner, log: context.log) { _ in context }
    guard failed.isEmpty, knowsAllKeys(of: node) else { throw AlreadyReported() }
    return owner
  }

  package func knowsAllKeys(of node: Node) -> Bool { (node.entries ?? []).allSatisfy { contains($0.name) } }

  private func unknown(_ name: String) -> String {
    if let colon = name.firstIndex(of: ":"), contains(String(name[..<colon])) {
      return "\(name.quoted) is read as one word; put a space after the colon"
    }
    if name.contains(" "), Spelling.nearest(to: name, among: indices.names) == nil {
      return
        "unknown key \(name.quoted) in \(subject); if it is the rest of a text, put text that holds a comma in quotes"
    }
    return Spelling.unknown("key", name, among: indices.names).replacing(
      name.quoted, with: "\(name.quoted) in \(subject)", maxReplacements: 1)
  }
}

extension FieldTable where Owner: Sendable {
  /// The map as a type of value.
  package func kind(from initial: Owner) -> ValueKind<Owner, Context> {
    ValueKind(form) { try read($0, from: initial, $1) }
  }
}
