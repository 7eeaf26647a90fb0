import ReelGraphics
import ReelSystem

/// Compresses the distinct frames in parallel, and hands each on in order with the frames that it serves.
///
/// It suits a format whose images do not depend on how the ones before them were compressed.
final class ParallelCompressor<Compressed: Sendable> {
  struct Change: Sendable {
    let picture: Bitmap
    /// The smallest rectangle around what differs from the picture before.
    let area: PixelRect
    /// That picture, in at least the area grown by a pixel; nil at first, and unless it was asked for.
    let before: Bitmap?
  }

  /// Returns the work of compressing a change.
  typealias Plan = (Change) -> @Sendable () throws -> Compressed

  /// A piece of work holds up to two whole pictures: its own and the one before.
  private static var bytesPerPixel: Int { 2 * MemoryLayout<Pixel>.stride }

  private let work: OrderedWork<Compressed>
  private let needsPictureBefore: Bool
  private let plan: Plan
  private let write: (Compressed, Range<Int>) throws -> Void

  /// A run needs no item, since `work` gives the results in the same order.
  private var frames: DistinctFrames<Void> = DistinctFrames()

  init(
    _ encoding: Encoding, needsPictureBefore: Bool, plan: @escaping Plan,
    write: @escaping (Compressed, Range<Int>) throws -> Void
  ) {
    work = OrderedWork(on: encoding.workers, itemBytes: Self.bytesPerPixel * encoding.source.clip.canvas.area)
    self.needsPictureBefore = needsPictureBefore
    self.plan = plan
    self.write = write
  }

  func append(_ patch: Bitmap) async throws {
    let keepsBefore: Bool = needsPictureBefore && frames.frameCount > 0
    let before: Bitmap? = keepsBefore ? frames.picture.cropped(to: patch.bounds.grown(by: 1)) : nil
    guard let area = frames.append(patch, item: { _ in }) else { return }
    if work.isFull, let run = frames.takeOldest(leaving: 1) { try await writeResult(for: run.frames) }
    work.add(plan(Change(picture: frames.picture, area: area, before: before)))
  }

  func finish() async throws {
    while let run = frames.takeOldest(leaving: 0) { try await writeResult(for: run.frames) }
  }

  private func writeResult(for frames: Range<Int>) async throws {
    if let compressed = try await work.next() { try write(compressed, frames) }
  }
}
