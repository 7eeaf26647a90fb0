import ReelGraphics

/// Gives any frame of a recording in one layout, with as little decoding as the expected frames allow.
///
/// If those fit the spool, they are decoded once, in order, however they are asked for. It serves one task at a time.
final class FrameFeed {
  /// For one decoder. ffmpeg is told of each in one argument, which Linux limits to 128 KiB.
  static let maxRunLength: Int = 3000

  /// In rising order.
  var expected: [Int] = []
  let spool: FrameSpool
  private let recording: any Recording
  private let layout: FrameLayout
  private var decoder: FrameDecoder?

  /// What the decoder has yet to give.
  private var pending: ArraySlice<Int> = []
  private var lastRequest: Int = 0

  init(of recording: any Recording, in layout: FrameLayout, spoolBudget: Int, spool: FrameSpool? = nil) {
    self.recording = recording
    self.layout = layout
    self.spool = spool ?? FrameSpool(bounds: layout.bounds, budget: spoolBudget)
  }

  func bitmap(of frame: Int) throws -> Bitmap {
    defer { lastRequest = frame }
    if let known = try spool.bitmap(of: frame) { return known }
    var run: ArraySlice<Int> = isWorthWaiting(for: frame) ? [] : plan(reaching: frame)
    if !run.isEmpty { pending = [] }
    do {
      while true {
        if pending.isEmpty {
          pending = run.prefix(Self.maxRunLength)
          run = run.dropFirst(Self.maxRunLength)
          decoder = try recording.decoder(of: Array(pending), in: layout)
        }
        guard let next = pending.popFirst(), let bitmap = try decoder?() else { continue }
        if pending.isEmpty { decoder = nil }
        try spool.add(bitmap, as: next)
        if next == frame { return bitmap }
      }
    } catch {
      (pending, decoder) = ([], nil)
      throw error
    }
  }

  /// A rectangle around all that differs between two frames; nil if the old one is not at hand.
  func changes(from old: Int, to new: Int) throws -> PixelRect? {
    if !spool.holds(new) { _ = try bitmap(of: new) }
    return spool.changes(from: old, to: new)
  }

  private var keepsAll: Bool { !expected.isEmpty && expected.count <= spool.capacity }

  /// Whether the decoder will give it, and no seek would save much.
  private func isWorthWaiting(for frame: Int) -> Bool {
    guard pending.dropFirst(pending.partitionPoint { $0 >= frame } - pending.startIndex).first == frame else {
      return false
    }
    let entry: Int = recording.entryPoint(for: frame)
    return keepsAll || pending.partitionPoint { $0 >= entry } - pending.startIndex < spool.capacity / 4
  }

  /// What to decode next. It holds `frame`.
  private func plan(reaching frame: Int) -> ArraySlice<Int> {
    let isExpected: Bool = expected.dropFirst(expected.partitionPoint { $0 >= frame }).first == frame
    guard !isExpected || !keepsAll else { return expected.filter { !spool.holds($0) }[...] }
    let frames: [Int] = isExpected ? expected : Array(recording.times.starts.indices)
    let place: Int = frames.partitionPoint { $0 >= frame }
    // Footage that plays backwards is decoded forwards, a stretch at a time.
    let stretch: Int = spool.capacity / 2
    let goesBack: Bool = (1...stretch).contains(frames.partitionPoint { $0 >= lastRequest } - place)
    return frames[max(0, place - (goesBack ? stretch : 0))...]
  }
}
