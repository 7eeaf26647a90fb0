import ReelAssets
import ReelGraphics
import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema

extension Reel {
  /// A body with its shadow around a screen. It keeps its proportions inside the layer's bounds.
  public struct Device: LayerContent {
    /// The kind of body. `auto` is the one that suits the proportions of what the screen shows.
    public enum Model: String, CaseIterable, Sendable {
      case phone, tablet, window, auto
    }

    /// Any layer, in the screen's points. Footage fills it.
    public var screen: Layer
    /// `auto` takes the body, and the screen's proportions, from what the screen shows.
    public var model: Model
    /// Of the body. By default graphite, or a window's grey.
    public var color: Color?
    /// A clock, a signal and a battery over the screen.
    public var hasStatusBar: Bool = false
    /// In points: 393 x 852 for a phone, 820 x 1180 for a tablet and 960 x 600 for a window.
    public var screenSize: Size?

    /// Creates a device.
    public init(_ model: Model = .phone, screen: Layer) {
      self.model = model
      self.screen = screen
    }
  }
}

struct DeviceSettings: Sendable {
  private static let metal: Reel.Color = Reel.Color(light: "#3A3B40", dark: "#55575E")
  private static let titleBar: Reel.Color = Reel.Color(light: "#ECECEF", dark: "#2C2C30")

  var color: Color?
  var screenSize: Size?

  static let fields: [Field<Reel.Device, Self>] = [
    Field("screen", \.screen, ValueType.layer.deferred),
    Field("model", \.model, ValueType<Reel.Device.Model, Reel.Device.Model>.choice("model")),
    Field("color", \.color, .color, into: \.color),
    Field("statusBar", \.hasStatusBar, .boolean),
    Field("screenSize", \.screenSize, .size(1...100_000), into: \.screenSize),
  ]

  /// The context is the layer's.
  func device(_ written: Reel.Device, _ context: Lowering) throws -> Device {
    var device = Device()
    if let model = Device.Model(rawValue: written.model.rawValue) {
      (device.model, device.screenSize) = (model, model.screenSize)
    } else if let shown = try Self.naturalSize(of: written.screen, context["screen"]) ?? screenSize {
      device.model = Device.Model(suiting: shown)
      let usual: Size = device.model.screenSize
      let width: Double = shown.width > shown.height ? max(usual.width, usual.height) : usual.width
      device.screenSize = Size(width, max(1, (width * shown.height / shown.width).rounded()))
    }
    device.screenSize = screenSize ?? device.screenSize
    device.color = try color ?? ValueType.color.lower(device.model == .window ? Self.titleBar : Self.metal, context)
    return device
  }

  private static func naturalSize(of layer: Reel.Layer, _ context: Lowering) throws -> Size? {

    let picture: NaturalSize? = LayoutItem(layer, layer.type.context(of: layer, in: context)).sizing as? NaturalSize
    return picture?.size(for: Proposal(fixed: Sides(), room: .zero))
  }

  static func clock(_ context: Lowering) throws -> TextContent {
    var (content, font): (TextContent, FontChoice) = (TextContent(), FontChoice())
    (content.alignment, content.verticalAlignment, font.weight) = (.center, .center, 600)
    content.color = try ValueType.color.lower(.label, context)
    return Typesetter.isAvailable
      ? try font.set("9:41", into: content, in: Size(0, Device.statusBarHeight), context) : content
  }
}

extension Reel.Device: SizedLayerKind {
  static let type: LayerType = LayerType(blank: Self(screen: Reel.Layer(backgroundColor: .systemBackground)))
  static let settings: DeviceSettings = DeviceSettings()
  static let keys: [Field<Self, DeviceSettings>] = DeviceSettings.fields

  func sizing(_ layer: Layer, _ settings: DeviceSettings, of written: Reel.Layer, _ context: Lowering) throws
    -> any Sizing
  {
    NaturalSize(try settings.device(self, context).size)
  }

  func finish(_ layer: inout Layer, _ settings: DeviceSettings, of written: Reel.Layer, _ context: Lowering) throws {
    var device: Device = try settings.device(self, context)
    if hasStatusBar { device.clock = try DeviceSettings.clock(context["statusBar"]) }
    let inner: Lowering = context["screen"].with { ($0.size, $0.layout.drop) = (device.screenSize, 0) }
    let screen: Layer = try ValueType.layer.lower(self.screen.filling, inner)
    let body: Layer = device.layer(around: screen)
    try context.count(layers: body.treeCount - screen.treeCount)
    layer.hold(body, fittedBy: .resizeAspect)
  }
}

extension Reel.Layer {
  /// With footage that fills its bounds, unless its author has chosen a gravity.
  fileprivate var filling: Reel.Layer {
    func fill<Content: Reel.LayerContent>(_ gravity: WritableKeyPath<Content, Reel.ContentsGravity?>) -> Reel.Layer? {
      guard let shown = content as? Content, shown[keyPath: gravity] == nil else { return nil }
      return with { $0.content = shown.with { $0[keyPath: gravity] = .resizeAspectFill } }
    }
    return fill(\Reel.Video.contentsGravity) ?? fill(\Reel.Image.contentsGravity) ?? fill(
      \Reel.IncludedPreset.contentsGravity) ?? self
  }
}
