import ReelGraphics
import ReelScene

/// What SVG cannot show, with the layer that has it.
package struct VectorLimit: Error, CustomStringConvertible {
  let feature: String
  var layer: String?

  package var description: String {
    "SVG cannot show \(feature)\(layer.map { ", as in \($0)" } ?? ""); export it as WebP"
  }
}

/// Turns a scene's motion into elements. Its extensions take layers, nodes, shapes, paints and effects in turn.
final class Converter {
  /// In samples of one node. It takes about a minute, and the file is then far larger than a video.
  private static let maxWork: Int = 40_000_000

  var animator: Animator
  var definitions: Definitions = Definitions()
  var pictures: Pictures = Pictures()

  /// Of the text layers, in order.
  var words: [String] = []

  /// How many elements so far have a blend mode, and whether a clip keeps one from what lies under it.
  var blendCount: Int = 0
  var clipsBlending: Bool = false
  private var work: Int = 0

  init(_ clock: SampleClock) {
    animator = Animator(clock)
  }

  func spend(_ samples: Int) throws {
    try Task.checkCancellation()
    work += samples
    guard work <= Self.maxWork else { throw VectorLimit(feature: "so much motion") }
  }

  /// One set of elements for each value that `key` takes, shown while it has that.
  func alternatives<Value, Key: Hashable>(
    in series: Series<Value>, by key: (Value) -> Key, convert: (Key, Series<Value>) throws -> [Element]
  ) throws -> [Element] {
    let keys: Series<Key> = series.map(key)
    let distinct: [Key] = keys.distinctValues
    let numbers: [Key: Int] = Dictionary(uniqueKeysWithValues: zip(distinct, 0...))
    let choices: Series<Int> = keys.map { numbers[$0] }
    return try distinct.enumerated().flatMap { number, key in
      try spend(series.samples.count)
      return try convert(key, series.combined(with: choices) { $1 == number ? $0 : nil })
        .under(animator.display(while: choices.map { $0 == number }))
    }
  }
}
