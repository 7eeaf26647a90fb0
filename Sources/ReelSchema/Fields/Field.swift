/// One key of a map, declared once: reading, suggestions, the schema and the reference all come from this.
package struct Field<Owner, Context: ReadingContext>: Sendable {
  package let description: KeyDescription
  /// What is read when the key is left out; nil where the owner starts with the default in place.
  private(set) var fallback: Node?
  private let assign: @Sendable (inout Owner, Node, Context) throws -> Void

  /// A key whose value takes more than an assignment to store.
  package init<Value>(
    _ name: String, _ kind: ValueKind<Value, Context>, default defaultValue: String? = nil, isRequired: Bool = false,
    _ help: String, store: @escaping @Sendable (inout Owner, Value) throws -> Void
  ) {
    description = KeyDescription(
      name: name, form: kind.form, help: help, defaultValue: defaultValue, isRequired: isRequired)
    assign = { try store(&$0, kind.read($1, $2)) }
  }

  package init<Value>(
    _ name: String, _ keyPath: WritableKeyPath<Owner, Value> & Sendable, _ kind: ValueKind<Value, Context>,
    default defaultValue: String? = nil, isRequired: Bool = false, _ help: String
  ) {
    self.init(name, kind, default: defaultValue, isRequired: isRequired, help) { $0[keyPath: keyPath] = $1 }
  }

  /// A key that is known here, and read elsewhere.
  package init(
    _ name: String, form: Form, default defaultValue: String? = nil, isRequired: Bool = false, _ help: String
  ) {
    self.init(name, .unread(form), default: defaultValue, isRequired: isRequired, help) { _, _ in }
  }

  package init(readElsewhere description: KeyDescription) {
    self.init(description) { _, _, _ in }
  }

  private init(_ description: KeyDescription, assign: @escaping @Sendable (inout Owner, Node, Context) throws -> Void) {
    self.description = description
    self.assign = assign
  }

  package var name: String { description.name }

  /// The same key, with its default read as if it had been written: for one whose value depends on the context.
  package var readingDefault: Field {
    var field: Field = self
    field.fallback = try? Source(name: name, text: description.defaultValue ?? "").document(log: ProblemLog())
    return field
  }

  /// The same key, for a value that holds an `Owner`.
  package func inside<Outer>(_ keyPath: WritableKeyPath<Outer, Owner> & Sendable) -> Field<Outer, Context> {
    var field = Field<Outer, Context>(description) { try assign(&$0[keyPath: keyPath], $1, $2) }
    field.fallback = fallback
    return field
  }

  func apply(_ node: Node, to owner: inout Owner, _ context: Context) throws {
    try assign(&owner, node, context)
  }
}
