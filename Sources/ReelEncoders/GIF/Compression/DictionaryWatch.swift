/// Decides how long a full LZW dictionary is kept: while it does better than a new one has done on average.
struct DictionaryWatch {
  private static let codesPerLook: Int = 64

  private let start: Int

  /// Filling a dictionary takes about as many bits as this many codes of a full one.
  private var codeCount: Int = 3600
  private var lastLook: Int?
  private var codesSinceLook: Int = 0

  init(start: Int) {
    self.start = start
  }

  /// Is asked before each code, once the dictionary is full.
  mutating func isStillUseful(at position: Int) -> Bool {
    let since: Int = lastLook ?? position
    lastLook = since
    codesSinceLook += 1
    guard codesSinceLook > Self.codesPerLook else { return true }
    codeCount = codeCount + Self.codesPerLook
    codesSinceLook = 1
    lastLook = position
    return (position - since) * codeCount > (position - start) * Self.codesPerLook
  }
}
