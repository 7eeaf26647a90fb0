import ReelGraphics

/// Frames that can be played as often as an encoder needs.
package protocol FrameSource: Sendable {
  var clip: Clip { get }

  /// Hands over each frame as the patch that turns the one before into it. The first patch is a whole picture.
  ///
  /// A patch may hold pixels that did not change, so its bounds must not decide what is written.
  func play(_ frames: some RandomAccessCollection<Int> & Sendable, into receive: (Bitmap) async throws -> Void)
    async throws
}
