import ReelGraphics
import ReelSystem

/// Merges equal frames, compresses the distinct ones in parallel, and hands each on in order with its frames.
final class DistinctFrames<Compressed: Sendable> {
  /// Given the pictures before and after a change, and the rectangle around it, returns the work of compressing it.
  typealias Plan = (_ before: Bitmap?, _ after: Bitmap, _ changed: PixelRect) -> @Sendable () throws -> Compressed

  private let work: OrderedWork<Compressed>
  private let plan: Plan
  private let write: (Compressed, Range<Int>) throws -> Void
  private var canvas: Canvas = Canvas()

  /// The frames, counted from 0, that each piece of work serves.
  private var runs: [Range<Int>] = []
  private var frameCount: Int = 0

  init(_ encoding: Encoding, plan: @escaping Plan, write: @escaping (Compressed, Range<Int>) throws -> Void) {
    work = OrderedWork(on: encoding.workers, itemBytes: 8 * encoding.source.clip.canvas.area)
    self.plan = plan
    self.write = write
  }

  /// `before` holds at least what the patch covers, grown by a pixel; it is nil for the first frame.
  func append(_ patch: Bitmap) async throws {
    frameCount += 1
    let before: Bitmap? = runs.isEmpty ? nil : canvas.picture.cropped(to: patch.bounds.grown(by: 1))
    let changed: PixelRect = canvas.apply(patch)
    guard !changed.isEmpty else {
      runs[runs.count - 1] = runs[runs.count - 1].lowerBound..<frameCount
      return
    }
    if work.isFull { try await writeOldest() }
    runs.append(frameCount - 1..<frameCount)
    work.add(plan(before, canvas.picture, changed))
  }

  func finish() async throws {
    while !runs.isEmpty { try await writeOldest() }
  }

  private func writeOldest() async throws {
    if let compressed = try await work.next() { try write(compressed, runs.removeFirst()) }
  }
}

extension Plane where Element == Pixel {
  /// A copy in which what equals `before` is clear, to be blended over it; nil if a changed pixel is not opaque.
  func overlay(on before: Bitmap) -> Bitmap? {
    let overlay = Bitmap(unfilled: bounds)
    for y in bounds.rows {
      let old: Row<Pixel> = before.row(y, bounds.columns)
      let new: Row<Pixel> = row(y)
      let output: Row<Pixel> = overlay.row(y)
      for x in new.indices {
        // Decoders round differently when they blend over a translucent pixel, even with a clear one.
        guard new[x].isOpaque || (new[x] == .clear && old[x] == .clear) else { return nil }
        output[x] = new[x] == old[x] ? .clear : new[x]
      }
    }
    return overlay
  }
}
