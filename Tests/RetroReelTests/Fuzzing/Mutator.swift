import Foundation
import ReelPresets
import ReelSchema

/// Damages valid presets in the ways that find faults: odd numbers, swapped words, moved text and stray bytes.
struct Mutator {
  private static let corpus: [[Substring]] = {
    let folder = projectFolder.appending(path: "docs")
    let pages = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).filter {
      $0.hasSuffix(".md")
    }.sorted()
    let examples = pages.compactMap { try? String(contentsOf: folder.appending(path: $0), encoding: .utf8) }
      .flatMap { $0.matches(of: /```yaml\n((?s).*?)```/).map { String($0.output.1) } }
    return (examples + BuiltIns.names.compactMap { BuiltIns.source(named: $0)?.text }).map(tokens)
  }()

  private static let numbers: [Substring] = [
    "0", "-0", "1", "-1", "2", "0.5", "90", "180", "1e-300", "1e-9", "0.001", "0.01", "99", "1000", "9999", "-9999",
    "1e6", "9999999", "-9999999",
    "1e308", ".nan", "9223372036854775807", "1/3", "1/0", "100%", "-50%", "59:59", "1e-7ms",
  ]
  private static let scraps: [Substring] = [
    "[", "]", "{", "}", ",", ": ", "\n", "\t", "\"", "'", "#", "&a ", "*a", "<<: ", "$", "\\", "é", "\u{202E}", "null",
    "forever", "[]", "{}", "..", "%",
    "rgb(", "hsl(", ")", "A1 1 0 0 1 ", "Z", "M", "t", "s",
  ]

  /// Keys to put beside another one, which no example happens to combine with it.
  private static let keys: [Substring] = [
    "speed: 0", "speed: 999", "timeOffset: -3", "duration: 0", "additive: true", "autoreverses: true",
    "repeatCount: 0.001", "fillMode: both",
    "calculationMode: cubicPaced", "calculationMode: discrete", "perspective: 1",
    "transform: {rotateX: 90, rotateY: 89}", "transform: {scale: 0}",
    "transform: {scale: 9999}", "shadowOpacity: 1", "shadowRadius: 0", "masksToBounds: true", "invertMask: true",
    "mask: {}", "frame: [0, 0, 0, 0]",
    "lineDashPattern: [0, 1e-9]", "lineWidth: 9999999", "lineCap: square", "tag: photo", "wrapped: true",
    "stripes: true", "direction: up", "drag: 0",
  ]

  private var random: SeededRandom

  init(seed: Int) {
    random = SeededRandom(seed)
  }

  private static func tokens(of text: String) -> [Substring] {
    text.matches(of: /"#\w+"|[0-9][0-9.]*|[A-Za-z]+|[^0-9A-Za-z]/.matchingSemantics(.unicodeScalar)).map(\.output)
  }

  mutating func input() -> [UInt8] {
    var scenes = RandomScene(seed: random.integer(0..<1 << 30))
    var tokens = random.chance(0.35) ? Self.tokens(of: scenes.text()) : random.pick(Self.corpus)
    for _ in 0..<random.pick([1, 1, 2, 3]) { mutate(&tokens) }
    var bytes = Array(tokens.joined().utf8)
    if random.chance(0.03) { bytes[random.integer(bytes.indices)] = UInt8(random.integer(0..<256)) }
    return bytes
  }

  private mutating func mutate(_ tokens: inout [Substring]) {
    func place(where test: (Substring) -> Bool) -> Int {
      tokens.indices.filter { test(tokens[$0]) }.randomElement(using: &random) ?? 0
    }
    let anywhere = random.integer(tokens.indices)
    switch random.integer(0..<12) {
    case 0: tokens[anywhere] = ""
    case 1: tokens.insert(random.pick(Self.scraps), at: anywhere)
    case 2:
      tokens[place { $0.first?.isLetter == true }] = random.pick(
        random.pick(Self.corpus).filter { $0.first?.isLetter == true })
    case 3:
      tokens.insert(contentsOf: tokens[random.integer(tokens.indices)...].prefix(random.integer(1..<30)), at: anywhere)
    case 4, 5, 6: tokens[place { $0 == "{" }] += random.pick(Self.keys) + ", "
    default: tokens[place { $0.first?.isNumber == true }] = random.pick(Self.numbers)
    }
  }
}
