/// The elements of an XML text, and edits to it. All that is not edited stays byte for byte, and librsvg judges it.
struct Markup {
  struct Element {
    /// Without its prefix. A processing instruction counts too, with its `?`.
    let name: String
    let parent: Int?

    /// By their names, without prefixes but for `xmlns`: the whole attribute, and its value.
    fileprivate(set) var attributes: [String: (whole: Range<Int>, value: Range<Int>)] = [:]
    fileprivate let nameEnd: Int
    fileprivate(set) var whole: Range<Int>
    fileprivate(set) var content: Range<Int>
    fileprivate(set) var children: [Int] = []

    /// Whether it or a descendant holds more than white space.
    fileprivate(set) var hasText: Bool = false
  }

  private static let escapes: KeyValuePairs<String, String> = [
    "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&apos;",
  ]

  let bytes: [UInt8]

  /// Each after its parent.
  private(set) var elements: [Element] = []

  /// The document type, with any entities that it declares.
  private(set) var declarations: [UInt8] = []
  private var edits: [(range: Range<Int>, bytes: [UInt8])] = []

  init(_ given: [UInt8]) {
    let bytes: [UInt8] = Self.transcodingUTF16(given) ?? given
    self.bytes = bytes
    var (position, open): (Int, Int?) = (0, nil)
    while let start = bytes[position...].firstIndex(of: UInt8(ascii: "<")) {
      let rest: ArraySlice<UInt8> = bytes[start...]
      let isData: Bool = rest.starts(with: "<![CDATA[".utf8)
      if let open, isData || bytes[position..<start].contains(where: { $0 > 32 }) { elements[open].hasText = true }
      if isData || rest.starts(with: "<!--".utf8) {
        position = rest.firstRange(of: (isData ? "]]>" : "-->").utf8)?.upperBound ?? bytes.count
      } else if rest.starts(with: "<!".utf8) {
        position = min(bytes.count, index(ofAny: ">[", from: start) + 1)
        declarations += bytes[start..<position]
      } else if rest.starts(with: "</".utf8) {
        position = min(bytes.count, index(ofAny: ">", from: start) + 1)
        guard let closed = open else { continue }
        elements[closed].content = elements[closed].content.lowerBound..<start
        elements[closed].whole = elements[closed].whole.lowerBound..<position
        open = elements[closed].parent
        if let open, elements[closed].hasText { elements[open].hasText = true }
      } else {
        let element: Element = tag(at: start, parent: open)
        position = element.whole.upperBound
        if let open { elements[open].children.append(elements.count) }
        if !"/?".utf8.contains(bytes[max(start, position - 2)]) { open = elements.count }
        elements.append(element)
      }
    }
  }

  /// With the edits made. One inside an earlier one is dropped.
  var edited: [UInt8] {
    guard !edits.isEmpty else { return bytes }
    var (result, done): ([UInt8], Int) = ([], 0)
    for edit in edits.sorted(by: { ($0.range.lowerBound, $0.range.count) < ($1.range.lowerBound, $1.range.count) })
    where edit.range.lowerBound >= done {
      result += bytes[done..<edit.range.lowerBound] + edit.bytes
      done = edit.range.upperBound
    }
    return result + bytes[done...]
  }

  func rawValue(of attribute: String, in element: Element) -> ArraySlice<UInt8>? {
    element.attributes[attribute].map { bytes[$0.value] }
  }

  func value(of attribute: String, in element: Element) -> String? {
    rawValue(of: attribute, in: element).map { Self.unescaped(String(decoding: $0, as: UTF8.self)) }
  }

  /// Of an element that holds no others.
  func text(of element: Element) -> String {
    let text = String(decoding: bytes[element.content], as: UTF8.self)
    return text.contains("<![CDATA[")
      ? text.replacing("<![CDATA[", with: "").replacing("]]>", with: "") : Self.unescaped(text)
  }

  /// Nil removes the attribute.
  mutating func set(_ attribute: String, to value: String?, in element: Element) {
    guard let value else { return edits += element.attributes[attribute].map { [($0.whole, [])] } ?? [] }
    if let own = element.attributes[attribute] { return edits.append((own.value, Self.escaped(value))) }
    edits.append((element.nameEnd..<element.nameEnd, Array(" \(attribute)='".utf8) + Self.escaped(value) + "'".utf8))
  }

  /// At the end of the root element.
  mutating func addStyle(_ text: String) {
    guard let end = elements.first(where: { !$0.name.hasPrefix("?") })?.content, !end.isEmpty else { return }
    let opening: String = "<style xmlns='http://www.w3.org/2000/svg'>"
    edits.append((end.upperBound..<end.upperBound, Array(opening.utf8) + Self.escaped(text) + "</style>".utf8))
  }

  mutating func remove(_ element: Element) { edits.append((element.whole, [])) }

  /// Nil without UTF-16's byte order mark. The XML declaration, which would name the old encoding, is dropped.
  private static func transcodingUTF16(_ bytes: [UInt8]) -> [UInt8]? {
    guard bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]) else { return nil }
    let units: [UInt16] = stride(from: 2, to: bytes.count, by: 2).map {
      UInt16(bytes[...].number(at: $0, size: 2, isBigEndian: bytes[0] == 0xFE))
    }
    let text = String(decoding: units, as: UTF16.self)
    return Array((text.hasPrefix("<?xml ") ? text.drop { $0 != ">" }.dropFirst() : text[...]).utf8)
  }

  private static func escaped(_ text: String) -> [UInt8] {
    guard text.utf8.contains(where: "&<>\"'".utf8.contains) else { return Array(text.utf8) }
    return Array(escapes.reduce(text) { $0.replacing($1.key, with: $1.value) }.utf8)
  }

  private static func unescaped(_ text: String) -> String {
    text.contains("&") ? escapes.reversed().reduce(text) { $0.replacing($1.value, with: $1.key) } : text
  }

  private func index(ofAny characters: String, from start: Int) -> Int {
    let wanted: [UInt8] = Array(characters.utf8)
    return bytes[min(start, bytes.count)...].firstIndex(where: wanted.contains) ?? bytes.count
  }

  private func tag(at start: Int, parent: Int?) -> Element {
    func name(in range: Range<Int>) -> String {
      let whole: [UInt8] = bytes[range].filter { $0 > 32 }
      let local: ArraySlice<UInt8>? = whole.split(separator: UInt8(ascii: ":")).last
      return String(decoding: whole.starts(with: "xmlns".utf8) ? whole[...] : local ?? [], as: UTF8.self)
    }
    let nameEnd: Int = index(ofAny: " \t\r\n/>", from: start)
    var element = Element(
      name: name(in: start + 1..<nameEnd), parent: parent, nameEnd: nameEnd, whole: 0..<0, content: 0..<0)
    var position: Int = nameEnd
    while case let sign = index(ofAny: "=>", from: position), bytes[sign...].first == UInt8(ascii: "="),
      case let opening = index(ofAny: "\"'", from: sign), opening < bytes.count,
      let closing = bytes[(opening + 1)...].firstIndex(of: bytes[opening])
    {
      element.attributes[name(in: position..<sign)] = (position..<closing + 1, opening + 1..<closing)
      position = closing + 1
    }
    let end: Int = min(bytes.count, index(ofAny: ">", from: position) + 1)
    (element.whole, element.content) = (start..<end, end..<end)
    return element
  }
}
