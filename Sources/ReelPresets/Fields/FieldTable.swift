import ReelSchema

/// The keys of one kind of map. It decodes a map into an `Owner`, a part of the description, and lowers that to a `Target`.
package struct FieldTable<Owner, Target>: Sendable {
  private let fields: [Field<Owner, Target>]
  private let names: KeyNames

  /// The indices of the fields that an owner needs lowered; nil for all.
  private var changedFields: (@Sendable (Owner) -> [Int])?

  /// Keys are decoded and lowered in this order, however a file has them. `subject` is for messages: "a progress step".
  package init(_ subject: String, _ fields: [Field<Owner, Target>], distinctive: [String] = []) {
    self.fields = fields
    names = KeyNames(of: subject, fields.map(\.description), distinctive: distinctive)
  }

  package var keys: [KeyDescription] { fields.map(\.description) }
  package var form: Form { .record(keys) }

  package func contains(_ name: String) -> Bool { names.index(of: name) != nil }

  /// Decodes a map into `owner`, and reports every problem. `context` may depend on the keys decoded so far.
  package func decode(
    _ node: Node, into owner: inout Owner, log: ProblemLog, context: (Owner) -> Decoding
  ) throws -> Origin {
    let (values, unknownCount): ([(index: Int, node: Node)], Int) = try names.values(in: node, log: log)
    let missing: [String] = names.required.filter { index in !values.contains { $0.index == index } }
      .map { fields[$0].name }
    var origin = Origin()
    origin.node = node
    origin.failedKeys = missing
    origin.hasUnknownKeys = unknownCount > 0
    for (index, value) in values.sorted(by: { $0.index < $1.index }) {
      let current: Decoding = context(owner)
      let done: Void? = log.attempt { try fields[index].decode(&owner, value, current) }
      if done == nil { origin.failedKeys.append(fields[index].name) }
    }
    for name in missing { names.reportMissing(name, in: node, log: log) }
    return origin
  }

  /// `initial` with the map's keys applied. Throws if any of them is unknown or could not be decoded.
  package func decode(_ node: Node, onto initial: Owner, _ context: Decoding) throws -> Owner {
    var owner: Owner = initial
    guard try decode(node, into: &owner, log: context.log, context: { _ in context }).isFaultless else {
      throw AlreadyReported()
    }
    return owner
  }

  /// Lowers each key but the `skipped` into `target`, and reports every problem. Returns the keys that had one.
  ///
  /// `adjust` may change the context by the keys lowered so far.
  func lower(
    _ owner: Owner, into target: inout Target, skipping skipped: [String], _ context: Lowering,
    adjust: (inout Lowering, Target) -> Void = { _, _ in }
  ) throws -> [String] {
    guard context.place.depth <= Node.mostLevels else {
      throw context.problem("this is nested deeper than the limit of \(Node.mostLevels) levels")
    }
    var failed: [String] = skipped
    var current: Lowering = context
    for index in changedFields?(owner) ?? Array(fields.indices)
    where skipped.isEmpty || !skipped.contains(fields[index].name) {
      adjust(&current, target)
      let done: Void? = context.log.attempt { try fields[index].lower(owner, &target, current) }
      if done == nil { failed.append(fields[index].name) }
    }
    return failed
  }

  /// `initial` with the owner's keys applied. Throws if any of them has a problem, or had one in decoding.
  package func lower(
    _ owner: Owner, onto initial: Target, origin: Origin = Origin(), _ context: Lowering,
    adjust: (inout Lowering, Target) -> Void = { _, _ in }
  ) throws -> Target {
    var target: Target = initial
    let failed: [String] = try lower(owner, into: &target, skipping: origin.failedKeys, context, adjust: adjust)
    guard failed.isEmpty, origin.isFaultless else { throw AlreadyReported() }
    return target
  }
}

extension FieldTable where Owner: Sendable {
  /// The same table, which passes over the idle keys that an owner has as `owner` does.
  func skippingUnchanged(from owner: Owner) -> Self {
    var table: Self = self
    table.changedFields = Blank(owner, fields: fields).changedFields
    return table
  }

  /// The map as a type of value. Keys that are left out are as in `blank`.
  package func type(blank: Owner, onto initial: @autoclosure @escaping @Sendable () -> Target) -> ValueType<
    Owner, Target
  > {
    ValueType(form, decode: { try decode($0, onto: blank, $1) }, lower: { try lower($0, onto: initial(), $1) })
  }

  /// `true` for the defaults, `false` for nothing, or a map of the keys.
  func switchable(blank: Owner, onto initial: @autoclosure @escaping @Sendable () -> Target) -> ValueType<
    Owner?, Target?
  > {
    ValueType(.oneOf([.boolean, form])) { node, context in
      guard node.entries == nil else { return try decode(node, onto: blank, context) }
      guard let isOn = node.boolean else { throw node.mismatch(expecting: "true, false or a map of keys") }
      return isOn ? blank : nil
    } lower: { owner, context in
      try owner.map { try lower($0, onto: initial(), context) }
    }
  }
}

extension FieldTable where Owner: Traceable {
  /// `initial` with those of the map's keys that could be decoded. Its origin tells of the others.
  package func decodeLeniently(
    _ node: Node, onto initial: Owner, _ context: Decoding, adjust: (inout Decoding, Owner) -> Void = { _, _ in }
  ) throws -> Owner {
    var owner: Owner = initial
    owner.origin = try decode(node, into: &owner, log: context.log) { owner in context.with { adjust(&$0, owner) } }
    return owner
  }
}
