import ReelSchema

/// One key of a map: the property of the description that holds it, its type, and where its lowered value goes.
///
/// Decoding, checking, suggestions, the schema and the reference all come from this. Its default is the property's first
/// value, and its help the property's doc comment, unless `help` is given.
package struct Field<Owner: Sendable, Target>: Sendable {
  package typealias Property<Value> = WritableKeyPath<Owner, Value> & Sendable
  package typealias Slot<Value> = WritableKeyPath<Target, Value> & Sendable
  package typealias Store<Value> = @Sendable (inout Target, Value) throws -> Void
  private typealias Test = @Sendable (Owner) -> Bool

  /// Its description, among the keys of an owner with no key given.
  package let description: @Sendable (_ blank: Owner) -> KeyDescription
  package let name: String
  let isRequired: Bool
  let decode: @Sendable (inout Owner, Node, Decoding) throws -> Void

  /// The context is the owner's.
  let lower: @Sendable (Owner, inout Target, Lowering) throws -> Void

  /// Makes the test of whether an owner has the same value as this one.
  private var matching: @Sendable (Owner) -> Test = { _ in { _ in true } }

  /// If it passes, the key need not be lowered.
  private(set) var isSkipped: (@Sendable (Owner) -> Bool)?

  /// The same key, which is not lowered while it has the value that it has in `blank`. The target must start with that.
  package func skipped(whileAsIn blank: Owner) -> Field {
    var field: Field = self
    field.isSkipped = matching(blank)
    return field
  }
}

extension Field {
  /// A key that is decoded and lowered by hand, such as one for two properties.
  package init<Value: Equatable & Sendable>(
    _ name: String, _ property: Property<Value>, form: Form, isRequired: Bool = false, help: String? = nil,
    decode: @escaping @Sendable (inout Owner, Node, Decoding) throws -> Void,
    lower: @escaping @Sendable (Owner, inout Target, Lowering) throws -> Void
  ) {
    self.init(
      description: { blank in
        KeyDescription(
          name: name, form: form, isRequired: isRequired, property: property,
          help: { help ?? Help.text(of: property, key: name) }, defaultValue: { spelling(of: blank[keyPath: property]) }
        )
      }, name: name, isRequired: isRequired, decode: decode, lower: lower,
      matching: { blank in { [value = blank[keyPath: property]] in $0[keyPath: property] == value } })
  }

  /// An empty list stands for a key that is left out. Without `store`, the value is only checked.
  package init<Written, Lowered>(
    _ name: String, _ property: Property<Written>, _ type: ValueType<Written, Lowered>, isRequired: Bool = false,
    help: String? = nil, store: @escaping Store<Lowered> = { _, _ in }
  ) {
    let isList: Bool = if case .list = type.form { true } else { false }
    self.init(name, property, form: type.form, isRequired: isRequired, help: help) {
      $0[keyPath: property] = try type.decode($1, $2)
    } lower: { owner, target, context in
      let value: Written = owner[keyPath: property]
      if isList, !isRequired, (value as? any Collection)?.isEmpty == true { return }
      try store(&target, type.lower(value, context[name]))
    }
  }

  /// While the property is nil, the key is left out, and the target keeps what it has.
  package init<Written, Lowered>(
    _ name: String, _ property: Property<Written?>, _ type: ValueType<Written, Lowered>, isRequired: Bool = false,
    help: String? = nil, store: @escaping Store<Lowered> = { _, _ in }
  ) {
    self.init(name, property, form: type.form, isRequired: isRequired, help: help) {
      $0[keyPath: property] = try type.decode($1, $2)
    } lower: { owner, target, context in
      if let value = owner[keyPath: property] { try store(&target, type.lower(value, context[name])) }
    }
  }

  package init<Written, Lowered>(
    _ name: String, _ property: Property<Written>, _ type: ValueType<Written, Lowered>, into slot: Slot<Lowered>,
    isRequired: Bool = false, help: String? = nil
  ) {
    self.init(name, property, type, isRequired: isRequired, help: help) { $0[keyPath: slot] = $1 }
  }

  package init<Written, Lowered>(
    _ name: String, _ property: Property<Written?>, _ type: ValueType<Written, Lowered>, into slot: Slot<Lowered>,
    isRequired: Bool = false, help: String? = nil
  ) {
    self.init(name, property, type, isRequired: isRequired, help: help) { $0[keyPath: slot] = $1 }
  }

  package init<Written, Lowered>(
    _ name: String, _ property: Property<Written?>, _ type: ValueType<Written, Lowered>, into slot: Slot<Lowered?>,
    isRequired: Bool = false, help: String? = nil
  ) {
    self.init(name, property, type, isRequired: isRequired, help: help) { $0[keyPath: slot] = $1 }
  }

  /// A key of the document, which leaves nothing in the description. Its value is only checked.
  package init<Written, Lowered>(
    _ name: String, checkedAs type: ValueType<Written, Lowered>, default defaultValue: String? = nil, help: String
  ) {
    let key = KeyDescription(
      name: name, form: type.form, isRequired: false, property: nil, help: { help }, defaultValue: { defaultValue })
    self.init(
      description: { _ in key }, name: name, isRequired: false, decode: { _ = try type.decode($1, $2) },
      lower: { _, _, _ in })
  }

  /// A key that is known here, and that another table decodes.
  package init(decodedElsewhere key: KeyDescription) {
    self.init(
      description: { _ in key }, name: key.name, isRequired: key.isRequired, decode: { _, _, _ in },
      lower: { _, _, _ in })
  }

  /// The same key, whose help says what happens without it.
  package var withoutDefault: Field {
    Field(
      description: { blank in
        let key: KeyDescription = description(blank)
        return KeyDescription(
          name: name, form: key.form, isRequired: isRequired, property: key.property, help: { key.help },
          defaultValue: { nil })
      }, name: name, isRequired: isRequired, decode: decode, lower: lower, matching: matching)
  }

  /// The same key, for a table that only decodes it, into a part of its own owner.
  package func decoded<Outer, Other>(into part: WritableKeyPath<Outer, Owner> & Sendable) -> Field<Outer, Other> {
    Field<Outer, Other>(
      description: { description($0[keyPath: part]) }, name: name, isRequired: isRequired,
      decode: { try decode(&$0[keyPath: part], $1, $2) }, lower: { _, _, _ in })
  }

  /// The same key, for values that hold an `Owner` and a `Target`.
  package func inside<OuterOwner, OuterTarget>(
    _ part: WritableKeyPath<OuterOwner, Owner> & Sendable, into slot: WritableKeyPath<OuterTarget, Target> & Sendable
  ) -> Field<OuterOwner, OuterTarget> {
    Field<OuterOwner, OuterTarget>(
      description: { description($0[keyPath: part]) }, name: name, isRequired: isRequired,
      decode: { try decode(&$0[keyPath: part], $1, $2) },
      lower: { try lower($0[keyPath: part], &$1[keyPath: slot], $2) },
      matching: { blank in { [matches = matching(blank[keyPath: part])] in matches($0[keyPath: part]) } })
  }
}
