/// What a vector format cannot show, with the layer that has it.
package struct VectorLimit: Error, CustomStringConvertible {
  let feature: String
  var layer: String?
  private var format: String = "a vector format"

  package init(feature: String, layer: String? = nil) {
    self.feature = feature
    self.layer = layer
  }

  /// Names the format in any limit that `body` throws.
  package static func naming<Result>(format: String, _ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch var limit as VectorLimit {
      limit.format = format
      throw limit
    }
  }

  package var description: String {
    "\(format) cannot show \(feature)\(layer.map { ", as in \($0)" } ?? ""); export it as WebP"
  }
}
