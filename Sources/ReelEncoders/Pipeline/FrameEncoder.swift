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

/// All that an encoder starts from.
package struct Encoding {
  package let source: any FrameSource
  package let settings: EncoderSettings
  package let destination: any Destination

  /// Of the file, without its folder; nil for a stream.
  package let name: String?
  package let workers: Workers
  package var surveys: Surveys?

  package init(
    source: any FrameSource, settings: EncoderSettings, destination: any Destination, name: String?, workers: Workers
  ) {
    self.source = source
    self.settings = settings
    self.destination = destination
    self.workers = workers
    self.name = name
  }
}
