import ReelGraphics

/// A kind of output.
package struct Format: Sendable {
  /// As `--format` takes it.
  package let name: String

  /// The extension that chooses this format by itself.
  package var fileExtension: String?

  /// Another format's extension, which this one may have if `--format` names it.
  package var borrowedExtension: String?

  /// The extension of a second file, which is written beside the first.
  package var companionExtension: String?

  /// Whether it is one file that plays, whose quality and rate can be traded for bytes.
  package var isAnimation: Bool = true

  /// The quality of a plain export; past 100 where that is lossless and 100 is not.
  package var standardQuality: Int = 100

  /// Browsers stretch shorter delays, so the clock runs no faster than this.
  package var fastestRate: FrameRate?

  /// Throws if the format cannot hold these frames, before anything is drawn.
  package var check: @Sendable (Clip, EncoderSettings) throws -> Void = { _, _ in }
  package let makeEncoder: @Sendable (Encoding) async throws -> any FrameEncoder

  package static let all: [Format] = [.gif, .png, .apng, .webP, .mp4, .webM, .mov, .sheet, .raw]
}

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
