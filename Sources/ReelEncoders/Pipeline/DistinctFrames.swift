import ReelGraphics
import ReelSystem

/// Compresses the distinct frames in parallel, and hands each on in order with the frames that it serves.
final class DistinctFrames<Compressed: Sendable> {
  struct Change: Sendable {
    let picture: Bitmap
    /// The smallest rectangle around what differs from the picture before.
    let area: PixelRect
    /// That picture, in at least the area grown by a pixel; nil at first, and unless it was asked for.
    let before: Bitmap?
  }

  /// Returns the work of compressing a change.
  typealias Plan = (Change) -> @Sendable () throws -> Compressed

  private let work: OrderedWork<Compressed>
  private let needsPictureBefore: Bool
  private let plan: Plan
  private let write: (Compressed, Range<Int>) throws -> Void
  private var runs: FrameRuns = FrameRuns()

  init(
    _ encoding: Encoding, needsPictureBefore: Bool, plan: @escaping Plan,
    write: @escaping (Compressed, Range<Int>) throws -> Void
  ) {
    work = OrderedWork(on: encoding.workers, itemBytes: 8 * encoding.source.clip.canvas.area)
    self.needsPictureBefore = needsPictureBefore
    self.plan = plan
    self.write = write
  }

  func append(_ patch: Bitmap) async throws {
    let keepsBefore: Bool = needsPictureBefore && runs.frameCount > 0
    let before: Bitmap? = keepsBefore ? runs.picture.cropped(to: patch.bounds.grown(by: 1)) : nil
    guard let area = runs.append(patch) else { return }
    if work.isFull { try await writeOldest() }
    work.add(plan(Change(picture: runs.picture, area: area, before: before)))
  }

  func finish() async throws {
    while !runs.waiting.isEmpty { try await writeOldest() }
  }

  private func writeOldest() async throws {
    if let compressed = try await work.next() { try write(compressed, runs.removeOldest()) }
  }
}
