import ReelGraphics

/// The user's choices for an encoder. Each format takes those that apply to it.
package struct EncoderSettings: Hashable, Sendable {
  /// From 1 to 100; nil for the format's default.
  package var quality: Int?
  package var dithers: Bool = false

  /// What soft edges blend to where a format has no alpha for them.
  package var matte: Color?

  /// Of a sprite sheet; nil for as square a sheet as can be.
  package var columns: Int?

  /// The pixels between a sprite sheet's cells.
  package var padding: Int = 2

  package init() {}
}
