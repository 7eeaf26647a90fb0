import ReelGraphics

/// A video layer as a layer around it sees it. Times are that outer layer's own.
package struct NestedVideo: Sendable {
  package let content: VideoContent

  /// Of its layer.
  package let size: Size

  /// From a sublayer of the outer one down to the video's, each without what it holds. Empty if the two are one.
  fileprivate var path: [Layer] = []

  /// Its layer's own time.
  package func time(at outer: Time) -> Time {
    path.reduce(outer) { time, layer in
      let own: Time = layer.ownTime(at: time)
      return layer.sublayerTime?(own) ?? own
    }
  }

  package func outerTime(of time: Time) -> Time { Self.time(time, above: path[...]) }

  /// How fast its layer's time runs.
  package var speed: Rational { path.reduce(1) { $0 * $1.timing.speed } }

  /// When it and all around it are there, in seconds; nil if never.
  package var presence: Range<Double>? {
    var span: Range<Double> = -.infinity..<(.infinity)
    for (index, layer) in path.enumerated() {
      let ends: [Double?] = [layer.presence?.entrance?.begin, layer.presence?.exit?.end].map {
        $0.map { Self.time($0, above: path[..<index]).value }
      }
      let start: Double = ends[0] ?? -.infinity
      span = span.clamped(to: start..<max(start, ends[1] ?? .infinity))
    }
    return span.isEmpty ? nil : span
  }

  /// From its layer's coordinates to the outer one's.
  package func transform(at outer: Time) -> Transform {
    var (time, total): (Time, Transform) = (outer, .identity)
    for layer in path {
      let (now, own): (Layer, Time) = layer.advanced(by: Timeline(of: layer), to: time)
      total = (now.sublayerView?.flattened ?? .identity).followed(by: now.matrix.flattened).followed(by: total)
      time = layer.sublayerTime?(own) ?? own
    }
    return total
  }

  private static func time(_ time: Time, above layers: ArraySlice<Layer>) -> Time {
    layers.reversed().reduce(time) { $1.timing.parentTime(of: $0) }
  }
}

extension Layer {
  /// Its own video and those below it, but for masks'.
  package var videos: [NestedVideo] {
    let below: [NestedVideo] = sublayers.flatMap { sublayer in
      sublayer.videos.map {
        NestedVideo(
          content: $0.content, size: $0.size, path: [sublayer.with { ($0.sublayers, $0.mask) = ([], nil) }] + $0.path)
      }
    }
    return ((content as? VideoContent).map { [NestedVideo(content: $0, size: size)] } ?? []) + below
  }
}
