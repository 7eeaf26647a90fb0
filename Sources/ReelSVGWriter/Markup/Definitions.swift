/// The document's `<defs>`. It also writes the document's text, and moves each element that repeats into them.
struct Definitions {
  /// A shorter element costs no more than a reference to it.
  private static let shortestShared: Double = 48
  private static let shareable: Set<String> = ["g", "path", "rect", "use"]

  private var elements: [Element] = []
  private var numbers: [Element: Int] = [:]

  /// The address of an element, such as `#a`.
  mutating func address(of element: Element) -> String {
    if numbers.updateValue(numbers[element] ?? elements.count, forKey: element) == nil { elements.append(element) }
    return "#" + Self.id(numbers[element] ?? 0)
  }

  /// An attribute such as `fill` or `mask` that names an element.
  mutating func reference(_ name: String, to element: Element) -> Attribute {
    var attribute = Attribute(name, "url(\(address(of: element)))")
    attribute.refersToMotion = element.isAnimated || element.refersToMotion
    return attribute
  }

  /// `more` is further text for inside `defs`.
  consuming func markup(of body: [Element], defining more: String) -> String {
    var counts: [Element: Int] = [:]
    func count(_ element: Element) {
      counts[element, default: 0] += 1
      if counts[element] == 1 { element.children.forEach(count) }
    }
    (elements + body).forEach(count)

    var (drawn, defined): (String, String) = ("", more)
    for element in body { write(element, counts: counts, to: &drawn) }
    var number: Int = 0
    while number < elements.count {
      write(elements[number], id: Self.id(number), counts: counts, to: &defined)
      number += 1
    }
    return (defined.isEmpty ? "" : "<defs>\(defined)</defs>") + drawn
  }

  private mutating func write(_ element: Element, id: String? = nil, counts: [Element: Int], to text: inout String) {
    if id == nil, Self.shareable.contains(element.name), element.length > Self.shortestShared, counts[element] ?? 0 > 1
    {
      text += "<use href=\"\(address(of: element))\"/>"
      return
    }
    text += "<" + element.name + (id.map { " id=\"\($0)\"" } ?? "")
    for setting in element.settings { text += setting.value.map { " \(setting.name)=\"\($0)\"" } ?? "" }
    guard !element.children.isEmpty else { return text += "/>" }
    text += ">"
    for child in element.children { write(child, counts: counts, to: &text) }
    text += "</\(element.name)>"
  }

  /// Lower-case letters, since an id cannot begin with a digit.
  private static func id(_ number: Int) -> String {
    (number < 26 ? "" : id(number / 26 - 1)) + String(UnicodeScalar(UInt8(ascii: "a") + UInt8(number % 26)))
  }
}
