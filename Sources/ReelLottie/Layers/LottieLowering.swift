import ReelAssets
import ReelGraphics
import ReelScene
import ReelWording

/// What a Lottie file needs from the preset around it.
package protocol LottieHost {
  var typesetter: Typesetter { get }

  func image(from bytes: [UInt8], named name: String) throws -> any ImageSource

  /// Nil if there is no such file beside the animation.
  func image(at path: String) throws -> (any ImageSource)?

  /// Counts layers towards the limit.
  func count(layers: Int) throws
}

/// Turns a Lottie file into layers, whose time is the file's frame number.
package final class LottieLowering {
  /// A feature that is not drawn.
  package struct Omission {
    package let feature: String

    /// The first layer that has it.
    package let layer: String
    package fileprivate(set) var otherLayers: Set<String> = []
  }

  private static let maxLevels: Int = 32

  package private(set) var omissions: [Omission] = []

  let file: LottieFile
  let host: any LottieHost
  let recoloring: Recoloring
  let hasByteColors: Bool
  var images: [String: (any ImageSource)?] = [:]
  lazy var typeface: FileTypeface = FileTypeface(file)

  /// Layers that have been counted so far, of which a precomposition that is used again has its share counted again.
  private var layerCount: Int = 0
  private let assets: [String: JSONValue]
  private var precompositions: [String: (layers: [Layer], count: Int)] = [:]
  private var open: [String] = []

  package init(_ file: LottieFile, recoloring: Recoloring, host: any LottieHost) throws {
    self.file = file
    self.recoloring = recoloring
    self.host = host
    let root: JSONValue = file.document.root
    let version: [Int] = root["v"]?.text?.split(separator: ".").compactMap { Int($0) } ?? []
    hasByteColors = !version.isEmpty && version.lexicographicallyPrecedes([4, 1, 9])
    assets = Dictionary(try root.objects("assets").map { (Self.identifier($0["id"]), $0) }) { first, _ in first }
  }

  /// The file's canvas, with its layers, and how many those stand for.
  package func canvas() throws -> (layer: Layer, count: Int) {
    var composition = try Composition(file.document.root.objects("layers"), size: file.size, Reading(lowering: self))
    let layer = Layer(frame: Rect(size: file.size), sublayers: try composition.layers()).with {
      $0.masksToBounds = true
      $0.effects.isSupersampled = true
    }
    return (layer, layerCount)
  }

  func count(layers added: Double) throws {
    layerCount += Int(saturating: added)
    try host.count(layers: Int(saturating: added))
  }

  func asset(of layer: JSONValue) throws -> (id: String, json: JSONValue) {
    let reference: JSONValue = try layer.required("refId")
    let id: String = Self.identifier(reference)
    guard let asset = assets[id] else { throw reference.failure("no asset has the id \(id.quoted)") }
    return (id, asset)
  }

  func layers(ofPrecomposition layer: JSONValue, size: Size, _ reading: Reading) throws -> [Layer] {
    let (id, asset): (String, JSONValue) = try asset(of: layer)
    guard !open.contains(id) else { throw layer.failure("the precomposition \(id.quoted) holds itself") }
    guard open.count < Self.maxLevels else {
      throw layer.failure("precompositions are nested deeper than the limit of \(Self.maxLevels) levels")
    }
    // Where colours go by a path of names, each use may have its own.
    if let known = precompositions[id], !recoloring.hasPaths {
      try count(layers: Double(known.count))
      return known.layers
    }
    open.append(id)
    defer { open.removeLast() }
    let before: Int = layerCount
    var composition = try Composition(asset.objects("layers"), size: size, reading)
    let layers: [Layer] = try composition.layers()
    precompositions[id] = (layers, layerCount - before)
    return layers
  }

  /// A property or an asset, or what the theme or the file's `slots` put in its place.
  func filled(_ property: JSONValue) throws -> JSONValue {
    guard let slot = property["sid"]?.text else { return property }
    let own: JSONValue = file.document.root["slots"]?[slot]?["p"] ?? property
    return try file.theme.filling(slot: slot, own: own) ?? own
  }

  func leaveOut(_ feature: String, in layer: String) {
    guard let index = omissions.firstIndex(where: { $0.feature == feature }) else {
      return omissions.append(Omission(feature: feature, layer: layer))
    }
    if omissions[index].layer != layer { omissions[index].otherLayers.insert(layer) }
  }

  private static func identifier(_ json: JSONValue?) -> String { json?.text ?? json?.number?.plain ?? "" }
}
