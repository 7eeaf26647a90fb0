import ReelSchema

extension Reel {
  /// A layer, with Core Animation's names and defaults. Lengths are points.
  ///
  /// It has the common keys of a preset's layers. For the others, load a preset's text.
  public struct Layer: Sendable {
    /// Where it lies in its parent; nil for the parent's bounds.
    public var frame: Frame?

    /// Fills the rounded bounds.
    public var backgroundColor: Color?

    /// At most half the shorter side.
    public var cornerRadius: Double = 0

    /// Of the border, which lies inside the bounds.
    public var borderWidth: Double = 0

    /// The border's color.
    public var borderColor: Color = "black" {
      didSet { content["borderColor"] = borderColor.json }
    }

    /// Fades the finished layer as a whole.
    public var opacity: Double = 1

    /// Whether everything is clipped to the rounded bounds.
    public var masksToBounds: Bool = false

    /// The shadow's color.
    public var shadowColor: Color = "black"

    /// Above 0, the layer casts a shadow.
    public var shadowOpacity: Double = 0

    /// The shadow's blur.
    public var shadowRadius: Double = 3

    /// Where the shadow lies.
    public var shadowOffset: (x: Double, y: Double) = (0, -3)

    /// From back to front.
    public var sublayers: [Layer] = []

    /// Later ones override earlier ones.
    public var animations: [Animation] = []

    /// The keys that only some layers have. A bar has a border of its own, unless it is given a color.
    private var content: [String: JSON?] = [:]

    /// Creates a plain layer.
    public init(frame: Frame? = nil, backgroundColor: Color? = nil, sublayers: [Layer] = []) {
      self.frame = frame
      self.backgroundColor = backgroundColor
      self.sublayers = sublayers
    }

    private init(frame: Frame?, content: [String: JSON?]) {
      self.frame = frame
      self.content = content
    }

    /// The glossy retro progress bar, showing `value` until its first step.
    public static func bar(
      frame: Frame? = nil, color: Color = "systemBlue", trackColor: Color = "white", cornerRadius: Double = 0,
      value: Double = 0, steps: [Step] = []
    ) -> Layer {
      let keys: [String: JSON?] = [
        "type": "retroBar", "progressColor": color.json, "trackColor": trackColor.json, "value": value.json,
        "progress": .list(steps.map(\.json)),
      ]
      var bar = Layer(frame: frame, content: keys)
      bar.cornerRadius = cornerRadius
      bar.borderWidth = 1
      return bar
    }

    /// Colors blended from the top to the bottom.
    public static func gradient(frame: Frame? = nil, colors: [Color]) -> Layer {
      Layer(frame: frame, content: ["type": "gradient", "colors": .list(colors.map(\.json))])
    }

    /// A shape from SVG path data.
    public static func shape(
      frame: Frame? = nil, path: String, fillColor: Color = "black", strokeColor: Color? = nil, lineWidth: Double = 1
    ) -> Layer {
      Layer(
        frame: frame,
        content: [
          "type": "shape", "path": path.json, "fillColor": fillColor.json, "strokeColor": strokeColor?.json,
          "lineWidth": lineWidth.json,
        ])
    }

    /// Text, in an installed family or a font file. It needs the package trait `Text`.
    public static func text(
      _ text: String, frame: Frame? = nil, font: String? = nil, fontSize: Double = 17, color: Color = "label"
    ) -> Layer {
      Layer(
        frame: frame,
        content: [
          "type": "text", "text": text.json, "font": font?.json, "fontSize": fontSize.json,
          "foregroundColor": color.json,
        ])
    }

    /// What is nested deeper than a preset may be is cut off; the loader refuses the rest for its depth.
    func json(depth: Int) -> JSON {
      let common: [String: JSON?] = [
        "frame": frame?.json, "backgroundColor": backgroundColor?.json, "cornerRadius": cornerRadius.json,
        "borderWidth": borderWidth.json, "opacity": opacity.json,
        "masksToBounds": .boolean(masksToBounds), "shadowColor": shadowColor.json, "shadowOpacity": shadowOpacity.json,
        "shadowRadius": shadowRadius.json, "shadowOffset": [shadowOffset.x, shadowOffset.y].json,

        "animations": .list(animations.map(\.json)),
        "sublayers": depth > Node.mostLevels ? nil : .list(sublayers.map { $0.json(depth: depth + 1) }),
      ]
      return JSON(merging: common, content)
    }
  }
}
