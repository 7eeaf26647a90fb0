import ReelGraphics
import ReelScene

/// A layer's masks, each of which changes what those before it have left.
struct Masks: Sendable {
  private struct Mask: Sendable {
    let mode: String
    let isInverted: Bool
    let outline: Track<Outline>
    let opacity: Track<Vector>
    let expansion: Track<Vector>
  }

  /// Each makes the picture of those before it one level deeper.
  private static let maxMasks: Int = 500

  /// Larger than any layer.
  private static let everything: DisplayNode = .fill(
    .box(RoundedRect(Rect(size: .zero).grown(by: 1e7))), with: .color(.black))

  private let masks: [Mask]

  /// Nil if none is switched on.
  init?(_ list: [JSONValue], _ reading: Reading) throws {
    masks = try list.filter { $0["mode"]?.text != "n" }.map { json in
      let outline: Track<Outline> = try reading.track(json.required("pt"), or: Outline([]))
      return Mask(
        mode: json["mode"]?.text ?? "a", isInverted: json.flag("inv"), outline: outline,
        opacity: try reading.number(json["o"], or: 100), expansion: try reading.number(json["x"]))
    }
    guard masks.count <= Self.maxMasks else {
      throw list[0].failure("this layer has more than the limit of \(Self.maxMasks) masks")
    }
    guard !masks.isEmpty else { return nil }
    try reading.lowering.count(layers: Double(masks.count))
  }

  var layer: Layer {
    .drawing(
      as: "shape", isStill: masks.allSatisfy { $0.outline.isStill && $0.opacity.isStill && $0.expansion.isStill }, node)
  }

  private func node(at frame: Double) -> DisplayNode {
    var shown: DisplayNode = masks[0].mode == "s" ? Self.everything : .empty
    for (index, mask) in masks.enumerated() {
      let area: DisplayNode = area(of: mask, at: frame)
      // Lighten and darken differ from adding and intersecting only where both masks are partly clear.
      shown =
        switch mask.mode {
        case "s": shown.masked(by: area, isInverted: true)
        case _ where index == 0: area
        case "i", "d": shown.masked(by: area)
        case "f": .group([shown, area.blended(.xor)]).isolated
        default: .group([shown, area])
        }
    }
    return shown
  }

  private func area(of mask: Mask, at frame: Double) -> DisplayNode {
    var path = Path()
    if let subpath = Outline(mask.outline.value(at: frame).vertices).subpath { path.append(subpath, under: .identity) }
    var area: DisplayNode = .fill(.path(path, .nonZero), with: .color(.black))
    let expansion: Double = mask.expansion.number(at: frame)
    if expansion != 0 {
      var stroke = StrokeStyle()
      (stroke.width, stroke.join) = (2 * abs(expansion), .round)
      let rim: DisplayNode = .fill(.stroke(path, stroke), with: .color(.black))
      area = expansion > 0 ? .group([area, rim]) : area.masked(by: rim, isInverted: true)
    }
    return (mask.isInverted ? Self.everything.masked(by: area, isInverted: true) : area).faded(
      to: mask.opacity.share(at: frame))
  }
}
