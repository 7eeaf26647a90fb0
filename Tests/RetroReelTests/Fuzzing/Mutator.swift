/// Damages valid presets, the files that they name, options and requests in the ways that find faults: odd numbers, swapped words, moved text and stray bytes.
struct Mutator {
  private static let corpora: [[[Substring]]] = FuzzSubject.allCases.map { $0.samples.map(tokens) }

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
    "stripes: true", "direction: up", "drag: 0", "forEach: 3", "size: auto", "size: [auto, 0]", "stagger: 0.1",
    "appear: blur",
    "blur: 9999", "material: thin", "blendMode: destinationIn", "numberOfLines: 1", "minimumScaleFactor: 0.01",
    "letterSpacing: -99",
    "zPosition: '${min(1, 2 % 3) / -(index + 1)}'", "trim: 1..2", "contentsCenter: [1, 1, 0, 0]", "reveal: 0.5",
    "lineHeight: 0",
  ]

  private static let lottieKeys: [Substring] = [
    #""tt": 1"#, #""tt": 4, "tp": 7"#, #""parent": 2, "ind": 2"#, #""ind": 7"#, #""h": 1"#, #""sr": 0"#, #""ao": 1"#,
    #""d": 3"#, #""bm": 9"#,
    #""ty": "tm", "e": 30"#, #""ty": "rp", "c": 99"#, #""ty": "op", "a": -99"#, #""ty": "rd", "r": 1e9"#,
    #""ty": "sr", "pt": 0"#,
    #""k": []"#, #""k": [{"t": 1}, {"t": 1}]"#, #""s": [0, 0]"#, #""s": [1e9, -1e9]"#, #""sk": 90"#,
    #""lc": 2, "lj": 2"#, #""sz": [9, 9]"#,
    #""to": [1e9, 0], "ti": [0, 0]"#, #""o": {"x": 9, "y": -99}, "i": {"x": [0, 1], "y": 1e9}"#, #""c": true"#,
    #""t": 2, "h": 100"#,
  ]

  private static let rangeCorpus: [[Substring]] = ["0.5..1.5", "1:00..", "..250ms", "2..8", "1/3..2/3s"].map(tokens)

  private static let requestCorpus: [[Substring]] = [
    "GET frame time=0.5&from=0.25&scene=1&client=a&turn=3&playing=1", "GET layers time=1&selected=0",
    "GET state version=1",
    "POST settings set=vars.tint=lime\nvars.rows=[{n: 2}]\nappearance=dark\nlanguage=de",
    "POST export format=svg&time=0.5",
    "GET download ", "GET page.js ",
  ].map(tokens)

  private var random: SeededRandom

  init(seed: Int) {
    random = SeededRandom(seed)
  }

  private static func tokens(of text: String) -> [Substring] {
    text.matches(of: /"#\w+"|[0-9][0-9.]*|[A-Za-z]+|[^0-9A-Za-z]/.matchingSemantics(.unicodeScalar)).map(\.output)
  }

  /// Presets and Lottie files have most to go wrong, and come most often.
  mutating func input() -> (subject: FuzzSubject, bytes: [UInt8]) {
    if random.chance(0.15) {
      var scenes = RandomScene(seed: random.integer(0..<1 << 30))
      return (.preset, damaged(Self.tokens(of: scenes.text()), keys: Self.keys))
    }
    let subject: FuzzSubject = random.pick(random.chance(0.5) ? [.preset, .lottie] : FuzzSubject.allCases)
    let keys = subject == .preset ? Self.keys : subject == .lottie ? Self.lottieKeys : Self.scraps
    return (subject, damaged(random.pick(Self.corpora[Int(subject.rawValue)]), keys: keys))
  }

  /// The value of `trim` or `frames`.
  mutating func range() -> String {
    String(decoding: damaged(random.pick(Self.rangeCorpus), keys: Self.scraps), as: UTF8.self)
  }

  /// One of the preview's, as its method, its name and its query, with a space between them.
  mutating func request() -> String {
    String(decoding: damaged(random.pick(Self.requestCorpus), keys: Self.keys), as: UTF8.self)
  }

  private mutating func damaged(_ original: [Substring], keys: [Substring]) -> [UInt8] {
    var tokens = original
    for _ in 0..<random.pick([1, 1, 2, 3]) { mutate(&tokens, keys: keys) }
    var bytes = Array(tokens.joined().utf8)
    if !bytes.isEmpty, random.chance(0.03) { bytes[random.integer(bytes.indices)] = UInt8(random.integer(0..<256)) }
    return bytes
  }

  private mutating func mutate(_ tokens: inout [Substring], keys: [Substring]) {
    func place(where test: (Substring) -> Bool) -> Int {
      tokens.indices.filter { test(tokens[$0]) }.randomElement(using: &random) ?? 0
    }
    let anywhere = random.integer(tokens.indices)
    switch random.integer(0..<12) {
    case 0: tokens[anywhere] = ""
    case 1: tokens.insert(random.pick(Self.scraps), at: anywhere)
    case 2:
      tokens[place { $0.first?.isLetter == true }] = random.pick(
        random.pick(Self.corpora[0]).filter { $0.first?.isLetter == true })
    case 3:
      tokens.insert(contentsOf: tokens[random.integer(tokens.indices)...].prefix(random.integer(1..<30)), at: anywhere)
    case 4, 5, 6: tokens[place { $0 == "{" }] += random.pick(keys) + ", "
    default: tokens[place { $0.first?.isNumber == true }] = random.pick(Self.numbers)
    }
  }
}
