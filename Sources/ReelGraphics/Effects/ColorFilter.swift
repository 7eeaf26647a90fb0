/// A change to each pixel's straight, gamma-encoded colour: a pull towards a grey, a matrix, and then a clamp.
package struct ColorFilter: Hashable, Sendable {
  /// Mixes each colour with a grey that follows its luminance.
  package struct Tone: Hashable, Sendable {
    package let amount: Double

    /// The four control values of a cubic Bézier curve, from luminance to the grey.
    package let curve: SIMD4<Double>

    package init(amount: Double, curve: SIMD4<Double>) {
      self.amount = amount
      self.curve = curve
    }
  }

  /// The weights of red, green and blue, and then a constant.
  package typealias Row = SIMD4<Double>

  /// Rec. 709's.
  package static let luminance: Row = Row(0.2126, 0.7152, 0.0722, 0)

  package static let identity: ColorFilter = ColorFilter(Row(1, 0, 0, 0), Row(0, 1, 0, 0), Row(0, 0, 1, 0))

  package private(set) var red: Row
  package private(set) var green: Row
  package private(set) var blue: Row

  /// Multiplies the pixel's alpha.
  package private(set) var alpha: Row = Row(0, 0, 0, 1)
  package var tone: Tone?

  private init(_ red: Row, _ green: Row, _ blue: Row) {
    self.red = red
    self.green = green
    self.blue = blue
  }

  /// Makes a pixel as opaque as it is light, as a luma matte needs.
  package static let luminanceToAlpha: ColorFilter = {
    var filter: ColorFilter = .identity
    filter.alpha = luminance
    return filter
  }()

  /// Paints each pixel in this colour, and leaves its shape.
  package init(replacingBy color: Color) {
    self.init(Row(0, 0, 0, color.red), Row(0, 0, 0, color.green), Row(0, 0, 0, color.blue))
    alpha = Row(0, 0, 0, color.alpha)
  }

  package func saturated(by factor: Double) -> ColorFilter {
    guard factor != 1 else { return self }
    let grey: Row = combined(by: Self.luminance)
    return mapRows { grey + ($0 - grey) * factor }
  }

  /// By the matrix of SVG's `hueRotate`.
  package func hueRotated(by degrees: Double) -> ColorFilter {
    let turn: Point = Maths.direction(degrees: degrees)
    guard turn != Point(1, 0) else { return self }
    let grey = Row(0.213, 0.715, 0.072, 0)
    func row(_ own: Row, _ sine: Row) -> Row { combined(by: grey + (own - grey) * turn.x + sine * turn.y) }
    var result: ColorFilter = self
    result.red = row(Self.identity.red, Row(-0.213, -0.715, 0.928, 0))
    result.green = row(Self.identity.green, Row(0.143, 0.140, -0.283, 0))
    result.blue = row(Self.identity.blue, Row(-0.787, 0.715, 0.072, 0))
    return result
  }

  package func contrasted(by factor: Double) -> ColorFilter {
    mapRows { $0 * factor + Row(0, 0, 0, 0.5 - 0.5 * factor) }
  }

  package func brightened(by amount: Double) -> ColorFilter { mapRows { $0 + Row(0, 0, 0, amount) } }

  private func combined(by weights: Row) -> Row { red * weights.x + green * weights.y + blue * weights.z }

  private func mapRows(_ change: (Row) -> Row) -> ColorFilter {
    var result: ColorFilter = self
    (result.red, result.green, result.blue) = (change(red), change(green), change(blue))
    return result
  }
}
