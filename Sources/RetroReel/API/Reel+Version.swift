import ReelDescription

extension Reel {
  /// Of the library and the program.
  public static let version: String = "2.0.0"
}
