import ReelGraphics
import ReelSystem

extension FrameWriter {
  package static let raw: FrameWriter = FrameWriter {
    RawEncoder(to: try $0.destination.open(file: 0))
  }
}

/// Every frame as straight RGBA, with no header.
final class RawEncoder: FrameEncoder {
  private let sink: any ByteSink
  private var canvas: Canvas = Canvas()

  init(to sink: any ByteSink) {
    self.sink = sink
  }

  func append(_ patch: Bitmap) throws {
    canvas.take(patch.straightened)
    try canvas.picture.elements.withUnsafeMutableBytes { try sink.write(UnsafeRawBufferPointer($0)) }
  }

  func finish() throws { try sink.close() }
}
