import ReelGraphics
import ReelScene

/// A scene as one animated SVG file: outlines and SMIL keyframes, with no script and no reference to another file.
package struct VectorDocument: Sendable {
  /// An SVG is shown on screens of any density, so its pictures have at least this many pixels to a point.
  private static let leastDensity: Double = 2

  /// What the user should know about the result.
  package let warnings: [String]
  private let head: String
  private let body: [Element]
  private let definitions: Definitions
  private let pictures: Pictures
  private let density: Double

  /// Throws `VectorLimit` for what SVG cannot show. No picture is decoded yet.
  package init(_ scene: Scene, background: Color, summary: String?, clock: SampleClock) throws {
    guard !scene.hasMotionBlur else { throw VectorLimit(feature: "motion blur") }
    let converter = Converter(clock)
    let ground: DisplayNode = .fill(.box(RoundedRect(scene.root.bounds)), with: .color(background))
    body =
      try converter.convert(Series(constant: ground), .canvas)
      + converter.convert(scene.root, at: Series(clock.times), .canvas).fragment.elements
    (definitions, pictures) = (converter.definitions, converter.pictures)
    density = max(Self.leastDensity, Double(scene.canvas.width) / scene.root.size.width)
    warnings =
      converter.clipsBlending
      ? ["in SVG, a blend mode inside 'masksToBounds' does not reach what lies under that layer"] : []

    let words: String = Series(converter.words.map { $0.split(separator: " ").joined(separator: " ") }).distinctValues
      .joined(separator: " ")
    let (title, detail): (String?, String?) = words.isEmpty ? (summary, nil) : (words, summary)
    let size: [String] = [scene.root.size.width, scene.root.size.height].map(Precision(0.01).text)
    head =
      #"<svg xmlns="http://www.w3.org/2000/svg" width="\#(size[0])" height="\#(size[1])" viewBox="0 0 \#(size[0]) \#(size[1])" role="img">"#
      + (title.map { "<title>\($0.escaped)</title>" } ?? "") + (detail.map { "<desc>\($0.escaped)</desc>" } ?? "")
  }

  package func bytes() throws -> [UInt8] {
    Array(
      (head + definitions.markup(of: body, defining: try pictures.markup(pixelsPerPoint: density)) + "</svg>\n").utf8)
  }
}

extension String {
  /// As XML's character data, which can hold no control character and no noncharacter.
  fileprivate var escaped: String {
    let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"]
    return unicodeScalars.map { scalar in
      entities[scalar]
        ?? (scalar.properties.generalCategory == .control || scalar.properties.isNoncharacterCodePoint
          ? " " : String(scalar))
    }.joined()
  }
}
