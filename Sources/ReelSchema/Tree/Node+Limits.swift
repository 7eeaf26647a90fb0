extension Node {
  package static let mostLevels: Int = 64

  static let mostValues: Int = 1_000_000

  /// The node itself, if it is within the limits of a document.
  package func withinLimits() throws -> Node {
    guard levels <= Self.mostLevels else { throw Self.tooDeep(at: location) }
    guard valueCount <= Self.mostValues else { throw Self.tooLarge(at: location) }
    return self
  }

  static func tooDeep(at location: Location) -> Problem {
    Problem("lists and maps are nested deeper than the limit of \(mostLevels) levels", at: location)
  }

  static func tooLarge(at location: Location) -> Problem {
    Problem(
      "with aliases and variables filled in, this is more than the limit of \(mostValues.grouped) values", at: location)
  }
}
