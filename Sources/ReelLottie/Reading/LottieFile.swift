import ReelAssets
import ReelGraphics
import ReelSystem
import ReelWording

/// A Lottie file whose container has been opened and whose top has been checked: JSON, `.lottie` or `.tgs`.
package final class LottieFile: Sendable {
  /// Of the file, and again of what it unpacks to.
  package static let maxMebibytes: Int = 16

  private static let sizes: ClosedRange<Double> = 1...1e6
  private static let rates: ClosedRange<Double> = 0.001...1000

  package let size: Size
  package let rate: Double

  /// By the file's own numbers.
  package let frames: Range<Double>
  package let markers: [(name: String, frames: Range<Double>)]
  let document: JSONDocument

  /// Nil for a file that is no `.lottie`.
  let container: DotLottie?
  let theme: Theme

  /// The id of the one that this is, in a `.lottie`.
  package let animation: String?

  package convenience init(_ bytes: [UInt8]) throws {
    guard !bytes.starts(with: "PK".utf8) else {
      try self.init(in: DotLottie(bytes), animation: nil, theme: nil)
      return
    }
    let isPacked: Bool = bytes.starts(with: Compression.gzipSignature)
    try self.init(JSONDocument(isPacked ? Compression.gzip.expanding(bytes, limit: Self.maxMebibytes) : bytes))
  }

  /// The ids that a `.lottie` offers.
  package var animations: [String] { container?.animations ?? [] }
  package var themes: [String] { container?.themes ?? [] }

  /// The same file with one of its `animations` and one of its `themes`. Nil leaves the choice to its manifest.
  package func choosing(animation: String?, theme: String?) throws -> LottieFile {
    guard let container, animation != nil || theme != nil else { return self }
    return try LottieFile(in: container, animation: animation, theme: theme)
  }

  private convenience init(in container: DotLottie, animation: String?, theme: String?) throws {
    let id: String = animation ?? container.initialAnimation
    try self.init(
      container.document(ofAnimation: id), container: container, animation: id, theme: container.theme(theme, for: id))
  }

  private init(_ document: JSONDocument, container: DotLottie? = nil, animation: String? = nil, theme: Theme = Theme())
    throws
  {
    (self.document, self.container, self.animation, self.theme) = (document, container, animation, theme)
    let root: JSONValue = document.root
    func number(_ key: String) throws -> Double {
      guard let value = root[key] else { throw AssetError.notLottie("it has no '\(key)'") }
      return try value.checkedNumber()
    }
    size = Size(try number("w"), try number("h"))
    rate = try number("fr")
    let (first, end): (Double, Double) = (try number("ip"), try number("op"))
    guard root["layers"] != nil else { throw AssetError.notLottie("it has no 'layers'") }
    let faults: KeyValuePairs<String, Bool> = [
      "w": !Self.sizes.contains(size.width), "h": !Self.sizes.contains(size.height), "fr": !Self.rates.contains(rate),
      "ip": abs(first) > Self.sizes.upperBound, "op": end <= first || end - first > Self.sizes.upperBound,
    ]
    if let key = faults.first(where: \.value)?.key { throw try root.required(key).failure("this is out of range") }
    frames = first..<end
    markers = try (root["markers"]?.items ?? []).map { marker in
      let start: Double = try marker.number("tm", or: 0)
      return (Self.name(ofMarker: marker["cm"]?.text ?? ""), start..<start + max(0, try marker.number("dr", or: 0)))
    }
  }

  /// Whether a file that was given in place of a preset is meant as one of these. Keys may come in any order.
  package static func isLottie(_ bytes: [UInt8], named name: String) -> Bool {
    if ["lottie", "tgs"].contains(FilePath.stemAndExtension(of: name).extension) { return true }
    guard bytes.prefix(64).drop(while: { $0 <= 32 || $0 > 127 }).first == UInt8(ascii: "{") else { return false }
    guard let root = try? JSONDocument(bytes).root else {
      // One that is cut short should be told so as what it is.
      return ["\"fr\"", "\"ip\"", "\"op\""].allSatisfy { bytes.contains($0.utf8) }
    }
    return ["fr", "ip", "op"].allSatisfy { root[$0] != nil }
  }

  /// Some exporters put a small JSON object in a marker's comment.
  private static func name(ofMarker comment: String) -> String {
    (try? JSONDocument(Array(comment.utf8)))?.root["name"]?.text ?? String(comment.trimmed)
  }

}

extension AssetError {
  static func notLottie(_ reason: String) -> AssetError { AssetError("is not a Lottie animation: \(reason)") }
}
