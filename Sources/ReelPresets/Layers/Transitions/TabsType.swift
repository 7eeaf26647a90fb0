import ReelGraphics
import ReelScene
import ReelSchema

private struct TabsSettings: Sendable {
  /// A tab's layers are read once the sizes that they fill are known.
  struct Tab: Sendable {
    var title: Node?
    var icon: Node?
    var content: Node?
  }

  var bar: Tabs = Tabs()
  var tabs: [Tab] = []
  var font: FontSettings = FontSettings(weight: 500)
  var transition: TransitionSettings = .springy(destinations: [
    Key("to", form: .index, "A tab, by its number from 0 or its title.")
  ])

  static let tab: Keys<Tab> = Keys(
    "a tab",
    [
      Key("title", \.title, Kind.unread(.text).optional, "Under the icon."),
      Key(
        "icon", \.icon, Kind.unread(Kind.layer.form).optional,
        "Any layer, in a square of `iconSize`. Its animations play when the tab is chosen."),
      Key("content", \.content, Kind.unread(Kind.layer.form).optional, "The layer above the bar."),
    ])

  static let barKeys: [Key<Tabs>] = [
    Key("barHeight", \.barHeight, .length, default: "64", "From the bottom of the layer."),
    Key("iconSize", \.iconSize, .length, default: "28", "The side of an icon's square."),
    Key("barColor", \.barColor, .color, default: "systemBackground", "Behind the icons.").readingDefault,
    Key("separatorColor", \.separatorColor, .color, default: "separator", "The hairline above the bar.").readingDefault,
    Key("tintColor", \.tintColor, .color, default: "systemBlue", "Of the chosen tab.").readingDefault,
    Key("unselectedColor", \.unselectedColor, .color, default: "systemGray", "Of the others.").readingDefault,
    Key("tintsIcons", \.tintsIcons, .boolean, default: "true", "If false, icons keep their own colors."),
    Key(
      "rewindsIcons", \.rewindsIcons, .boolean, default: "true",
      "If false, an icon rests on its end when its tab is left."),
  ]

  /// The bar with its tabs, for the context's layer.
  func filledBar(_ context: PresetContext) -> Tabs {
    let contentSize: Size = bar.contentSize(in: context.layer.size)
    var result: Tabs = bar
    var style = TextContent()
    style.fontSize = 11
    style.alignment = .center
    result.tabs = tabs.map { written in
      var tab = Tabs.Tab()
      tab.icon = Kind.layer.attempt(written.icon, context.with { $0.layer.size = Size(bar.iconSize, bar.iconSize) })
      tab.content = Kind.layer.attempt(written.content, context.with { $0.layer.size = contentSize })
      tab.title = written.title.flatMap { title in
        context.log.attempt {
          try font.setting(
            Kind.text.read(title, context), into: style, in: Size(0, Tabs.titleHeight), at: title, context)
        }
      }
      return tab
    }
    return result
  }
}

extension LayerType {
  private static let tabsKeys: [Key<TabsSettings>] = [
    Key(
      "tabs", \.tabs, TabsSettings.tab.kind(from: TabsSettings.Tab()).list(count: 1...1000), isRequired: true,
      "From left to right."),
    Key("value", form: .index, default: "0", "The tab before the first step."),
  ]

  static let tabs: LayerType = LayerType(
    "tabs", "A tab bar with animated icons, and content that slides.", settings: TabsSettings(),
    keys: tabsKeys + TabsSettings.barKeys.map { $0.inside(\.bar) }
      + FontSettings.keys(weight: "medium").map { $0.inside(\.font) }
      + TabsSettings().transition.keys.map { $0.inside(\.transition) }
  ) { layer, settings, node, context in
    let bar: Tabs = settings.filledBar(context)
    let size: Size = layer.size
    func tab(namedBy node: Node?) throws -> Double? {
      try node?.index(among: settings.tabs.map(\.title?.text), noun: "tab")
    }
    let director = Director(settings.transition, context)
    let initial: Double = try tab(namedBy: node["value"]) ?? 0
    let script: Script = try director.script(from: initial, along: .paging(count: bar.tabs.count)) { move, step in
      guard let index = try tab(namedBy: step["to"]) else { return nil }
      if move.drag == nil { move.touch = move.touch ?? bar.iconFrame(ofTab: Int(index), in: size).center }
      return index
    }
    let scenes: [Layer?] = bar.tabs.flatMap { [$0.icon, $0.content] }
    try director.finish(&layer, with: bar.layer(size: size, script: script), scenes: scenes, at: node)
  }
}
