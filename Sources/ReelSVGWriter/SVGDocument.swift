import ReelGraphics
import ReelMotion
import ReelScene

/// A scene as one animated SVG file: outlines and SMIL keyframes, with no script and no reference to another file.
package struct SVGDocument: Sendable {
  /// What the user should know about the result.
  package let warnings: [String]
  private let head: String
  private let body: [Element]
  private let definitions: Definitions
  private let pictures: Pictures
  private let density: Double

  /// Throws `VectorLimit` for what SVG cannot show. No picture is decoded yet.
  package init(_ scene: Scene, background: Color, summary: String?, clock: SampleClock) throws {
    let converter = Converter(clock)
    let (motion, body): (SceneMotion, [Element]) = try VectorLimit.naming(format: "SVG") {
      let motion = try SceneMotion(scene, background: background, clock: clock, hasBlendModes: true)
      return (motion, try converter.convert(motion.parts))
    }
    (self.body, definitions, pictures, density) = (body, converter.definitions, motion.pictures, motion.pixelsPerPoint)
    warnings =
      motion.clipsBlending
      ? ["in SVG, a blend mode inside 'masksToBounds' does not reach what lies under that layer"] : []

    let words: String = Series(motion.words.map { $0.split(separator: " ").joined(separator: " ") }).distinctValues
      .joined(separator: " ")
    let (title, detail): (String?, String?) = words.isEmpty ? (summary, nil) : (words, summary)
    let size: [String] = [scene.root.size.width, scene.root.size.height].map(Precision(0.01).text)
    head =
      #"<svg xmlns="http://www.w3.org/2000/svg" width="\#(size[0])" height="\#(size[1])" viewBox="0 0 \#(size[0]) \#(size[1])" role="img">"#
      + (title.map { "<title>\($0.escaped)</title>" } ?? "") + (detail.map { "<desc>\($0.escaped)</desc>" } ?? "")
  }

  package func bytes() throws -> [UInt8] {
    let images: [String] = try pictures.all.enumerated().map { number, picture in
      let area: Rect = picture.area
      let place: [String] = [area.minX, area.minY, area.width, area.height].map(Precision(1e-4).text)
      return """
        <image id="P\(number)" x="\(place[0])" y="\(place[1])" width="\(place[2])" height="\(place[3])" preserveAspectRatio="none"\
        \(picture.isBlocky ? " style=\"image-rendering:pixelated\"" : "") href="\(try picture.pixels(perPoint: density).dataURL())"/>
        """
    }
    return Array((head + definitions.markup(of: body, defining: images.joined()) + "</svg>\n").utf8)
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
