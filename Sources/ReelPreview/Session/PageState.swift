import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelScene
import ReelSchema
import ReelSystem
import RetroReel

/// What the page is told, as JSON.
struct PageState: Encodable {
  struct Content: Encodable {
    let name: String
    let command: [String]
    let settings: [String]
    let variables: [Variable]
    let problems: [Remark]
    let scene: Facts?
    let formats: [[String]] = Reel.Format.all.map { [$0.name, $0.fileExtension ?? $0.borrowedExtension ?? "rgba"] }
  }

  struct Remark: Encodable {
    let severity: String
    let text: String

    init(_ diagnostic: Diagnostic) {
      severity = diagnostic.severity.rawValue
      text = diagnostic.description
    }
  }

  struct Variable: Encodable, Sendable {
    enum Kind: String, Encodable {
      case text, number, boolean, color, yaml
    }

    let name: String
    let kind: Kind
    let value: String

    /// Of a colour, for its picker.
    private(set) var hex: String?

    init(name: String, node: Node) {
      self.name = name
      value = node.text ?? node.flowText
      let log = DiagnosticLog()
      let color: Color? = try? ValueType.color.lower(
        ValueType.color.decode(node, Decoding(log: log)), Lowering(origin: Origin(), files: InputFiles(), log: log))
      let plain: String? = node.plainText
      kind =
        node.text == nil
        ? .yaml
        : plain.flatMap(Double.init)?.isFinite == true
          ? .number
          : ["true", "false"].contains(plain) ? .boolean : color != nil ? .color : .text
      hex = kind == .color ? color?.withAlpha(1).hex : nil
    }
  }

  struct Facts: Encodable {
    struct Row: Encodable {
      let depth: Int
      let id: String?
      let type: String
      let place: String?
      let stretches: [[Double]]
    }

    let number: Int
    let size: [Double]
    let pixels: [Int]
    let fps: Double
    let start: Double
    let duration: Double
    let speed: Double
    let bounces: Bool
    let hold: Double
    let appearance: String
    let language: String?
    let rows: [Row]
    let footage: FootageTimeline.Facts?

    init(_ reel: Reel, clock: FrameClock, number: Int, rows: [LayerOutline.Row], footage: FootageTimeline.Facts?) {
      self.footage = footage
      let settings: PresetSettings = reel.preset.settings
      (speed, bounces, hold) = (clock.pace.speed.value, clock.pace.bounces, clock.pace.hold.value)
      self.number = number
      (size, pixels) = (settings.size.numbers, [reel.width, reel.height])
      (fps, start, duration) = (reel.framesPerSecond, clock.start.value, clock.duration.value)
      (appearance, language) = (settings.appearance.rawValue, reel.described.language)
      self.rows = rows.map { row in
        Row(
          depth: row.depth, id: row.name, type: row.provenance.type,
          place: row.provenance.place.map { "\($0.file):\($0.line)" },
          stretches: row.stretches.map { [$0.lowerBound, $0.upperBound].map(\.finite) })
      }
    }
  }

  /// The rows' layers at one time.
  struct Layers: Encodable {
    struct Shown: Encodable {
      let size: [Double]

      /// The three rows of the map from its points to the scene's.
      let transform: [Double]
      let isVisible: Bool

      /// Whether it draws anything itself, so that a click means it and not what is behind.
      let hasInk: Bool
    }

    let scene: Int
    let shown: [Shown]

    /// Names and values, of the selected one.
    let values: [[String]]

    init(_ samples: [LayerOutline.Sample], scene: Int, selected: Int?) {
      self.scene = scene
      shown = samples.map { sample in
        let (layer, map): (Layer, Transform) = (sample.layer, sample.transform)
        let holdsOnly: Bool = ["layer", "hstack", "vstack", "spacer", "sequence", "emitter", "replicator"].contains(
          layer.provenance?.type)
        return Shown(
          size: layer.size.numbers.map(\.finite),
          transform: [map.x, map.y, map.w].flatMap { [$0.x, $0.y, $0.constant] }.map(\.finite),
          isVisible: sample.isVisible, hasInk: !holdsOnly || layer.backgroundColor.alpha > 0 || layer.borderWidth > 0)
      }
      let layer: Layer? = selected.flatMap { samples.indices.contains($0) ? samples[$0].layer : nil }
      values =
        layer.map { layer in
          [
            [
              "frame",
              "[\(layer.frame.numbers.map { (($0 * 100).rounded() / 100).finite.plain }.joined(separator: ", "))]",
            ]
          ]
            + InspectedLayer(layer).properties.map { [$0.name, $0.text] }
        } ?? []
    }
  }

  let version: Int
  let content: Content?
  let export: Exporter.Status?
}

extension Double {
  /// JSON has no infinity.
  fileprivate var finite: Double { clamped(to: -1e12...1e12) }
}

extension Node {
  /// As YAML on one line.
  fileprivate var flowText: String {
    if let entries { return "{\(entries.map { "\($0.key.flowText): \($0.value.flowText)" }.joined(separator: ", "))}" }
    if let items { return "[\(items.map(\.flowText).joined(separator: ", "))]" }
    if let plain = plainText, !plain.contains(where: ",[]{}\n".contains) { return plain }
    return (try? (text ?? "").jsonText()) ?? "null"
  }
}
