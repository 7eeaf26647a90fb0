import ReelAssets
import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelKeys
import ReelRaster
import ReelScene

/// A scene's first recording, as the page's timeline shows it: in the file's seconds and pixels.
struct FootageTimeline: Sendable {
  struct Facts: Encodable {
    struct Edit: Encodable {
      let name: String
      let during: [Double]
    }

    /// Differs once the file does.
    let version: String
    let length: Double
    let size: [Double]
    let edits: [Edit]

    /// Each stretch that plays: its two ends in the scene's time, and then in the file's.
    let segments: [[Double]]
    let thumbnail: [Int]
  }

  private static let thumbnailHeight: Double = 88
  private static let thumbnailCount: Int = 24

  let footage: ShownFootage
  private let video: NestedVideo

  init?(of preset: Preset) {
    guard let footage = preset.footage.first(where: { $0.recording.times.starts.count > 1 }),
      let video = preset.scene.root.videos.first(where: { $0.content.image.source === footage.source })
    else { return nil }
    (self.footage, self.video) = (footage, video)
  }

  var facts: Facts {
    Facts(
      version: footage.version, length: footage.recording.times.seconds, size: footage.recording.size.numbers,
      edits: footage.edits.map {
        Facts.Edit(name: $0.name, during: [$0.range.lowerBound.value, $0.range.upperBound.value])
      },
      segments: video.content.map.segments.map { segment in
        [segment.begin, segment.begin + segment.duration].map {
          video.outerTime(of: video.content.timing.begin + $0).value
        }
          + [segment.fileTime.value, segment.fileEnd.value]
      }, thumbnail: [thumbnail.width, thumbnail.height])
  }

  private var thumbnail: PixelRect {
    let size: Size = footage.recording.size
    return Scene.canvas(size: size, scale: Self.thumbnailHeight / max(size.height, size.width / 4))
  }

  /// The three rows of the map from the scene's points to the file's pixels.
  func transform(at time: Time) -> [Double] {
    let picture: Rect = video.content.image.gravity.frame(for: footage.crop.size, in: Rect(size: video.size))
    let toScene: Transform = Transform(unitSquareTo: picture).followed(by: video.transform(at: time))
    let map: Transform = (toScene.inverse ?? .identity).followed(by: Transform(unitSquareTo: footage.crop))
    return [map.x, map.y, map.w].flatMap { [$0.x, $0.y, $0.constant] }.map { $0.clamped(to: -1e12...1e12) }
  }

  /// The straight RGBA of evenly spaced frames, one under the other.
  func filmstrip() throws -> [UInt8] {
    let (times, source): (FrameTimes, FootageSource) = (footage.recording.times, FootageSource(footage.recording))
    let frames: [Int] = (0..<Self.thumbnailCount).map {
      times.frame(at: times.length * Time(2 * $0 + 1, over: 2 * Self.thumbnailCount))
    }
    source.prepare(forSizesUpTo: thumbnail.rect.size)
    source.expect(Set(frames))
    defer { source.finishExpecting() }
    return try frames.flatMap { frame in
      let node: DisplayNode = .fill(
        .box(RoundedRect(thumbnail.rect)), with: .image(Image(source, frame: frame), in: thumbnail.rect))
      return try Compositor(canvas: thumbnail).picture(of: node).straightBytes
    }
  }
}
