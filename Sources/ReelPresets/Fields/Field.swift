import ReelSchema

/// One key of a map: the property of the description that holds it, its type, and where its lowered value goes.
///
/// Decoding, checking, suggestions, the schema and the reference all come from this.
package struct Field<Owner, Target>: Sendable {
  package typealias Property<Value> = WritableKeyPath<Owner, Value> & Sendable
  package typealias Store<Value> = @Sendable (inout Target, Value) throws -> Void

  package let description: KeyDescription
  let decode: @Sendable (inout Owner, Node, Decoding) throws -> Void
  /// The context is the owner's.
  let lower: @Sendable (Owner, inout Target, Lowering) throws -> Void

  /// The bytes of an owner that hold the value; nil if it is computed.
  var storage: Range<Int>? = 0..<0

  /// Whether lowering this owner's value would leave a fresh target as it is.
  var isIdle: @Sendable (Owner) -> Bool = { _ in true }

  package var name: String { description.name }

  /// The same, for a key whose default in the description is its default in the target too.
  var idleByDefault: Field {
    var field: Field = self
    field.isIdle = { _ in true }
    return field
  }

  fileprivate static func storage<Value>(of property: KeyPath<Owner, Value>) -> Range<Int>? {
    MemoryLayout<Owner>.offset(of: property).map { $0..<$0 + MemoryLayout<Value>.size }
  }
}

extension Field {
  /// An empty list stands for a key that is left out.
  package init<Written, Lowered>(
    _ name: String, _ property: Property<Written>, _ type: ValueType<Written, Lowered>,
    default defaultValue: String? = nil, isRequired: Bool = false, _ help: String, store: @escaping Store<Lowered>
  ) {
    let isList: Bool = if case .list = type.form { true } else { false }
    description = KeyDescription(
      name: name, form: type.form, help: help, defaultValue: defaultValue, isRequired: isRequired, property: property)
    decode = { $0[keyPath: property] = try type.decode($1, $2) }
    lower = { owner, target, context in
      let value: Written = owner[keyPath: property]
      if isList, !isRequired, (value as? any Collection)?.isEmpty == true { return }
      try store(&target, type.lower(value, context[name]))
    }
    storage = Self.storage(of: property)
    isIdle = { _ in false }
  }

  /// While the property is nil, the key is left out, and the target keeps what it has.
  package init<Written, Lowered>(
    _ name: String, _ property: Property<Written?>, _ type: ValueType<Written, Lowered>,
    default defaultValue: String? = nil, isRequired: Bool = false, _ help: String, store: @escaping Store<Lowered>
  ) {
    description = KeyDescription(
      name: name, form: type.form, help: help, defaultValue: defaultValue, isRequired: isRequired, property: property)
    decode = { $0[keyPath: property] = try type.decode($1, $2) }
    lower = { owner, target, context in
      if let value = owner[keyPath: property] { try store(&target, type.lower(value, context[name])) }
    }
    storage = Self.storage(of: property)
    isIdle = { $0[keyPath: property] == nil }
  }

  package init<Written, Lowered>(
    _ name: String, _ property: Property<Written>, _ type: ValueType<Written, Lowered>,
    into slot: WritableKeyPath<Target, Lowered> & Sendable, default defaultValue: String? = nil,
    isRequired: Bool = false, _ help: String
  ) {
    self.init(name, property, type, default: defaultValue, isRequired: isRequired, help) { $0[keyPath: slot] = $1 }
  }

  package init<Written, Lowered>(
    _ name: String, _ property: Property<Written?>, _ type: ValueType<Written, Lowered>,
    into slot: WritableKeyPath<Target, Lowered> & Sendable, default defaultValue: String? = nil,
    isRequired: Bool = false, _ help: String
  ) {
    self.init(name, property, type, default: defaultValue, isRequired: isRequired, help) { $0[keyPath: slot] = $1 }
  }

  package init<Written, Lowered>(
    _ name: String, _ property: Property<Written?>, _ type: ValueType<Written, Lowered>,
    into slot: WritableKeyPath<Target, Lowered?> & Sendable, default defaultValue: String? = nil,
    isRequired: Bool = false, _ help: String
  ) {
    self.init(name, property, type, default: defaultValue, isRequired: isRequired, help) { $0[keyPath: slot] = $1 }
  }

  /// A key of the document, which leaves nothing in the description. Its value is only checked.
  package init<Written, Lowered>(
    _ name: String, checkedAs type: ValueType<Written, Lowered>, default defaultValue: String? = nil, _ help: String
  ) {
    description = KeyDescription(
      name: name, form: type.form, help: help, defaultValue: defaultValue, isRequired: false, property: nil)
    decode = { _ = try type.decode($1, $2) }
    lower = { _, _, _ in }
  }

  /// A key that is known here, and that another table decodes.
  package init(decodedElsewhere description: KeyDescription) {
    self.init(description: description, decode: { _, _, _ in }, lower: { _, _, _ in })
  }

  /// The same key, for a table that only decodes it.
  func loweredElsewhere<Other>() -> Field<Owner, Other> {
    Field<Owner, Other>(description: description, decode: decode, lower: { _, _, _ in })
  }

  /// The same key, for values that hold an `Owner` and a `Target`.
  package func inside<OuterOwner, OuterTarget>(
    _ part: WritableKeyPath<OuterOwner, Owner> & Sendable, into slot: WritableKeyPath<OuterTarget, Target> & Sendable
  ) -> Field<OuterOwner, OuterTarget> {
    Field<OuterOwner, OuterTarget>(
      description: description, decode: { try decode(&$0[keyPath: part], $1, $2) },
      lower: { try lower($0[keyPath: part], &$1[keyPath: slot], $2) },
      storage: storage.flatMap { own in
        MemoryLayout<OuterOwner>.offset(of: part).map { $0 + own.lowerBound..<$0 + own.upperBound }
      },
      isIdle: { isIdle($0[keyPath: part]) })
  }
}
