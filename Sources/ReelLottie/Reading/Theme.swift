import ReelGraphics

/// The rules of a `.lottie`'s theme. Each fills a slot, and is translated into the property that a slot would hold.
struct Theme: Sendable {
  /// A theme's names for the keys of a keyframe and of a text document, with Lottie's.
  private static let keyframeKeys: KeyValuePairs<String, String> = [
    "frame": "t", "inTangent": "i", "outTangent": "o", "hold": "h", "valueInTangent": "ti", "valueOutTangent": "to",
  ]
  private static let textKeys: KeyValuePairs<String, String> = [
    "text": "t", "fontName": "f", "fontFamily": "f", "fontSize": "s", "fillColor": "fc", "strokeColor": "sc",
    "strokeWidth": "sw", "strokeOverFill": "of", "lineHeight": "lh", "tracking": "tr", "baselineShift": "ls",
    "wrapSize": "sz", "wrapPosition": "ps",
  ]
  private static let imageKeys: KeyValuePairs<String, String> = [
    "src": "p", "url": "p", "id": "p", "width": "w", "height": "h",
  ]

  /// In the order of Lottie's numbers for them.
  private static let alignments: [String] = ["Left", "Right", "Center"]
  private static let capitals: [String] = ["Regular", "AllCaps", "SmallCaps"]

  var rules: JSONDocument?
  var animation: String = ""

  /// What takes the place of a property or an asset; nil if no rule is for its slot. `own` is what the file has there.
  func filling(slot: String, own: JSONValue) throws -> JSONValue? {
    let rule: JSONValue? = rules?.root["rules"]?.items?.last { rule in
      (rule["id"] ?? rule["slotId"])?.text == slot
        && rule["animations"]?.items?.contains { $0.text == animation } != false
    }
    guard let rule else { return nil }
    let type: String = rule["type"]?.text ?? ""
    func value(of holder: JSONValue) throws -> String {
      let given: JSONValue = try holder.required("value")
      return switch type {
      case "Color": "\(try Self.channels(of: given))"
      case "Gradient": try Self.gradient(given)
      case "Text": Self.text(given, over: own["k"]?.items?.first?["s"])
      default: given.source
      }
    }
    let keys: [JSONValue] = try rule.objects("keyframes")
    var members: [String] = rule["expression"].map { [#""x": \#($0.source)"#] } ?? []
    if type == "Image" {
      members = Self.members(of: try rule.required("value"), renamed: Self.imageKeys) + own.memberSources
    } else if keys.isEmpty, rule["value"] == nil {
      members += own.memberSources
    } else if keys.isEmpty, type != "Text" {
      members.append(#""k": \#(try value(of: rule))"#)
    } else {
      let frames: [String] = try (keys.isEmpty ? [rule] : keys).map { key in
        Self.object([#""s": \#(try value(of: key))"#] + Self.members(of: key, renamed: Self.keyframeKeys))
      }
      members.append(#""k": [\#(frames.joined(separator: ","))]"#)
    }
    if type == "Gradient", let stops = (keys.first ?? rule)["value"]?.items { members.append(#""p": \#(stops.count)"#) }
    return try JSONDocument(Array(Self.object(members).utf8)).root
  }

  /// Of two members with one key, the first counts.
  private static func object(_ members: [String]) -> String { "{" + members.joined(separator: ",") + "}" }

  private static func members(of json: JSONValue, renamed names: KeyValuePairs<String, String>) -> [String] {
    names.compactMap { name, key in json[name].map { #""\#(key)": \#($0.source)"# } }
  }

  /// Red, green, blue and alpha.
  private static func channels(of json: JSONValue) throws -> [Double] {
    let color: Color = try json.text.flatMap(Color.init(lottieHex:)) ?? Vector(json).color
    return [color.red, color.green, color.blue, color.alpha]
  }

  private static func gradient(_ json: JSONValue) throws -> String {
    let stops: [[Double]] = try (json.items ?? []).map {
      try [$0.number("offset", or: 0)] + channels(of: $0.required("color"))
    }
    return "\(stops.flatMap { $0.prefix(4) } + stops.flatMap { [$0[0], $0[4]] })"
  }

  /// What the rule leaves out stays as the file has it.
  private static func text(_ json: JSONValue, over own: JSONValue?) -> String {
    func choice(_ name: String, as key: String, among names: [String]) -> String? {
      json[name]?.text.flatMap { text in names.firstIndex(where: text.hasSuffix) }.map { #""\#(key)": \#($0)"# }
    }
    let choices: [String?] = [
      choice("justify", as: "j", among: alignments), choice("textCaps", as: "ca", among: capitals),
    ]
    return object(members(of: json, renamed: textKeys) + choices.compactMap { $0 } + (own?.memberSources ?? []))
  }
}

extension JSONValue {
  /// The members of an object, as one piece of JSON; none if it has none.
  fileprivate var memberSources: [String] { isObject && source != "{}" ? [String(source.dropFirst().dropLast())] : [] }
}
