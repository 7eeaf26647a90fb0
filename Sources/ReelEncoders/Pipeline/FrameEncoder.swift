import ReelGraphics
import ReelSystem

/// Turns frames into the files of one output, in order and in bounded memory.
package protocol FrameEncoder: AnyObject {
  /// Takes the next frame, as a patch that it must not change.
  func append(_ patch: Bitmap) async throws
  func finish() async throws

  /// What the user should know about the result, once it is finished.
  var notes: [String] { get }
}

extension FrameEncoder {
  package var notes: [String] { [] }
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

/// All that an encoder starts from.
package struct Encoding {
  package let source: any FrameSource
  package let settings: EncoderSettings
  package let destination: any Destination

  /// Of the file, without its folder; nil for a stream.
  package let name: String?
  package let workers: Workers

  package init(
    source: any FrameSource, settings: EncoderSettings, destination: any Destination, name: String?, workers: Workers
  ) {
    (self.source, self.settings, self.destination, self.workers) = (source, settings, destination, workers)
    self.name = name
  }
}

/// A failure that is the encoder's own, and not the system's.
package struct EncodingError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }
}
