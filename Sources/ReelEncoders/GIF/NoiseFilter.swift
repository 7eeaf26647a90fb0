import ReelGraphics
import ReelSystem

/// Passes frames through a `NoiseGate`, if they need one. That works beside the encoder, and a frame ahead of it.
struct NoiseFilter {
  private let gate: NoiseGate?
  private let work: OrderedWork<Bitmap>

  init(for encoding: Encoding, quality: GIFQuality?) {
    gate = quality.flatMap { NoiseGate(for: encoding.source, quality: $0) }
    work = OrderedWork(on: encoding.workers)
  }

  func append(_ patch: Bitmap, into receive: (Bitmap) async throws -> Void) async throws {
    guard let gate else { return try await receive(patch) }
    let last: Bitmap? = try await work.next()
    work.add { gate.steadied(patch) }
    if let last { try await receive(last) }
  }

  func finish(into receive: (Bitmap) async throws -> Void) async throws {
    if let last = try await work.next() { try await receive(last) }
  }
}
