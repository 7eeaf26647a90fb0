import ReelGraphics

/// Opens typefaces, each once.
package final class FontLibrary {
  package struct Request: Hashable {
    /// A family's name, or anything that tells one font file from another.
    package let name: String
    package let weight: Double
    package let hasMonospacedDigits: Bool

    package init(name: String, weight: Double, hasMonospacedDigits: Bool) {
      self.name = name
      self.weight = weight
      self.hasMonospacedDigits = hasMonospacedDigits
    }
  }

  /// A typeface, and the family that stands in if the one that was asked for is not installed.
  package typealias Match = (typeface: any Typeface, substitute: String?)

  package static let defaultFamily: String = "Inter"

  #if Text
    package static let isAvailable: Bool = true
  #else
    package static let isAvailable: Bool = false
  #endif

  private var matches: [Request: Match] = [:]

  package init() {}

  /// An installed family; or, with `file`, the font whose bytes that gives.
  package func typeface(_ request: Request, file: (() throws -> [UInt8])? = nil) throws -> Match {
    if let known = matches[request] { return known }
    #if Text
      let installed = InstalledFonts(family: file == nil ? request.name : Self.defaultFamily, weight: request.weight)
      guard let primary = try file.map({ try Font(bytes: $0(), weight: request.weight) }) ?? installed.best else {
        throw AssetError("is not installed, and neither is any other font; install Inter (the package fonts-inter)")
      }
      let typeface = FontChain(primary: primary, fallbacks: installed, hasMonospacedDigits: request.hasMonospacedDigits)
      let match: Match = (typeface, file == nil ? installed.substitute : nil)
      matches[request] = match
      return match
    #else
      throw AssetError(missingTrait: "Text")
    #endif
  }
}
