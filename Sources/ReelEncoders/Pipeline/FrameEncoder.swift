import ReelGraphics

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
