extension Node {
  /// No parser yields this text unquoted, so it can mark a value whose problem is in the log already.
  private static let discardedText: String = "\0"

  package static func discarded(at location: Location) -> Node {
    Node(.scalar(discardedText, isPlain: true), at: location)
  }

  var isDiscarded: Bool { plainText == Self.discardedText }
}
