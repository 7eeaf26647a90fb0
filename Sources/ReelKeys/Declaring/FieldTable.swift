import ReelSchema

/// The keys of one kind of map. It decodes a map into an `Owner`, a part of the description, and lowers that to a `Target`.
package struct FieldTable<Owner: Sendable, Target>: Sendable {
  /// The owner with no key given, which has the defaults.
  package let blank: Owner
  package let keys: [KeyDescription]
  private let fields: [Field<Owner, Target>]
  private let names: KeyNames

  /// Keys are decoded and lowered in this order, however a file has them. `subject` is for messages: "a progress step".
  package init(_ subject: String, blank: Owner, _ fields: [Field<Owner, Target>], distinctive: [String] = []) {
    self.blank = blank
    self.fields = fields
    keys = fields.map { $0.description(blank) }
    names = KeyNames(of: subject, keys, distinctive: distinctive)
  }

  package var form: Form { .record(keys) }

  package func contains(_ name: String) -> Bool { names.index(of: name) != nil }

  /// Decodes a map into `owner`, and reports every problem. `adjust` may change the context by the keys decoded so far.
  package func decode(
    _ node: Node, into owner: inout Owner, _ context: Decoding, adjust: (inout Decoding, Owner) -> Void = { _, _ in }
  ) throws -> Origin {
    let (values, unknownCount): ([(index: Int, node: Node)], Int) = try names.values(in: node, log: context.log)
    let missing: [String] = names.required.filter { index in !values.contains { $0.index == index } }
      .map { fields[$0].name }
    var origin = Origin(node: node)
    origin.failedKeys = missing
    origin.hasUnknownKeys = unknownCount > 0
    var current: Decoding = context
    for (index, value) in values.sorted(by: { $0.index < $1.index }) {
      adjust(&current, owner)
      let done: Void? = context.log.attempt { try fields[index].decode(&owner, value, current) }
      if done == nil { origin.failedKeys.append(fields[index].name) }
    }
    for name in missing { names.reportMissing(name, in: node, log: context.log) }
    return origin
  }

  /// The blank, or `initial`, with the map's keys applied. Throws if any of them is unknown or could not be decoded.
  package func decode(_ node: Node, onto initial: Owner? = nil, _ context: Decoding) throws -> Owner {
    var owner: Owner = initial ?? blank
    guard try decode(node, into: &owner, context).isFaultless else { throw AlreadyReported() }
    return owner
  }

  /// `initial` with the owner's keys applied. Throws if any of them has a problem, or had one in decoding.
  package func lower(
    _ owner: Owner, onto initial: Target, origin: Origin = Origin(), _ context: Lowering,
    adjust: (inout Lowering, Target) -> Void = { _, _ in }
  ) throws -> Target {
    var target: Target = initial
    let failed: [String] = try context.lower(
      fields, of: owner, into: &target, skipping: origin.failedKeys, adjust: adjust)
    guard failed.isEmpty, origin.isFaultless else { throw AlreadyReported() }
    return target
  }

  /// The same, which leaves a key with a problem as `target` has it.
  package func lowerLeniently(
    _ owner: Owner, into target: inout Target, origin: Origin, _ context: Lowering,
    adjust: (inout Lowering, Target) -> Void
  ) throws {
    _ = try context.lower(fields, of: owner, into: &target, skipping: origin.failedKeys, adjust: adjust)
  }
}

extension FieldTable where Owner: Equatable {
  /// The map as a type of value.
  package func type(onto initial: @autoclosure @escaping @Sendable () -> Target) -> ValueType<Owner, Target> {
    ValueType(form, decode: { try decode($0, $1) }, lower: { try lower($0, onto: initial(), $1) })
  }

  /// `true` for the defaults, `false` for nothing, or a map of the keys.
  package func switchable(onto initial: @autoclosure @escaping @Sendable () -> Target) -> ValueType<Owner?, Target?> {
    ValueType(.oneOf([.boolean, form])) { node, context in
      guard node.entries == nil else { return try decode(node, context) }
      guard let isOn = node.boolean else { throw node.mismatch(expecting: "true, false or a map of keys") }
      return isOn ? blank : nil
    } lower: { owner, context in
      try owner.map { try lower($0, onto: initial(), context) }
    }
  }
}

extension FieldTable where Owner: Traceable {
  /// The blank with those of the map's keys that could be decoded. Its origin tells of the others.
  package func decodeLeniently(
    _ node: Node, _ context: Decoding, adjust: (inout Decoding, Owner) -> Void = { _, _ in }
  ) throws -> Owner {
    var owner: Owner = blank
    owner.origin = try decode(node, into: &owner, context, adjust: adjust)
    return owner
  }
}

extension Lowering {
  /// Lowers each key but the `skipped` into `target`, and reports every problem. Returns the keys that had one.
  ///
  /// `adjust` may change the context by the keys lowered so far.
  package func lower<Owner, Target>(
    _ fields: [Field<Owner, Target>], of owner: Owner, into target: inout Target, skipping skipped: [String] = [],
    adjust: (inout Lowering, Target) -> Void = { _, _ in }
  ) throws -> [String] {
    guard place.depth <= Node.maxLevels else {
      throw problem("this is nested deeper than the limit of \(Node.maxLevels) levels")
    }
    var failed: [String] = []
    var current: Lowering = self
    for index in 0..<fields.count where fields[index].isSkipped?(owner) != true {
      guard skipped.isEmpty || !skipped.contains(fields[index].name) else { continue }
      adjust(&current, target)
      let done: Void? = log.attempt { try fields[index].lower(owner, &target, current) }
      if done == nil { failed.append(fields[index].name) }
    }
    return failed
  }
}
