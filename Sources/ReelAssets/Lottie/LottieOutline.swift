import ReelFoundation
import ReelGraphics

/// What a Lottie file says of itself. rlottie gives no reason for refusing a file, and drops some features in silence.
package struct LottieOutline: Sendable {
  private struct File: Decodable {
    let w: Double
    let h: Double
    let fr: Double
    let ip: Double
    let op: Double
    let layers: [Item]
    let assets: [Item]?
  }

  /// A layer, a shape or an asset. A layer's type is a number, and a shape's is text.
  private struct Item: Decodable {
    enum CodingKeys: String, CodingKey {
      case ty, ef, p, layers, shapes, it
    }

    /// Values of `ty` in the Lottie format.
    private static let textLayerType: Int = 5
    private static let mergePathsType: String = "mm"

    var dropped: Set<String> = []

    init(from decoder: any Decoder) throws {
      let keys: KeyedDecodingContainer<CodingKeys> = try decoder.container(keyedBy: CodingKeys.self)
      for key in [CodingKeys.layers, .shapes, .it] {
        for item in try keys.decodeIfPresent([Item].self, forKey: key) ?? [] { dropped.formUnion(item.dropped) }
      }
      if (try? keys.decode(Int.self, forKey: .ty)) == Self.textLayerType { dropped.insert("text") }
      if (try? keys.decode(String.self, forKey: .ty)) == Self.mergePathsType { dropped.insert("merge paths") }
      if (try? keys.nestedUnkeyedContainer(forKey: .ef))?.isAtEnd == false { dropped.insert("effects") }
      if (try? keys.decode(String.self, forKey: .p))?.hasPrefix("data:") == false {
        dropped.insert("images in other files")
      }
    }
  }

  /// Far beyond any real file. They keep a side, a frame's number and a length safe to convert and multiply.
  private static let largestNumber: Double = 1e6
  private static let rates: ClosedRange<Double> = 0.001...1000

  package let size: Size
  package let rate: Double

  /// By the file's own numbers.
  package let frames: Range<Int>

  /// The features in it that rlottie does not draw, in order.
  package let droppedFeatures: [String]

  package init(_ bytes: [UInt8]) throws(AssetError) {
    let file: File
    do {
      file = try JSONDecoder().decode(File.self, from: Data(bytes))
    } catch DecodingError.keyNotFound(let key, _) {
      throw AssetError("is not a Lottie animation: it has no '\(key.stringValue)'")
    } catch DecodingError.dataCorrupted {
      throw AssetError(
        "is not a Lottie animation: it is not JSON"
          + (bytes.starts(with: "PK".utf8) ? "; unzip a .lottie file first" : ""))
    } catch {
      throw AssetError("is not a Lottie animation: its JSON has another form")
    }
    guard [file.w, file.h, file.op - file.ip].allSatisfy((1...Self.largestNumber).contains),
      abs(file.ip) <= Self.largestNumber,
      Self.rates.contains(file.fr)
    else {
      throw AssetError("is a broken Lottie animation: its size, rate or length is out of range")
    }
    size = Size(file.w, file.h)
    rate = file.fr
    frames = Int(file.ip.rounded(.down))..<Int(file.op.rounded(.down))
    var dropped: Set<String> = (file.layers + (file.assets ?? [])).reduce([]) { $0.union($1.dropped) }
    // Only an expression is text under the key "x".
    let compact: [UInt8] = bytes.filter { $0 > UInt8(ascii: " ") }
    if compact.firstRange(of: #""x":""#.utf8) != nil { dropped.insert("expressions") }
    droppedFeatures = dropped.sorted()
  }
}
