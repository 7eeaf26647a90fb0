import ReelDescription
import ReelGraphics
import ReelInputs
import ReelRaster
import ReelScene
import ReelSchema
import ReelTemplates
import Testing

/// Every problem of a preset, and the preset itself if none is an error.
func attemptLoad(_ bytes: [UInt8], set: [String] = [], path: String = "p.yaml") -> (
  preset: Preset?, problems: [Diagnostic]
) {
  let (log, files) = (DiagnosticLog(), InputFiles())
  let preset = log.attempt {
    let overrides = try set.map { try Override(assignmentIn: Source(name: "<override>", text: $0), log: log) }
    return try Preset(
      Source(name: path, origin: .file(path), bytes: bytes), overrides: overrides, files: files, log: log)
  }
  return (preset, log.sorted)
}

func problems(_ text: String, set: [String] = []) -> [Diagnostic] { attemptLoad(Array(text.utf8), set: set).problems }

func load(_ text: String, set: [String] = []) throws -> Preset {
  let (preset, problems) = attemptLoad(Array(text.utf8), set: set)
  guard let preset else { throw problems.first { $0.severity == .error } ?? Diagnostic("no cause") }
  return preset
}

/// A preset of some layers, written as the inside of a bracketed list, on white.
func preset(_ layers: String, size: (Int, Int) = (100, 100), _ keys: String = "background: white") -> String {
  "size: [\(size.0), \(size.1)]\n\(keys)\nlayers: [\(layers)]\n"
}

func draw(_ layers: String, size: (Int, Int) = (100, 100), at time: Double = 0) throws -> Bitmap {
  try load(preset(layers, size: size)).picture(at: time)
}

extension Preset {
  func picture(at time: Double) -> Bitmap { picture(atExactly: Time(approximating: time)) }

  func picture(atExactly time: Time) -> Bitmap {
    do {
      return try Compositor(canvas: scene.canvas).picture(of: scene.displayList(at: time))
    } catch {
      Issue.record(error)
      return Bitmap(scene.canvas, filledWith: .clear)
    }
  }

  /// Every frame, with straight alpha.
  var pictures: [[Pixel]] {
    (0..<clock.frameCount).map { picture(atExactly: clock.time(of: $0)).pixels.map(\.straightened) }
  }
}

extension Plane where Element == Pixel {
  var pixels: [Pixel] { Array(elements) }

  /// How far from white a pixel is, from 0 to 1.
  func ink(_ x: Int, _ y: Int) -> Double { 1 - Double(self[x, y].green) / 255 }

  var totalInk: Double { pixels.reduce(0) { $0 + 1 - Double($1.green) / 255 } }

  var centerOfInk: Point {
    var sum = Point.zero
    for y in bounds.rows { for x in bounds.columns { sum = sum + Point(Double(x) + 0.5, Double(y) + 0.5) * ink(x, y) } }
    return sum * (1 / totalInk)
  }

  /// Left, top, right and bottom of the pixels that pass the test; by default, those more than half inked.
  func extent(where test: (Pixel) -> Bool = { $0.green < 128 }) -> [Int] {
    var found = PixelRect.empty
    for y in bounds.rows {
      for x in bounds.columns where test(self[x, y]) {
        found = found.union(PixelRect(columns: x..<x + 1, rows: y..<y + 1))
      }
    }
    return [found.minX, found.minY, found.maxX, found.maxY]
  }
}

/// The largest difference in any channel.
func worst(_ a: [Pixel], _ b: [Pixel]) -> Int {
  guard a.count == b.count else { return .max }
  guard a != b else { return 0 }
  return zip(a, b).reduce(0) {
    max(
      $0, abs($1.0.red - $1.1.red), abs($1.0.green - $1.1.green), abs($1.0.blue - $1.1.blue),
      abs($1.0.alpha - $1.1.alpha))
  }
}

func worst(_ a: Bitmap, _ b: Bitmap) -> Int { worst(a.pixels, b.pixels) }

func near(_ a: Double, _ b: Double, within tolerance: Double) -> Bool { abs(a - b) <= tolerance }

/// SplitMix64, so that a property test is the same on every run.
struct SeededRandom: RandomNumberGenerator {
  var state: UInt64

  init(_ seed: Int) {
    state = UInt64(seed)
  }

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let twice = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return twice ^ twice >> 31
  }

  mutating func number(_ range: ClosedRange<Double>) -> Double {
    (Double.random(in: range, using: &self) * 100).rounded() / 100
  }

  mutating func integer(_ range: Range<Int>) -> Int { Int.random(in: range, using: &self) }

  mutating func pick<Item>(_ items: [Item]) -> Item { items[integer(items.indices)] }

  mutating func chance(_ share: Double) -> Bool { number(0...1) < share }
}
