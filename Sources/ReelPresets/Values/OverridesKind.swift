import ReelSchema

extension ValueKind where Context == PresetContext, Value == [Override] {
  package static let overrides: Self = Self(.dictionary(.anything)) { node, _ in
    try node.entries(expecting: "a map of keys and values")
  }
}
