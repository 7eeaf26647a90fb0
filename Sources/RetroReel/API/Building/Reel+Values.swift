import ReelSchema

extension Reel {
  /// A color. As a string literal it is whatever a preset takes, such as `"#0A84FF"` or `"systemBlue"`.
  public struct Color: ExpressibleByStringLiteral, Sendable {
    let json: JSON

    /// Creates a color from its name, its hex digits or a CSS function.
    public init(stringLiteral text: String) {
      json = text.json
    }

    /// Creates an sRGB color from channels between 0 and 1.
    public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
      json = "rgb(\(red * 255) \(green * 255) \(blue * 255) / \(alpha))"
    }
  }

  /// A rectangle in points, from the parent's top left corner.
  public struct Frame: Sendable {
    let json: JSON

    /// Creates a frame.
    public init(x: Double, y: Double, width: Double, height: Double) {
      json = [x, y, width, height].json
    }
  }

  /// The pace of an animation or a step.
  public struct Timing: Sendable {
    let json: JSON

    /// An even pace.
    public static let linear: Timing = Timing(json: "linear")

    /// Starts slowly.
    public static let easeIn: Timing = Timing(json: "easeIn")

    /// Ends slowly.
    public static let easeOut: Timing = Timing(json: "easeOut")

    /// Starts and ends slowly.
    public static let easeInEaseOut: Timing = Timing(json: "easeInEaseOut")

    /// UIKit's spring, fitted to the duration. A ratio below 1 overshoots.
    public static func spring(dampingRatio: Double, initialVelocity: Double = 0) -> Timing {
      Timing(json: ["spring": ["dampingRatio": dampingRatio.json, "initialVelocity": initialVelocity.json]])
    }
  }
}
