import ReelAssets
import ReelDescription
import ReelGraphics
import ReelScene
import ReelSchema

/// A sampled layer, with those of its values that differ from a new layer's.
package struct InspectedLayer: Encodable, Sendable {
  private static let transformNumberCount: Int = 8

  private let type: String
  private let id: String?
  private let frame: [Double]
  private let hidden: Bool
  private let blendMode: String?

  /// The frame of its footage that a video shows, from 0.
  private let videoFrame: Int?

  /// The second of its file that a video shows, each stretch of the file that it plays as `[from, to, speed]`, and what is covered now.
  private let fileTime: Double?
  private let segments: [[Double]]?
  private let redacted: [[Double]]?

  /// A text's lines in reading order, and its font size after shrinking.
  private let lines: [String]?
  private let fontSize: Double?

  /// By key path. A colour is its four channels from 0 to 1.
  private let values: [String: [Double]]
  private let mask: [InspectedLayer]
  private let sublayers: [InspectedLayer]

  package init(_ layer: Layer) {
    func finite(_ numbers: [Double]) -> [Double] {
      numbers.map { ($0.clamped(to: -1e12...1e12) * 1000).rounded() / 1000 }
    }
    type = layer.content?.typeName ?? "layer"
    id = layer.name
    frame = finite(layer.frame.numbers)
    hidden = layer.isHidden
    let video: VideoContent? = layer.content as? VideoContent
    videoFrame = video?.frame(at: layer.sampledTime)
    fileTime = video.map { finite([$0.map.fileTime(at: $0.playhead(at: layer.sampledTime)).value])[0] }
    segments = video?.map.segments.map { finite([$0.fileTime, $0.fileEnd, $0.speed].map(\.value)) }
    redacted = (video?.image.source as? RetouchedSource)?.retouching.redactions.filter { [videoFrame] in
      $0.frames.contains(videoFrame ?? 0)
    }
    .map { finite($0.rect.numbers) }
    let crop: [Double]? = video?.image.source.flatMap { source in
      video?.image.naturalSize == source.size
        ? nil : video.map { Transform(unitSquareTo: Rect(size: source.size)).bounds(of: $0.image.contentsRect).numbers }
    }
    let layout: TextLayout? = (layer.content as? TextContent)?.layout
    lines = layout?.lines.map(\.text)
    fontSize = layout.map { finite([layer.text.fontSize * $0.scale])[0] }
    var changed: [String: [Double]] = Dictionary(uniqueKeysWithValues: LayerType.changedValues(of: layer))
    changed["crop"] = crop
    if layer.scrollOffset != .zero { changed["bounds.origin"] = layer.scrollOffset.numbers }
    for (name, numbers) in changed where name.lowercased().hasSuffix("transform") {
      // Programs that read the report know a transform as eight numbers.
      let transform = LayerTransform(numbers: numbers)
      changed[name] = Array(numbers.prefix(Self.transformNumberCount))
      if transform.skew != .zero { changed[name + ".skew"] = transform.skew.numbers }
      if transform.axis != .zero { changed[name + ".axis"] = [transform.axis.x, transform.axis.y, transform.axis.z] }
      if transform.perspective > 0 { changed[name + ".perspective"] = [transform.perspective] }
    }
    values = changed.mapValues(finite)
    blendMode = layer.effects.blendMode == .normal ? nil : layer.effects.blendMode.rawValue
    mask = layer.mask.map { [InspectedLayer($0)] } ?? []
    sublayers = layer.sublayers.map(InspectedLayer.init)
  }

  /// Its values as a preset would have them.
  package var properties: [(name: String, text: String)] {
    let shown: [String: [Double]] = values.merging(fontSize.map { ["fontSize": [$0]] } ?? [:]) { $1 }
    let others: KeyValuePairs<String, String?> = [
      "blendMode": blendMode, "videoFrame": videoFrame.map(String.init),
      "fileTime": fileTime?.plain,
      "segments": segments?.count ?? 0 > 1 ? segments?.map(Self.list).joined(separator: " ") : nil,
      "redacted": redacted?.isEmpty == false ? redacted?.map(Self.list).joined(separator: " ") : nil,
      "lines": lines.map { "[\($0.map(\.quoted).joined(separator: ", "))]" },
    ]
    return shown.sorted { $0.key < $1.key }.map { ($0, Self.text(of: $1, named: $0)) }
      + others.compactMap { name, text in text.map { (name, $0) } }
  }

  func outline(indent: String, role: String = "") -> [String] {
    let title: String = "\(indent)\(role)\(id.map { "\($0.printable) " } ?? "")(\(type))  \(Self.list(frame))"
    guard !hidden else { return [title + "  hidden"] }
    return [([title] + properties.map { "\($0): \($1)" }).joined(separator: "  ")]
      + mask.flatMap { $0.outline(indent: indent + "  ", role: "mask: ") }
      + sublayers.flatMap { $0.outline(indent: indent + "  ") }
  }

  private static func list(_ numbers: [Double]) -> String {
    numbers.count == 1 ? numbers[0].plain : "[\(numbers.map(\.plain).joined(separator: ", "))]"
  }

  /// As a preset would have it.
  private static func text(of numbers: [Double], named name: String) -> String {
    if name.hasSuffix("Color") || name.hasSuffix("colors") {
      return [Color](.numbers(numbers)).map(\.hex).joined(separator: " ")
    }
    guard name.lowercased().hasSuffix("transform") else { return list(numbers) }
    let transform = LayerTransform(numbers: numbers + LayerTransform().numbers.dropFirst(numbers.count))
    let changed: [String] = zip(transform.parts, LayerTransform().parts).compactMap {
      own, usual in
      own.numbers == usual.numbers ? nil : "\(own.key): \(list(own.numbers))"
    }
    return "{\(changed.joined(separator: ", "))}"
  }
}

extension LayerTransform {
  fileprivate var parts: [(key: String, numbers: [Double])] {
    [
      ("scale", scale.numbers), ("rotateX", [rotationX]), ("rotateY", [rotationY]), ("rotate", [rotation]),
      ("translate", translation.numbers + (depth == 0 ? [] : [depth])),
    ]
  }
}

extension Color {
  package var hex: String {
    let digits: [String] = numbers.map {
      Int($0.clamped(to: 0...1) * 255 + 0.5).digits(atLeast: 2, radix: 16)
    }
    return "#" + digits.prefix(alpha >= 1 ? 3 : 4).joined()
  }
}
