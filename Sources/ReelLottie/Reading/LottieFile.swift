import CDeflate
import ReelAssets
import ReelGraphics
import ReelSystem
import ReelWording

/// A Lottie file whose container has been opened and whose top has been checked: JSON, `.lottie` or `.tgs`.
package final class LottieFile: Sendable {
  /// Of the file, and again of what it unpacks to.
  package static let maxMebibytes: Int = 16
  static let tooLarge: AssetError = AssetError("unpacks to more than the limit of \(maxMebibytes) MiB")

  private static let sizes: ClosedRange<Double> = 1...1e6
  private static let rates: ClosedRange<Double> = 0.001...1000

  package let size: Size
  package let rate: Double

  /// By the file's own numbers.
  package let frames: Range<Double>
  package let markers: [(name: String, frames: Range<Double>)]
  let document: JSONDocument

  /// The images of a `.lottie`, by their names without a folder; nil for other files.
  let packedImages: [String: [UInt8]]?

  package init(_ bytes: [UInt8]) throws {
    if bytes.starts(with: "PK".utf8) {
      let files: [String: [UInt8]] = try Archive.files(in: bytes, limit: Self.maxMebibytes << 20) { name in
        name == "manifest.json" || ["animations", "a", "images", "i"].contains(FilePath.components(of: name).first)
      }
      document = try JSONDocument(Self.firstAnimation(among: files))
      let images: [String] = files.keys.filter { $0.hasPrefix("i") }.sorted()
      packedImages = Dictionary(images.map { (FilePath.name(of: $0), files[$0] ?? []) }) { first, _ in first }
    } else {
      document = try JSONDocument(bytes.starts(with: [0x1F, 0x8B]) ? Self.unpacked(gzip: bytes) : bytes)
      packedImages = nil
    }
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

  /// The one that the manifest opens with, in either version of the container.
  private static func firstAnimation(among files: [String: [UInt8]]) throws -> [UInt8] {
    let manifest: JSONValue? = files["manifest.json"].flatMap { try? JSONDocument($0) }?.root
    let id: String? =
      (manifest?["initial"]?["animation"] ?? manifest?["activeAnimationId"]
      ?? manifest?["animations"]?.items?.first?["id"])?.text
    let names: [String] = files.keys.filter { $0.hasPrefix("a") && $0.hasSuffix(".json") }.sorted()
    guard let name = names.first(where: { FilePath.title(of: $0) == id }) ?? names.first, let bytes = files[name] else {
      // A build without the trait has unpacked nothing, and must say that.
      _ = try JSONDocument(Array("0".utf8))
      throw AssetError.notLottie("this zip file holds no animation")
    }
    return bytes
  }

  private static func unpacked(gzip bytes: [UInt8]) throws -> [UInt8] {
    let decompressor: OpaquePointer? = libdeflate_alloc_decompressor()
    defer { libdeflate_free_decompressor(decompressor) }
    var result: libdeflate_result = LIBDEFLATE_SUCCESS
    let text: [UInt8] = Array(unsafeUninitializedCapacity: maxMebibytes << 20) { room, count in
      result = libdeflate_gzip_decompress(
        decompressor, bytes, bytes.count, room.baseAddress, maxMebibytes << 20, &count)
    }
    guard result != LIBDEFLATE_INSUFFICIENT_SPACE else { throw tooLarge }
    guard result == LIBDEFLATE_SUCCESS else { throw AssetError.notLottie("it is a damaged gzip file") }
    return text
  }
}

extension AssetError {
  static func notLottie(_ reason: String) -> AssetError { AssetError("is not a Lottie animation: \(reason)") }
}
