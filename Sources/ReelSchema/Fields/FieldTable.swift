/// The keys of one kind of map.
package struct FieldTable<Owner, Context: ReadingContext>: Sendable {
  private let fields: [Field<Owner, Context>]
  /// What the map is, for messages: "a progress step".
  private let subject: String
  private let indices: Vocabulary<Int>
  /// The fields that have something to do even when their key is left out.
  private let expected: [Int]

  /// Keys are read in this order, however the file has them. A later field replaces an earlier one of its name.
  package init(_ subject: String, _ all: [Field<Owner, Context>]) {
    let latest = Vocabulary(all.enumerated().map { ($1.name, $0) })
    let fields: [Field<Owner, Context>] = all.enumerated().filter { latest[$1.name] == $0 }.map(\.element)
    self.subject = subject
    self.fields = fields
    indices = Vocabulary(fields.enumerated().map { ($1.name, $0) })
    expected = fields.indices.filter { fields[$0].description.isRequired || fields[$0].fallback != nil }
  }

  package var keys: [KeyDescription] { fields.map(\.description) }
  package var form: Form { .record(keys) }

  package func contains(_ name: String) -> Bool { indices[name] != nil }

  /// Reads a map into `owner`, and reports every problem. `context` may depend on the keys read so far.
  ///
  /// Returns the names of the keys that could not be read, or are missing though required.
  @discardableResult
  package func read(
    _ node: Node, into owner: inout Owner, log: ProblemLog, context: (Owner) -> Context
  ) throws -> [String] {
    var values: [(index: Int, node: Node)] = try knownEntries(of: node, log: log).map { ($0.index, $0.entry.value) }
    var failed: [String] = []
    for index in expected where !values.contains(where: { $0.index == index }) {
      if let fallback = fields[index].fallback {
        values.append((index, fallback))
      } else {
        failed.append(fields[index].name)
      }
    }
    let missing: [String] = failed
    for (index, value) in values.sorted(by: { $0.index < $1.index }) {
      let current: Context = context(owner)
      let done: Void? = log.attempt { try fields[index].apply(value, to: &owner, current) }
      if done == nil { failed.append(fields[index].name) }
    }
    for name in missing where !isMisspelt(name, in: node) {
      log.report(node.problem("\(subject) needs the key \(name.quoted)"))
    }
    return failed
  }

  /// `initial` with the map's keys applied. Throws if any of them is unknown or could not be read.
  package func read(_ node: Node, from initial: Owner, log: ProblemLog, context: (Owner) -> Context) throws -> Owner {
    var owner: Owner = initial
    let failed: [String] = try read(node, into: &owner, log: log, context: context)
    guard failed.isEmpty, (node.entries ?? []).allSatisfy({ contains($0.name) }) else { throw AlreadyReported() }
    return owner
  }

  package func read(_ node: Node, from initial: Owner, _ context: Context) throws -> Owner {
    try read(node, from: initial, log: context.log) { _ in context }
  }

  /// The entries that give a field a value. Unknown and repeated keys are reported.
  private func knownEntries(of node: Node, log: ProblemLog) throws -> [(index: Int, entry: Node.Entry)] {
    var found: [(index: Int, entry: Node.Entry)] = []
    for entry in try node.entries(expecting: "\(subject), as a map of keys") where !entry.key.isDiscarded {
      guard let index = indices[entry.name] else {
        log.report(entry.key.problem(log.hasRoom ? unknown(entry) : "unknown key"))
        continue
      }
      if let first = found.first(where: { $0.index == index }) {
        log.report(entry.key.repeating(first.entry.key))
      } else if !entry.value.isNull {
        found.append((index, entry))
      }
    }
    return found
  }

  /// Whether an unknown key looks like this one. That has been reported, and says more than that this is missing.
  private func isMisspelt(_ name: String, in node: Node) -> Bool {
    (node.entries ?? []).contains { !contains($0.name) && Spelling.nearest(to: $0.name, among: [name]) != nil }
  }

  private func unknown(_ entry: Node.Entry) -> String {
    let name: String = entry.name
    if name.unicodeScalars.contains("\u{A0}") { return Slips.nonBreakingSpace }
    if let colon = name.firstIndex(of: ":"), contains(String(name[..<colon])) {
      return "\(name.quoted) is read as one word; put a space after the colon"
    }
    let key: String = "\(name.quoted) in \(subject)"
    if let meant = Context.synonyms[name]?.first(where: contains) {
      return "unknown key \(key); did you mean \(meant.quoted)?"
    }
    if name.contains(" ") || entry.value.isBlank, Spelling.nearest(to: name, among: indices.names) == nil {
      return "unknown key \(key); if it is the rest of a text, put text that holds a comma in quotes"
    }
    return Spelling.unknown("key", name, among: indices.names).replacing(name.quoted, with: key, maxReplacements: 1)
  }
}

extension FieldTable where Owner: Sendable {
  /// The map as a type of value.
  package func kind(from initial: Owner) -> ValueKind<Owner, Context> {
    ValueKind(form) { try read($0, from: initial, $1) }
  }
}
