import ReelGraphics
import ReelSystem

extension FrameWriter {
  package static let png: FrameWriter = FrameWriter {
    PNGSequenceEncoder($0)
  }
}

/// One file for each frame, under the frame's number. Equal frames are compressed once.
final class PNGSequenceEncoder: FrameEncoder {
  private let frames: ParallelCompressor<[UInt8]>

  init(_ encoding: Encoding) {
    let compressors: Pool<PNGCompressor> = Pool { try PNGCompressor() }
    frames = ParallelCompressor(encoding, needsPictureBefore: false) { change in
      { try compressors.withTool { try $0.file(of: change.picture) } }
    } write: { file, run in
      for frame in run {
        try Task.checkCancellation()
        try encoding.destination.write(file, asFile: encoding.source.clip.frames.lowerBound + frame)
      }
    }
  }

  func append(_ patch: Bitmap) async throws { try await frames.append(patch.straightened) }

  func finish() async throws { try await frames.finish() }
}
