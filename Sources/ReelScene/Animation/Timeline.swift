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

  private var tracks: [Track] = []
  private var propertyNames: Set<String> = []

  init(of layer: Layer) {
    for animation in layer.animations { add(animation, inside: [], to: layer) }
  }

  /// Later animations override earlier ones, so the search runs backwards and stops once every property is decided.
  func apply(to layer: inout Layer, at time: Time) {
    var active: [(track: Track, value: AnimatedValue)] = []
    var decided: [String] = []
    for track in tracks.reversed() {
      guard !decided.contains(track.property.name), let value = track.value(at: time) else { continue }
      active.append((track, value))
      if !track.isAdditive { decided.append(track.property.name) }
      if decided.count == propertyNames.count { break }
    }
    for (track, value) in active.reversed() {
      track.property.write(&layer, track.isAdditive ? track.property.read(layer).adding(value) : value)
    }
  }

  private mutating func add(_ animation: Animation, inside groups: [Clock], to layer: Layer) {
    let clocks: [Clock] = groups + [(animation.timing, animation.easing)]
    func append(_ property: LayerProperty, _ keyframes: Keyframes) {
      tracks.append(Track(property: property, keyframes: keyframes, isAdditive: animation.isAdditive, clocks: clocks))
      propertyNames.insert(property.name)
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
