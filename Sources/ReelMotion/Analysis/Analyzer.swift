import ReelGraphics
import ReelScene

/// Finds a scene's motion. Its extensions take layers, nodes and fills in turn.
final class Analyzer {
  /// In samples of one node. It takes about a minute, and the file is then far larger than a video.
  private static let maxWork: Int = 40_000_000

  let clock: SampleClock
  let hasBlendModes: Bool
  var origin: Motion.Origin = Motion.Origin()
  var pictures: Pictures = Pictures()
  var chapters: [SceneMotion.Chapter] = []
  var words: [String] = []

  /// How many parts so far have a blend mode, and whether a clip keeps one from what lies under it.
  var blendCount: Int = 0
  var clipsBlending: Bool = false
  private var work: Int = 0

  init(_ clock: SampleClock, hasBlendModes: Bool) {
    self.clock = clock
    self.hasBlendModes = hasBlendModes
  }

  func spend(_ samples: Int) throws {
    try Task.checkCancellation()
    work += samples
    guard work <= Self.maxWork else { throw VectorLimit(feature: "so much motion") }
  }

  /// What `convert` makes of each value that `key` takes: of the series while it has that, and of when that is.
  func alternatives<Value, Key: Hashable, Result>(
    in series: Series<Value>, by key: (Value) -> Key, convert: (Key, Series<Value>, Series<Bool>) throws -> [Result]
  ) throws -> [Result] {
    let keys: Series<Key> = series.map(key)
    let distinct: [Key] = keys.distinctValues
    let numbers: [Key: Int] = Dictionary(uniqueKeysWithValues: zip(distinct, 0...))
    let choices: Series<Int> = keys.map { numbers[$0] }
    return try distinct.enumerated().flatMap { number, key in
      try spend(series.count)
      return try convert(key, series.combined(with: choices) { $1 == number ? $0 : nil }, choices.map { $0 == number })
    }
  }

  /// The parts inside one of that kind, unless it would do nothing. By default it covers what they do.
  func wrap(_ parts: [Motion], in kind: Motion.Kind, covering bounds: Rect? = nil, _ precision: Precision) -> [Motion] {
    let isIdle: Bool =
      switch kind {
      case .shown(let isShown): !isShown.values.contains(false)
      case .faded(let opacities): opacities.values.allSatisfy { $0 >= 1 }
      case .placed(let transforms, _): transforms.values.allSatisfy { $0 == .identity }
      default: false
      }
    guard !isIdle, !parts.isEmpty else { return parts }
    return [Motion(kind, parts: parts, bounds: bounds ?? parts.bounds, precision: precision, origin: origin)]
  }

  func place(
    _ parts: [Motion], by transforms: Series<Transform>, about pivots: Series<Point> = Series(constant: .zero),
    _ precision: Precision
  ) -> [Motion] {
    let (transforms, pivots): (Series<Transform>, Series<Point>) = (transforms.condensed, pivots.condensed)
    return wrap(
      parts, in: .placed(transforms, pivots: pivots), covering: transforms.bounds(of: parts.bounds), precision)
  }
}
