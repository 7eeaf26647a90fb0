/// One final block of deflate with its own Huffman codes, as RFC 1951 has it.
struct DeflateBlock {
  /// A symbol of one of the alphabets, and the plain bits that follow it.
  private struct Token {
    let symbol: UInt16
    var extra: UInt16 = 0
    var extraWidth: UInt8 = 0
  }

  static let matchLengths: ClosedRange<Int> = 3...258

  /// Literals, the end and lengths share an alphabet. That of distances is numbered on from it here.
  private static let endSymbol: Int = 256
  private static let firstDistanceSymbol: Int = 286
  private static let distanceSymbolCount: Int = 30

  /// The alphabet in which code lengths are written, in the order in which its own are.
  private static let lengthSymbols: [Int] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]

  private var tokens: [Token] = []

  mutating func appendLiteral(_ byte: UInt8) { tokens.append(Token(symbol: UInt16(byte))) }

  mutating func appendMatch(length: Int, distance: Int) {
    tokens.append(
      length == Self.matchLengths.upperBound
        ? Token(symbol: UInt16(Self.firstDistanceSymbol - 1))
        : Self.token(for: length - Self.matchLengths.lowerBound, from: Self.endSymbol + 1, significantBits: 3))
    tokens.append(Self.token(for: distance - 1, from: Self.firstDistanceSymbol, significantBits: 2))
  }

  var bytes: [UInt8] {
    let all: [Token] = tokens + [Token(symbol: UInt16(Self.endSymbol))]
    let counts: [Int] = Self.counts(of: all, among: Self.firstDistanceSymbol + Self.distanceSymbolCount)
    let literals = HuffmanCode(counts: counts[..<Self.firstDistanceSymbol], longest: 15)
    let distances = HuffmanCode(counts: counts[Self.firstDistanceSymbol...], longest: 15)
    let (literalWidths, distanceWidths): ([Int], [Int]) = (
      Self.trimmed(literals.widths, to: 257), Self.trimmed(distances.widths, to: 1)
    )
    let table: [Token] = Self.tokens(forWidths: literalWidths + distanceWidths)
    let tableCode = HuffmanCode(counts: Self.counts(of: table, among: Self.lengthSymbols.count)[...], longest: 7)
    let tableWidths: [Int] = Self.trimmed(Self.lengthSymbols.map { tableCode.widths[$0] }, to: 4)

    var bits = BitString()
    let finalAndDynamic: Int = 0b101
    bits.append(finalAndDynamic, width: 3)
    bits.append(literalWidths.count - 257, width: 5)
    bits.append(distanceWidths.count - 1, width: 5)
    bits.append(tableWidths.count - 4, width: 4)
    for width in tableWidths { bits.append(width, width: 3) }
    func write(_ tokens: [Token], codes: [Int], widths: [Int]) {
      for token in tokens {
        let width: Int = widths[Int(token.symbol)]
        bits.append(codes[Int(token.symbol)] | Int(token.extra) << width, width: width + Int(token.extraWidth))
      }
    }
    write(table, codes: tableCode.codes, widths: tableCode.widths)
    write(all, codes: literals.codes + distances.codes, widths: literals.widths + distances.widths)
    return bits.bytes
  }

  /// A symbol stands for a number's first bits and how many follow them.
  private static func token(for number: Int, from firstSymbol: Int, significantBits: Int) -> Token {
    let width: Int = max(0, Int.bitWidth - number.leadingZeroBitCount - significantBits)
    return Token(
      symbol: UInt16(firstSymbol + width << (significantBits - 1) + number >> width),
      extra: UInt16(number & (1 << width - 1)),
      extraWidth: UInt8(width))
  }

  private static func tokens(forWidths widths: [Int]) -> [Token] {
    var tokens: [Token] = []
    var index: Int = 0
    while index < widths.count {
      let width: Int = widths[index]
      let run: Int = widths[index...].prefix(138).prefix { $0 == width }.count
      let (token, count): (Token, Int) =
        switch run {
        case 11... where width == 0: (Token(symbol: 18, extra: UInt16(run - 11), extraWidth: 7), run)
        case 3... where width == 0: (Token(symbol: 17, extra: UInt16(run - 3), extraWidth: 3), run)
        case 3... where index > 0 && widths[index - 1] == width:
          (Token(symbol: 16, extra: UInt16(min(run, 6) - 3), extraWidth: 2), min(run, 6))
        default: (Token(symbol: UInt16(width)), 1)
        }
      tokens.append(token)
      index += count
    }
    return tokens
  }

  private static func counts(of tokens: [Token], among symbolCount: Int) -> [Int] {
    tokens.reduce(into: Array(repeating: 0, count: symbolCount)) { $0[Int($1.symbol)] += 1 }
  }

  /// Without the zeros at the end.
  private static func trimmed(_ widths: [Int], to least: Int) -> [Int] {
    Array(widths.prefix(max(least, (widths.lastIndex { $0 > 0 } ?? 0) + 1)))
  }
}
