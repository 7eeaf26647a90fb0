import ReelKeys
import ReelSchema

extension Reel {
  /// Room inside each edge, in points. A number stands for the same on all four.
  public struct Insets: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    /// One for all; vertical and horizontal; or top, trailing, bottom and leading.
    fileprivate let lengths: [Double]

    fileprivate init(lengths: [Double]) { self.lengths = lengths }

    /// Creates the same room on all sides.
    public init(_ all: Double) { lengths = [all] }

    /// Creates room above and below, and on both sides.
    public init(vertical: Double, horizontal: Double) { lengths = [vertical, horizontal] }

    /// Creates room on each side. In a right-to-left language, the leading side is the right.
    public init(top: Double = 0, leading: Double = 0, bottom: Double = 0, trailing: Double = 0) {
      lengths = [top, trailing, bottom, leading]
    }

    /// Creates the same room on all sides.
    public init(floatLiteral all: Double) { self.init(all) }

    /// Creates the same room on all sides.
    public init(integerLiteral all: Int) { self.init(Double(all)) }
  }
}

extension Reel.Insets: Spellable {
  package var spelling: String? { lengths.count == 1 ? lengths[0].plain : lengths.spelling }
}

typealias Insets = (top: Double, trailing: Double, bottom: Double, leading: Double)

extension ValueType<Reel.Insets, Insets> {
  static let insets: Self = {
    let (length, list): (ValueType<Double, Double>, ValueType<[Double], [Double]>) = (
      .length, ValueType<Double, Double>.length.list(count: 1...4)
    )
    return Self(.oneOf([length.form, list.form])) { node, context in
      guard let items = node.items else { return Reel.Insets(try length.decode(node, context)) }
      guard items.count != 3 else {
        throw node.mismatch(expecting: "one number, [vertical, horizontal] or [top, trailing, bottom, leading]")
      }
      return Reel.Insets(lengths: try list.decode(node, context))
    } lower: { insets, context in
      let lengths: [Double] = try list.lower(insets.lengths, context)
      func side(_ index: Int) -> Double { lengths[index % lengths.count] }
      return (top: side(0), trailing: side(1), bottom: side(2), leading: side(3))
    }
  }()
}
