import ReelLibc

/// An owner with no key given. A layer has fifty keys and sets few, so those that are still as they are here are not lowered.
struct Blank<Owner: Sendable>: Sendable {
  private let owner: Owner

  /// For each field, its bytes; nil if it has to be lowered whatever they are.
  private let ranges: [Range<Int>?]

  init<Target>(_ owner: Owner, fields: [Field<Owner, Target>]) {
    self.owner = owner
    ranges = fields.map { $0.isIdle(owner) ? $0.storage : nil }
  }

  /// The indices of the fields that may differ. Equal bytes are an equal value; unlike bytes only cost a lowering.
  @Sendable func changedFields(of other: Owner) -> [Int] {
    withUnsafePointer(to: owner) { own in
      withUnsafePointer(to: other) { other in
        ranges.indices.filter { index in
          guard let range = ranges[index] else { return true }
          return memcmp(
            UnsafeRawPointer(own) + range.lowerBound, UnsafeRawPointer(other) + range.lowerBound, range.count) != 0
        }
      }
    }
  }
}
