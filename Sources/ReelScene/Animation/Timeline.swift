/// A layer's animations, with groups opened and missing ends filled in, ready to be sampled at any time.
struct Timeline: Sendable {
  /// A basic or keyframe animation inside its groups.
  private final class Track: Sendable {
    let property: LayerProperty
    let keyframes: Keyframes
    let isAdditive: Bool

    /// Outermost first; the last is the animation's own.
    let clocks: [Clock]

    init(property: LayerProperty, keyframes: Keyframes, isAdditive: Bool, clocks: [Clock]) {
      self.property = property
      self.keyframes = keyframes
      self.isAdditive = isAdditive
      self.clocks = clocks
    }

    func value(at parentTime: Time) -> AnimatedValue? {
      var time: Time = parentTime
      for (timing, easing) in clocks.dropLast() {
        guard let passed = timing.passTime(at: time) else { return nil }
        time =
          easing == .linear
          ? passed : timing.duration * Time(approximating: easing.progress(at: (passed / timing.duration).value))
      }
      let (timing, easing): Clock = clocks[clocks.count - 1]
      return timing.fraction(at: time).map { keyframes.value(at: easing.progress(at: $0)) }
    }
  }

  private typealias Clock = (timing: MediaTiming, easing: Easing)

  /// The tracks of one property, each with its place among all.
  private struct Lane {
    var tracks: [(track: Track, order: Int)] = []
    var spans: SpanIndex = SpanIndex()
  }

  private var lanes: [Lane] = []
  private var trackCount: Int = 0

  init(of layer: Layer) {
    for animation in layer.animations { add(animation, inside: [], to: layer) }
  }

  /// Later animations override earlier ones, so each property's search runs backwards, and stops at one that is not additive.
  func apply(to layer: inout Layer, at time: Time) {
    var active: [(track: Track, order: Int, value: AnimatedValue)] = []
    for lane in lanes {
      var limit: Int = lane.tracks.count
      while let index = lane.spans.lastIndex(holding: time.value, below: limit) {
        limit = index
        let (track, order): (Track, Int) = lane.tracks[index]
        guard let value = track.value(at: time) else { continue }
        if lanes.count == 1, active.isEmpty, !track.isAdditive { return track.property.write(&layer, value) }
        active.append((track, order, value))
        if !track.isAdditive { break }
      }
    }
    active.sort { $0.order < $1.order }
    for (track, _, value) in active {
      track.property.write(&layer, track.isAdditive ? track.property.read(layer).adding(value) : value)
    }
  }

  private mutating func add(_ animation: Animation, inside groups: [Clock], to layer: Layer) {
    let clocks: [Clock] = groups + [(animation.timing, animation.easing)]
    func append(_ property: LayerProperty, _ keyframes: Keyframes) {
      let index: Int = lanes.firstIndex { $0.tracks[0].track.property.keyPath == property.keyPath } ?? lanes.count
      if index == lanes.count { lanes.append(Lane()) }
      let track = Track(property: property, keyframes: keyframes, isAdditive: animation.isAdditive, clocks: clocks)
      lanes[index].tracks.append((track, trackCount))
      lanes[index].spans.append(clocks[0].timing.span)
      trackCount += 1
    }
    switch animation.effect {
    case .group(let children):
      for child in children { add(child, inside: clocks, to: layer) }
    case .keyframes(let property, let keyframes):
      append(property, keyframes)
    case .basic(let property, let from, let to, let by):
      func shown() -> AnimatedValue {
        var current: Layer = layer
        let begin: Time = groups.reversed().reduce(animation.timing.begin) { inner, group in
          group.timing.begin + inner / group.timing.speed
        }
        apply(to: &current, at: begin)
        let value: AnimatedValue = property.read(current)
        return animation.isAdditive ? value.adding(value, times: -1) : value
      }
      let start: AnimatedValue = from ?? by.flatMap { to?.adding($0, times: -1) } ?? shown()
      append(property, Keyframes([start, to ?? by.map { start.adding($0) } ?? shown()]))
    }
  }
}
