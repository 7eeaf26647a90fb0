import Foundation
import ReelGraphics
import ReelScene

/// Plays SMIL by its specification, so that a renderer that plays nothing can show any instant.
struct SMILPlayer {
  private struct Tag {
    let name: Substring
    var attributes: [Substring: String] = [:]
    let isEmpty: Bool
  }

  private let tags: [Tag]

  /// The file has no title, and so no text between its tags.
  init(_ svg: String) {
    tags = svg.split(separator: "<").map { text in
      let name = text.prefix { $0 != " " && $0 != ">" }
      let pieces = text.dropFirst(name.count).split(separator: "\"", omittingEmptySubsequences: false)
      var tag = Tag(name: name, isEmpty: text.hasSuffix("/>"))
      for index in stride(from: 1, to: pieces.count, by: 2) {
        tag.attributes[pieces[index - 1].dropFirst().dropLast()] = String(pieces[index])
      }
      return tag
    }
  }

  /// The same SVG, with each animated attribute at its value then.
  func still(at time: Double) -> String {
    var (kept, open) = ([Tag](), [Int]())
    for tag in tags {
      if tag.name.hasPrefix("animate"), let parent = open.last, let name = tag.attributes["attributeName"] {
        let value = Self.value(of: tag.attributes, at: time)
        kept[parent].attributes[name[...]] = tag.attributes["type"].map { "\($0)(\(value))" } ?? value
        continue
      }
      if tag.name.hasPrefix("/") { open.removeLast() } else if !tag.isEmpty { open.append(kept.count) }
      kept.append(tag)
    }
    return Self.withLuminanceMasks(Self.withDashesInPoints(kept)).map { tag in
      "<\(tag.name)" + tag.attributes.map { " \($0)=\"\($1)\"" }.joined() + (tag.isEmpty ? "/>" : ">")
    }.joined()
  }

  /// An older librsvg knows no `mask-type`, so the contents of such a mask are made white.
  private static func withLuminanceMasks(_ tags: [Tag]) -> [Tag] {
    var isAlpha = false
    return tags.flatMap { tag -> [Tag] in
      if tag.name == "/mask", isAlpha { return [Tag(name: "/g", isEmpty: false), tag] }
      guard tag.name == "mask" else { return [tag] }
      var mask = tag
      isAlpha = mask.attributes.removeValue(forKey: "style") != nil
      guard isAlpha, let id = mask.attributes["id"] else { return [tag] }
      let region = mask.attributes.merging(["id": "white-" + id, "filterUnits": "userSpaceOnUse"]) { $1 }
      return [
        Tag(name: "filter", attributes: region, isEmpty: false),
        Tag(name: "feColorMatrix", attributes: ["values": "0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0"], isEmpty: true),
        Tag(name: "/filter", isEmpty: false), mask,
        Tag(name: "g", attributes: ["filter": "url(#white-\(id))"], isEmpty: false),
      ]
    }
  }

  /// Nor does it know `pathLength`. Dashes are stated on the path, or on a group around it or a use of it.
  private static func withDashesInPoints(_ tags: [Tag]) -> [Tag] {
    tags.indices.map { index in
      var tag = tags[index]
      tag.attributes["pathLength"] = nil
      guard tag.attributes["stroke-dasharray"] != nil else { return tag }
      let near = tags[tag.name == "g" ? index + 1 : index]
      let outline =
        near.attributes["href"].flatMap { href in tags.first { $0.attributes["id"] == String(href.dropFirst()) } }
        ?? near
      guard outline.attributes["pathLength"] == "1", let path = try? Path(svg: outline.attributes["d"] ?? "") else {
        return tag
      }
      let length: Double = path.measuredSubpaths.reduce(0) { $0 + $1.length }
      for name: Substring in ["stroke-dasharray", "stroke-dashoffset"] {
        tag.attributes[name] = tag.attributes[name].map { value in
          tokens(of: value).map { String((Double($0) ?? .nan) * length) }.joined(separator: " ")
        }
      }
      return tag
    }
  }

  private static func value(of animation: [Substring: String], at time: Double) -> String {
    func list(_ name: Substring) -> [String] { animation[name]?.split(separator: ";").map(String.init) ?? [] }
    let (values, duration) = (list("values"), Double(animation["dur"]?.dropLast() ?? "") ?? .nan)
    let repeats = animation["repeatCount"].map { Double($0) ?? .infinity } ?? 1
    let share = time >= duration * repeats ? 1 : (time / duration).truncatingRemainder(dividingBy: 1)
    let stated = list("keyTimes").compactMap { Double($0) }
    let times = stated.isEmpty ? values.indices.map { Double($0) / Double(values.count - 1) } : stated
    let index = times.lastIndex { $0 <= share } ?? 0
    guard animation["calcMode"] != "discrete", index + 1 < values.count else { return values[index] }
    var progress = (share - times[index]) / (times[index + 1] - times[index])
    if animation["calcMode"] == "spline" {
      let spline = list("keySplines")[index].split(separator: " ").compactMap { Double($0) }
      progress = Easing.cubic(Point(spline[0], spline[1]), Point(spline[2], spline[3])).progress(at: progress)
    }
    let mixed = zip(tokens(of: values[index]), tokens(of: values[index + 1])).map { from, to in
      Double(from).flatMap { from in Double(to).map { String(format: "%.6f", from.blended(with: $0, by: progress)) } }
        ?? from
    }
    guard values[index].hasPrefix("#") else { return mixed.joined(separator: " ") }
    return "rgb(\(mixed.joined(separator: ",")))"
  }

  /// The numbers and the path commands in a value; of a colour, its levels.
  private static func tokens(of value: String) -> [String] {
    if value.hasPrefix("#"), let number = Int(value.dropFirst(), radix: 16) {
      let (bits, factor): (Int, Int) = value.count == 4 ? (4, 17) : (8, 1)
      let mask: Int = (1 << bits) - 1
      return [2 * bits, bits, 0].map { (shift: Int) in String((number >> shift & mask) * factor) }
    }
    var tokens = [""]
    for character in value {
      let last = tokens[tokens.count - 1]
      let continues = last.last?.isLetter != true && (character.isNumber || (character == "." && !last.contains(".")))
      if !continues { tokens.append("") }
      if character != " " { tokens[tokens.count - 1].append(character) }
    }
    return tokens.filter { !$0.isEmpty }
  }
}
