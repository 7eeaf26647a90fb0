import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelRaster
import ReelScene
import ReelSchema
import ReelSystem
import RetroReel
import Synchronization

/// A scene that stays loaded, with the compositor that draws it.
final class LoadedScene: Sendable {
  /// One page's requests for frames are numbered, and a later one takes the place of those before.
  struct Turn {
    let client: String
    let number: Double
  }

  /// Of the session's version that it was loaded for.
  let number: Int
  let reel: Reel
  private let clock: FrameClock
  let timeline: FootageTimeline?
  private let outline: LayerOutline
  private let compositor: Mutex<Compositor?> = Mutex(nil)
  private let latest: Mutex<Turn> = Mutex(Turn(client: "", number: 0))

  /// Until it is played, each frame of a video is sought by itself, which is quicker for one.
  private let footage: Mutex<[any StreamedSource]?> = Mutex(nil)

  init(_ reel: Reel, clock: FrameClock, number: Int) {
    self.clock = clock
    self.reel = reel
    timeline = FootageTimeline(of: reel.preset)
    self.number = number
    outline = LayerOutline(of: reel.preset.scene.root)
  }

  deinit { footage.withLock { $0?.forEach { $0.finishExpecting() } } }

  var facts: PageState.Facts {
    PageState.Facts(reel, clock: clock, number: number, rows: outline.rows, footage: timeline?.facts)
  }

  /// The straight RGBA of what differs from the picture at `previous`, or of all. Its place is in a header.
  func patch(to time: Time, from previous: Time?, turn: Turn, isPlaying: Bool) throws -> HTTPResponse {
    latest.withLock { if $0.client != turn.client || $0.number < turn.number { $0 = turn } }
    @Sendable func isAbandoned() -> Bool { latest.withLock { $0.client == turn.client && $0.number > turn.number } }
    if isPlaying { footage.withLock { $0 = $0 ?? reel.preset.announceFootage() } }
    let scene: Scene = reel.preset.scene
    let patch: Bitmap? = try compositor.withLock { kept in
      guard !isAbandoned() else { return nil }
      // One that has been interrupted, or has failed, is of no more use.
      let own: Compositor = kept.take() ?? Compositor(canvas: scene.canvas)
      own.skip(to: previous.map(scene.displayList))
      let patch: Bitmap = try own.patch(to: scene.displayList(at: time), isAbandoned: isAbandoned)
      guard !isAbandoned() else { return nil }
      kept = own
      return patch
    }
    guard let patch else { return HTTPResponse(status: 204) }
    let place: [Int] = [number, patch.bounds.minX, patch.bounds.minY, patch.bounds.width, patch.bounds.height]
    return HTTPResponse(
      type: "application/octet-stream", body: patch.straightBytes,
      headers: ["X-Patch": place.map(String.init).joined(separator: " ")])
  }

  func layers(at time: Time, selected: Int?) -> PageState.Layers {
    PageState.Layers(outline.samples(at: time), scene: number, selected: selected)
  }
}
