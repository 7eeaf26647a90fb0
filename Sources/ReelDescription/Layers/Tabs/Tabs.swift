import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// A tab bar with animated icons, and content that slides.
  public struct Tabs: LayerContent {
    /// One tab.
    public struct Tab: Configurable {
      /// Under the icon.
      public var title: String?
      /// Any layer, in a square of `iconSize`. Its animations play when the tab is chosen.
      public var icon: Layer?
      /// The layer above the bar.
      public var content: Layer?

      /// Creates a tab.
      public init(title: String? = nil, icon: Layer? = nil, content: Layer? = nil) {
        self.title = title
        self.icon = icon
        self.content = content
      }
    }

    /// From left to right.
    public var tabs: [Tab]
    /// The tab before the first step.
    public var value: Destination = 0
    /// From the bottom of the layer.
    public var barHeight: Double = 64
    /// The side of an icon's square.
    public var iconSize: Double = 28
    /// Behind the icons.
    public var barColor: Color = .systemBackground
    /// The hairline above the bar.
    public var separatorColor: Color = .separator
    /// Of the chosen tab.
    public var tintColor: Color = .systemBlue
    /// Of the others.
    public var unselectedColor: Color = .systemGray
    /// Whether icons give only their shapes, and take the bar's colors.
    public var tintsIcons: Bool = true
    /// Whether an icon runs backwards when its tab is left. If not, it rests on its end.
    public var rewindsIcons: Bool = true
    /// Of the titles.
    public var font: Font = Font(weight: .medium)
    /// What chooses the tabs.
    public var transition: Transition

    /// Creates a tab bar.
    public init(_ tabs: [Tab], progress: [Move] = []) {
      self.tabs = tabs
      transition = .springy(progress)
    }
  }
}

struct TabsSettings: Sendable {
  /// In points.
  private static let titleSize: Double = 11

  var bar: Tabs = Tabs()
  var font: FontChoice = FontChoice()
  var transition: TransitionSettings = TransitionSettings()

  static let moves: FieldTable<Reel.Move, MoveDraft> = MoveDraft.fields(destinations: [
    Field("to", \.to, .index(of: "tab"), help: "A tab, by its number from 0 or its title.")
  ])

  /// A tab's parts are lowered once the sizes that they fill are known.
  private static let tab: ValueType<Reel.Tabs.Tab, Void> = FieldTable<Reel.Tabs.Tab, Void>(
    "a tab", blank: Reel.Tabs.Tab(),
    [
      Field("title", \.title, .text),
      Field("icon", \.icon, ValueType.layer.deferred),
      Field("content", \.content, ValueType.layer.deferred),
    ]
  ).type(onto: ())

  static let fields: [Field<Reel.Tabs, Self>] = [
    Field("tabs", \.tabs, tab.list(count: 1...1000), isRequired: true),
    Field("value", \.value, .index(of: "tab")),
    Field("barHeight", \.barHeight, .length, into: \.bar.barHeight),
    Field("iconSize", \.iconSize, .length, into: \.bar.iconSize),
    Field("barColor", \.barColor, .color, into: \.bar.barColor),
    Field("separatorColor", \.separatorColor, .color, into: \.bar.separatorColor),
    Field("tintColor", \.tintColor, .color, into: \.bar.tintColor),
    Field("unselectedColor", \.unselectedColor, .color, into: \.bar.unselectedColor),
    Field("tintsIcons", \.tintsIcons, .boolean, into: \.bar.tintsIcons),
    Field("rewindsIcons", \.rewindsIcons, .boolean, into: \.bar.rewindsIcons),
  ]

  /// The bar with its tabs. The context is the layer's.
  func bar(with tabs: [Reel.Tabs.Tab], _ context: Lowering) -> Tabs {
    var style = TextContent()
    style.fontSize = Self.titleSize
    style.alignment = .center
    let titleSize = Size(context.size.width / Double(tabs.count), Tabs.titleHeight)
    var result: Tabs = bar
    result.tabs = tabs.enumerated().map { index, written in
      let inner: Lowering = context["tabs"][index]
      func lower(_ layer: Reel.Layer?, as key: String, filling size: Size) -> Layer? {
        layer.flatMap { layer in
          context.log.attempt { try ValueType.layer.lower(layer, inner[key].with { $0.size = size }) }
        }
      }
      var tab = Tabs.Tab()
      tab.icon = lower(written.icon, as: "icon", filling: Size(bar.iconSize, bar.iconSize))
      tab.content = lower(written.content, as: "content", filling: bar.contentSize(in: context.size))
      tab.title = written.title.flatMap { title in
        context.log.attempt { try font.set(title, into: style, in: titleSize, inner["title"]) }
      }
      return tab
    }
    return result
  }
}

extension Reel.Tabs: LayerKind {
  static let type: LayerType = LayerType(blank: Self([]))
  static let settings: TabsSettings = TabsSettings()
  static let keys: [Field<Self, TabsSettings>] =
    TabsSettings.fields + FontChoice.fields.map { $0.inside(\.font, into: \.font) }
    + TransitionSettings.fields(moves: TabsSettings.moves).map { $0.inside(\.transition, into: \.transition) }

  func finish(_ layer: inout Layer, _ settings: TabsSettings, of written: Reel.Layer, _ context: Lowering) throws {
    written.warnIfUnclipped("the contents of tabs", context)
    let bar: Tabs = settings.bar(with: tabs, context)
    let titles: [String?] = tabs.map(\.title)
    let size: Size = layer.size
    let director = Director(settings.transition, moves: TabsSettings.moves, context)
    let initial: Double = try value.index(among: titles, noun: "tab", context["value"])
    let script: Script = try director.script(from: initial, along: .paging(count: titles.count)) { tab, move, context in
      let index: Double = try tab.index(among: titles, noun: "tab", context)
      if move.drag == nil { move.touch = move.touch ?? bar.iconFrame(ofTab: Int(index), in: size).center }
      return index
    }
    try director.finish(
      &layer, with: bar.layer(size: size, script: script), scenes: bar.tabs.flatMap { [$0.icon, $0.content] })
  }
}
