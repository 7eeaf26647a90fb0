import ReelGraphics
import Synchronization

/// A recording as one layer shows it. Its frames are decoded at the largest size at which that is.
package final class FootageSource: StreamedSource {
  private final class State: @unchecked Sendable {
    // Safe because it is only reached through the mutex.
    var largestSize: Size?
    var feeds: [FrameLayout: FrameFeed] = [:]
    var expected: [Int] = []
    var exportCount: Int = 0

    /// The last frame that was asked for, with its smaller copies.
    var latest: (frame: Int, layout: FrameLayout, image: StillImage)?
  }

  /// The largest size is found by sampling, and so may be missed by a little. Past this, the full size is decoded.
  private static let toleratedEnlargement: Double = 1.1

  private let recording: any Recording
  private let spoolBudget: Int
  private let shelf: SpoolShelf.Place?
  private let state: Mutex<State> = Mutex(State())

  package init(_ recording: any Recording, spoolBudget: Int? = nil, shelf: SpoolShelf.Place? = nil) {
    self.shelf = shelf
    self.recording = recording
    self.spoolBudget = spoolBudget ?? FrameSpool.standardBudget
  }

  deinit { state.withLock { release($0) } }

  package var size: Size { recording.size }

  package func prepare(forSizesUpTo size: Size) { state.withLock { $0.largestSize = size } }

  package func expect(_ frames: Set<Int>) {
    state.withLock { state in
      state.exportCount += 1
      state.expected = frames.union(state.expected).sorted()
    }
  }

  /// The last export to finish ends the decoders, and gives the scratch files back.
  package func finishExpecting() {
    state.withLock { state in
      state.exportCount -= 1
      if state.exportCount == 0 { release(state) }
    }
  }

  private func release(_ state: State) {
    for (layout, feed) in state.feeds { shelf?.put(feed.spool, in: layout) }
    (state.feeds, state.expected, state.latest) = ([:], [], nil)
  }

  private func layout(for request: ImageRequest) -> FrameLayout {
    let largest: Size = state.withLock(\.largestSize) ?? size
    let fits: Bool =
      request.size.width <= largest.width * Self.toleratedEnlargement + 1
      && request.size.height <= largest.height * Self.toleratedEnlargement + 1
    return recording.layout(for: fits ? largest : size)
  }

  /// A frame that cannot be read is left for `pixels(for:)` to report.
  package func changes(since frame: Int, for request: ImageRequest) -> Rect? {
    let layout: FrameLayout = layout(for: request)
    guard !recording.hasRandomAccess, layout == FrameLayout(bounds: layout.bounds),
      let area = try? withFeed(in: layout, { try $0.changes(from: frame, to: request.frame) })
    else { return nil }
    // A pixel of the frame is blended with its neighbours where it is drawn larger.
    return area.isEmpty ? .null : Transform(unitSquareTo: layout.bounds.rect).source(of: area.rect.grown(by: 2))
  }

  package func pixels(for request: ImageRequest) throws -> ImagePixels {
    let layout: FrameLayout = layout(for: request)
    return layout.placed(
      try image(of: request.frame, in: layout).pixels(
        for: ImageRequest(frame: 0, size: layout.orientation.turned(request.size))))
  }

  private func image(of frame: Int, in layout: FrameLayout) throws -> StillImage {
    if let latest = state.withLock(\.latest), latest.frame == frame, latest.layout == layout { return latest.image }
    let image = StillImage(try bitmap(of: frame, in: layout))
    state.withLock { $0.latest = (frame, layout, image) }
    return image
  }

  private func bitmap(of frame: Int, in layout: FrameLayout) throws -> Bitmap {
    guard recording.hasRandomAccess else { return try withFeed(in: layout) { try $0.bitmap(of: frame) } }
    if let known = try withFeed(in: layout, { try $0.spool.bitmap(of: frame) }) { return known }
    let bitmap: Bitmap = try recording.decoder(of: [frame], in: layout)()
    try withFeed(in: layout) { try $0.spool.add(bitmap, as: frame) }
    return bitmap
  }

  private func withFeed<Value: Sendable>(in layout: FrameLayout, _ work: (FrameFeed) throws -> Value) rethrows -> Value
  {
    try state.withLock { state in
      let feed: FrameFeed =
        state.feeds[layout]
        ?? FrameFeed(of: recording, in: layout, spoolBudget: spoolBudget, spool: shelf?.take(in: layout))
      state.feeds[layout] = feed
      feed.expected = state.expected
      return try work(feed)
    }
  }
}
