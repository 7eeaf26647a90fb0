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
      case phone, tablet, window, browser, plain, auto
    }

    /// Any layer, in the screen's points. Footage fills it.
    public var screen: Layer
    /// `plain` is only round corners and a shadow. `auto` takes the body that suits what the screen shows.
    public var model: Model
    /// Of the body. By default graphite, or a window's grey.
    public var color: Color?
    /// A clock, a signal and a battery, in place of those that were recorded.
    public var hasStatusBar: Bool = false
    /// In points. By default 393 wide for a phone, 820 for a tablet and 960 for the others, in its footage's proportions.
    public var screenSize: Size?

    /// Of a window.
    public var title: String?
    /// What a browser's field shows.
    public var address: String?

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
    Field("title", \.title, .text),
    Field("address", \.address, .text),
  ]

  /// The context is the layer's.
  func device(_ written: Reel.Device, _ context: Lowering) throws -> Device {
    var device = Device()
    let given: Device.Model? = Device.Model(rawValue: written.model.rawValue)
    let isFootage: Bool = written.screen.filling != nil && written.screen.frame == nil && written.screen.size == nil
    let shown: Size? = (given == nil || isFootage ? written.screen.naturalSize(context["screen"]) : nil) ?? screenSize
    let named: Device.Model? = written.address != nil ? .browser : written.title != nil ? .window : nil
    device.model = given ?? named ?? shown.map(Device.Model.init(suiting:)) ?? .phone
    let usual: Size = device.model.screenSize
    let suited: Size? = shown.map { shown in
      let width: Double = given == nil && shown.width > shown.height ? max(usual.width, usual.height) : usual.width
      return Size(width, (width * shown.height / shown.width).rounded().clamped(to: 1...100_000))
    }
    device.screenSize = screenSize ?? suited ?? usual
    device.color = try color ?? ValueType.color.lower(device.model.isHandheld ? Self.metal : Self.titleBar, context)
    return device
  }

  /// One line, which shrinks a little and then ends in an ellipsis.
  static func label(_ words: String, isTitle: Bool, in size: Size, _ context: Lowering) throws -> TextContent {
    let text: Reel.Text = Reel.Text(
      words, font: Reel.Font(weight: isTitle ? .semibold : .regular), fontSize: 14, foregroundColor: .secondaryLabel
    ).with {
      ($0.alignment, $0.verticalAlignment, $0.numberOfLines, $0.minimumScaleFactor) = (.center, .center, 1, 0.8)
      $0.isLocalized = isTitle ? nil : false
    }
    let layer: Reel.Layer = Reel.Layer(text).with { $0.origin = Origin(node: context.place.node) }
    return try ValueType.layer.lower(layer, context.with { ($0.size, $0.layout) = (size, Lowering.Layout()) }).text
  }

  static func clock(_ context: Lowering) throws -> TextContent {
    var (content, font): (TextContent, FontChoice) = (TextContent(), FontChoice())
    (content.alignment, content.verticalAlignment, font.weight) = (.center, .center, 600)
    content.color = try ValueType.color.lower(.label, context)
    return Typesetter.isAvailable
      ? try font.set("9:41", into: content, in: Size(0, Device.clockHeight), context) : content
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
    for (key, words, model) in [("title", title, ReelScene.Device.Model.window), ("address", address, .browser)] {
      guard let words else { continue }
      guard device.model == model else { throw context[key].problem("\(key.quoted) needs 'model: \(model)'") }
      device.label = try DeviceSettings.label(
        words, isTitle: model == .window, in: device.labelFrame.size, context[key])
    }
    var inner: Lowering = context["screen"].with { ($0.size, $0.layout.drop) = (device.screenSize, 0) }
    if hasStatusBar, device.model.isHandheld { inner.footage.statusBar = (device.screenSize, device.statusBarHeight) }
    let screen: Layer = try ValueType.layer.lower(self.screen.filling ?? self.screen, inner)
    let body: Layer = device.layer(around: screen)
    try context.count(layers: body.treeCount - screen.treeCount)
    layer.hold(body, fittedBy: .resizeAspect)
  }
}

extension Reel.Layer {
  /// The size of its picture, whatever its frame is; nil if it has none. The context is that of the key that holds it.
  func naturalSize(_ context: Lowering) -> Size? {
    (LayoutItem(self, type.context(of: self, in: context)).sizing as? NaturalSize)?.size(
      for: Proposal(fixed: Sides(), room: .zero))
  }

  /// With footage that fills its bounds, unless its author has chosen a gravity. Nil if it shows no footage.
  fileprivate var filling: Reel.Layer? {
    func fill<Content: Reel.LayerContent>(_ gravity: WritableKeyPath<Content, Reel.ContentsGravity?>) -> Reel.Layer? {
      guard let shown = content as? Content else { return nil }
      return with { $0.content = shown.with { $0[keyPath: gravity] = $0[keyPath: gravity] ?? .resizeAspectFill } }
    }
    return fill(\Reel.Video.contentsGravity) ?? fill(\Reel.Image.contentsGravity)
      ?? fill(\Reel.IncludedPreset.contentsGravity)
  }
}
