/// One attribute of an element, with what animates it.
struct Attribute {
  let name: String

  /// Its value at the start; nil where that is SVG's default.
  let value: String?
  var animation: Element?

  /// Whether it names a definition that is animated.
  var refersToMotion: Bool = false

  init(_ name: String, _ value: String?, animation: Element? = nil) {
    self.name = name
    self.value = value
    self.animation = animation
  }

  var isIdle: Bool { value == nil && animation == nil }
}

/// A piece of SVG. Elements compare by what they say, so that equal ones can be written once.
final class Element: Hashable, Sendable {
  struct Setting: Hashable {
    let name: String
    let value: String?
  }

  let name: String

  /// With those that are only animated.
  let settings: [Setting]
  let children: [Element]

  /// About how long it is as text. Parts that it holds many times can make that more than any file.
  let length: Double

  /// Whether it or a part of it is an animation, and whether one names a definition that has one.
  let isAnimated: Bool
  let refersToMotion: Bool
  private let digest: Int

  private init(name: String, settings: [Setting], children: [Element], refersToMotion: Bool) {
    isAnimated = name.hasPrefix("animate") || children.contains(where: \.isAnimated)
    self.refersToMotion = refersToMotion || children.contains(where: \.refersToMotion)
    self.name = name
    self.settings = settings
    self.children = children
    let tag: Int = settings.reduce(name.utf8.count + 3) { $0 + $1.name.utf8.count + ($1.value?.utf8.count ?? 0) + 4 }
    length = children.reduce(Double(tag)) { $0 + $1.length }
    digest = [name.hashValue, settings.hashValue, children.hashValue].hashValue
  }

  /// No value may hold an author's text, since none is escaped.
  convenience init(_ name: String, _ attributes: [Attribute] = [], children: [Element] = []) {
    let used: [Attribute] = attributes.filter { !$0.isIdle }
    self.init(
      name: name, settings: used.map { Setting(name: $0.name, value: $0.value) },
      children: used.compactMap(\.animation) + children, refersToMotion: used.contains(where: \.refersToMotion))
  }

  /// The same with one more attribute; nil if it has that already.
  fileprivate func adding(_ attribute: Attribute) -> Element? {
    guard let index = settings.firstIndex(where: { $0.name == attribute.name }) else {
      return Element(
        name: name, settings: settings + [Setting(name: attribute.name, value: attribute.value)],
        children: (attribute.animation.map { [$0] } ?? []) + children, refersToMotion: refersToMotion)
    }
    // Transforms that stand still make one list.
    guard attribute.name == "transform", attribute.animation == nil, let outer = attribute.value,
      let inner = settings[index].value, !children.contains(where: { $0.name == "animateTransform" })
    else { return nil }
    var joined: [Setting] = settings
    joined[index] = Setting(name: attribute.name, value: outer + inner)
    return Element(name: name, settings: joined, children: children, refersToMotion: refersToMotion)
  }

  static func == (a: Element, b: Element) -> Bool {
    a === b || (a.digest == b.digest && a.name == b.name && a.settings == b.settings && a.children == b.children)
  }

  func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

extension [Element] {
  /// Inside a group that has the attributes.
  func grouped(_ attributes: [Attribute] = []) -> [Element] {
    isEmpty || (count == 1 && attributes.allSatisfy(\.isIdle)) ? self : [Element("g", attributes, children: self)]
  }

  /// These elements with one more attribute, of a kind that SVG applies last, such as a transform. They are wrapped in a
  /// group only if the attribute cannot be added directly.
  func under(_ attribute: Attribute) -> [Element] {
    guard !attribute.isIdle else { return self }
    return (count == 1 ? self[0].adding(attribute).map { [$0] } : nil) ?? grouped([attribute])
  }
}
