import ReelGraphics
import ReelSystem

extension Format {
  package static let png: Format = Format(name: "png", fileExtension: "png") { PNGSequenceEncoder($0) }
}

/// One file for each frame, under the frame's number. Equal frames are compressed once.
final class PNGSequenceEncoder: FrameEncoder {
  private let destination: any Destination
  private let compressors: Pool<PNGCompressor> = Pool { try PNGCompressor() }
  private let work: OrderedWork<[UInt8]>
  private var canvas: Canvas = Canvas()

  /// The frames that each piece of work serves.
  private var runs: [Range<Int>] = []
  private var nextFrame: Int

  init(_ encoding: Encoding) {
    destination = encoding.destination
    work = OrderedWork(on: encoding.workers, itemBytes: 8 * encoding.source.clip.canvas.area)
    nextFrame = encoding.source.clip.frames.lowerBound
  }

  func append(_ patch: Bitmap) async throws {
    nextFrame += 1
    guard !canvas.apply(patch.straightened).isEmpty else {
      runs[runs.count - 1] = runs[runs.count - 1].lowerBound..<nextFrame
      return
    }
    if work.isFull { try await writeOldest() }
    runs.append(nextFrame - 1..<nextFrame)
    work.add { [compressors, picture = canvas.picture] in try compressors.withTool { try $0.file(of: picture) } }
  }

  func finish() async throws {
    while !runs.isEmpty { try await writeOldest() }
  }

  private func writeOldest() async throws {
    guard let file = try await work.next() else { return }
    for frame in runs.removeFirst() {
      try Task.checkCancellation()
      try destination.write(file, asFile: frame)
    }
  }
}
