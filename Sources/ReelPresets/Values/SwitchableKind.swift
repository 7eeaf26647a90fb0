import ReelSchema

extension FieldTable where Context == PresetContext, Owner: Sendable {
  /// `true` for the defaults, `false` for nothing, or a map of the keys.
  func switchable(_ defaults: Owner) -> Kind<Owner?> {
    Kind(.oneOf([.boolean, form])) { node, context in
      guard node.entries == nil else { return try read(node, from: defaults, context) }
      guard let isOn = node.boolean else { throw node.mismatch(expecting: "true, false or a map of keys") }
      return isOn ? defaults : nil
    }
  }
}
