import ReelSystem

/// Why a file could not be used, as the rest of a sentence that begins with its name.
package struct AssetError: Error, Hashable {
  package let cause: String

  package init(_ cause: String) {
    self.cause = cause
  }

  /// `limit` is in MiB.
  package init(unpacksPast limit: Int) {
    cause = "unpacks to more than the limit of \(limit) MiB"
  }

  /// For a feature that was left out of this build.
  package init(missingTrait trait: String) {
    cause = Traits.absence(of: trait)
  }
}
