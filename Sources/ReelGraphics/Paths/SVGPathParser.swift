/// A mistake in SVG path data.
package struct SVGPathError: Error {
  package let cause: String

  /// Counted in Unicode scalars, from 0.
  package let offset: Int
}

extension Path {
  package init(svg text: String) throws(SVGPathError) {
    var parser = SVGPathParser(text)
    self = try parser.parse()
  }
}

private struct SVGPathParser {
  /// The documented limit of any coordinate.
  private static let largest: Double = 10_000_000

  private let text: [Unicode.Scalar]
  private var offset: Int = 0
  private var path: Path = Path()

  /// The last control point, and whether it was a quadratic's, for the commands that mirror it.
  private var lastControl: (point: Point, isQuadratic: Bool)?

  init(_ text: String) {
    self.text = Array(text.unicodeScalars)
  }

  mutating func parse() throws(SVGPathError) -> Path {
    var command: Unicode.Scalar?
    while let next = peek() {
      if "MmLlHhVvCcSsQqTtAaZz".unicodeScalars.contains(next) {
        guard command != nil || next == "M" || next == "m" else { throw failure("path data must start with M") }
        command = next
        offset += 1
      } else if command == "M" || command == "m" {
        command = command == "M" ? "L" : "l"
      }
      guard let command, command == next || (command != "Z" && command != "z" && Self.startsNumber(next)) else {
        throw failure(
          "expected a path command, one of M L H V C S Q T A Z, but found '\(next.escaped(asASCII: false))'")
      }
      try add(command)
    }
    return path
  }

  private mutating func add(_ command: Unicode.Scalar) throws(SVGPathError) {
    let pen: Point = path.currentPoint ?? .zero
    let origin: Point = command.properties.isLowercase ? pen : .zero
    func mirrored(_ last: (point: Point, isQuadratic: Bool)?, isQuadratic: Bool) -> Point {
      last.flatMap { $0.isQuadratic == isQuadratic ? pen * 2 - $0.point : nil } ?? pen
    }
    let last: (point: Point, isQuadratic: Bool)? = lastControl
    lastControl = nil
    switch command {
    case "M", "m": path.move(to: origin + (try point()))
    case "L", "l": path.addLine(to: origin + (try point()))
    case "H", "h": path.addLine(to: Point(origin.x + (try number()), pen.y))
    case "V", "v": path.addLine(to: Point(pen.x, origin.y + (try number())))
    case "C", "c", "S", "s":
      let first: Point = command == "C" || command == "c" ? origin + (try point()) : mirrored(last, isQuadratic: false)
      let second: Point = origin + (try point())
      path.addCurve(to: origin + (try point()), controls: first, second)
      lastControl = (second, false)
    case "Q", "q", "T", "t":
      let control: Point = command == "Q" || command == "q" ? origin + (try point()) : mirrored(last, isQuadratic: true)
      path.addQuadCurve(to: origin + (try point()), control: control)
      lastControl = (control, true)
    case "A", "a":
      let radii: Point = try point()
      let tilt: Double = try number()
      let isLarge: Bool = try flag()
      let isClockwise: Bool = try flag()
      path.addArc(
        to: origin + (try point()), radii: Size(radii.x, radii.y), tilt: tilt, isLarge: isLarge,
        isClockwise: isClockwise)
    default:
      path.close()
    }
  }

  /// The next character that is no separator.
  private mutating func peek() -> Unicode.Scalar? {
    while offset < text.count, text[offset] == "," || text[offset].properties.isWhitespace { offset += 1 }
    return offset < text.count ? text[offset] : nil
  }

  private mutating func point() throws(SVGPathError) -> Point { Point(try number(), try number()) }

  private mutating func number() throws(SVGPathError) -> Double {
    _ = peek()
    let start: Int = offset
    skip("+-", most: 1)
    skip("0123456789")
    if skip(".", most: 1) { skip("0123456789") }
    if offset > start, skip("eE", most: 1) {
      skip("+-", most: 1)
      skip("0123456789")
    }
    let value: Double? = Double(String(String.UnicodeScalarView(text[start..<offset])))
    if let value, abs(value) <= Self.largest { return value }
    offset = start
    guard value == nil else { throw failure("this number is out of range; use one from -10000000 to 10000000") }
    let found: String = peek().map { "'\($0.escaped(asASCII: false))'" } ?? "its end"
    throw failure("expected a number in the path data, but found \(found)")
  }

  /// An arc's flags need no separator after them.
  private mutating func flag() throws(SVGPathError) -> Bool {
    guard let digit = peek(), skip("01", most: 1) else {
      throw failure("expected an arc's flag in the path data: 0 or 1")
    }
    return digit == "1"
  }

  @discardableResult
  private mutating func skip(_ characters: String, most: Int = .max) -> Bool {
    let count: Int = text[offset...].prefix(most).prefix(while: characters.unicodeScalars.contains).count
    offset += count
    return count > 0
  }

  private static func startsNumber(_ character: Unicode.Scalar) -> Bool {
    "0123456789+-.".unicodeScalars.contains(character)
  }

  private func failure(_ cause: String) -> SVGPathError { SVGPathError(cause: cause, offset: offset) }
}
