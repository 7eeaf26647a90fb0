import ReelAssets
import ReelGraphics
import ReelScene
import ReelSystem
import ReelWording

/// What each type of layer draws, in its own coordinates.
enum LayerContents {
  /// The values of `ty`.
  private enum Kind: Int {
    case precomposition = 0, solid, image, null, shape, text
    case camera = 13
  }

  /// Nil for a layer that draws nothing. `size` is that of its composition.
  static func layer(of json: JSONValue, in size: Size, _ reading: Reading) throws -> Layer? {
    switch Kind(rawValue: Int(saturating: try json.required("ty").checkedNumber())) {
    case .precomposition:
      return try precomposition(json, in: size, reading)
    case .solid:
      let written: JSONValue = try json.required("sc")
      guard let color = written.text.flatMap(Color.init(lottieHex:)) else {
        throw written.failure("expected a color such as #ff0000")
      }
      let frame = Rect(size: Size(try json.number("sw", or: 0), try json.number("sh", or: 0)))
      return Layer(frame: frame).with { $0.backgroundColor = reading.recolored(color) }
    case .image:
      return try image(json, reading)
    case .shape:
      let group = try ShapeGroup(json.objects("shapes"), reading)
      try reading.lowering.count(layers: group.paintCount)
      return .drawing(as: "shape", isStill: group.isStill, group.node)
    case .text:
      return try TextLayer.layer(of: json.required("t"), reading)
    case .camera:
      reading.leaveOut("a camera")
      return nil
    case .null, nil:
      return nil
    }
  }

  private static func precomposition(_ json: JSONValue, in outer: Size, _ reading: Reading) throws -> Layer {
    let size = Size(try json.number("w", or: outer.width), try json.number("h", or: outer.height))
    let (start, stretch): (Double, Double) = (try json.number("st", or: 0), try json.number("sr", or: 1))
    var layer = Layer(
      frame: Rect(size: size), sublayers: try reading.lowering.layers(ofPrecomposition: json, size: size, reading))
    layer.masksToBounds = true
    if let remapping = try json["tm"].map({ try reading.number($0) }) {
      // The remapped time is in seconds.
      layer.sublayerTime = { [rate = reading.lowering.file.rate] in
        Time(approximating: remapping.number(at: $0.value) * rate)
      }
    } else if start != 0 || stretch != 1 {
      layer.sublayerTime = { Time(approximating: ($0.value - start) / (stretch == 0 ? 1 : stretch)) }
    }
    return layer
  }

  private static func image(_ json: JSONValue, _ reading: Reading) throws -> Layer? {
    let lowering: LottieLowering = reading.lowering
    let (id, stated): (String, JSONValue) = try lowering.asset(of: json)
    let asset: JSONValue = try lowering.filled(stated)
    let found: (any ImageSource)? = try lowering.images[id] ?? source(of: asset, reading)
    lowering.images[id] = found
    guard let found else { return nil }
    var content = ImageContent()
    content.source = found
    let size = Size(try asset.number("w", or: found.size.width), try asset.number("h", or: found.size.height))
    return Layer(frame: Rect(size: size), content: content)
  }

  private static func source(of asset: JSONValue, _ reading: Reading) throws -> (any ImageSource)? {
    let written: JSONValue = try asset.required("p")
    guard let name = written.text else { throw written.failure("expected a file's name, or a data URL") }
    let lowering: LottieLowering = reading.lowering
    let isEmbedded: Bool = name.hasPrefix("data:")
    let bytes: [UInt8]? = isEmbedded ? [UInt8](dataURL: name.utf8) : lowering.file.container?.asset(named: name)
    guard bytes != nil || !isEmbedded else { throw written.failure("this is not Base64") }
    let path: String = (asset["u"]?.text.map { $0.isEmpty ? "" : FilePath.asFolder($0) } ?? "") + name
    if let bytes { return try lowering.host.image(from: bytes, named: written.place) }
    if let beside = try lowering.host.image(at: path) { return beside }
    reading.leaveOut("the image \(path.quoted), which is no file in its folder,")
    return nil
  }
}
