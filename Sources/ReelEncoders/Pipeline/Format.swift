import ReelGraphics

/// A kind of output.
package struct Format: Sendable {
  /// As `--format` takes it.
  package let name: String

  /// The extension that chooses this format by itself.
  package var fileExtension: String?

  /// Browsers stretch shorter delays, so the clock runs no faster than this.
  package var fastestRate: FrameRate?

  /// Throws if the format cannot hold these frames, before anything is drawn.
  package var check: @Sendable (Clip, EncoderSettings) throws -> Void = { _, _ in }
  package let makeEncoder: @Sendable (Encoding) async throws -> any FrameEncoder

  package static let all: [Format] = [.gif, .png, .raw]
}
