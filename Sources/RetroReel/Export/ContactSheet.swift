import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelInputs
import ReelScene
import ReelSchema

/// Evenly spaced frames on one picture, each over its time. The first has rulers in the scene's coordinates.
struct ContactSheet {
  private static let frameCounts: ClosedRange<Int> = 12...30
  private static let framesPerSecond: Double = 1.5
  private static let longestSide: Double = 2000

  /// A smaller scene is enlarged to this, so that its rulers can be read.
  private static let minCellSide: Double = 240

  /// The room for the rulers, between cells, and for a label, in pixels.
  private static let margin: Point = Point(46, 30)
  private static let gap: Point = Point(16, 34)
  private static let minTickDistance: Double = 44

  private let preset: Preset
  private let times: [Time]
  private let columns: Int
  private let scene: Scene

  /// The clock whose frames it shows, of the stretch that `clock` plays.
  static func clock(over clock: FrameClock) -> FrameClock {
    let count: Int = Int(saturating: (clock.duration.value * framesPerSecond).rounded()).clamped(to: frameCounts)
    return FrameClock(
      rate: clock.duration > 0 ? FrameRate(Time(count) / clock.duration) : clock.rate, start: clock.start,
      duration: clock.duration)
  }

  init(of preset: Preset, at times: [Time]) {
    let size: Size = preset.settings.size
    func scale(columns: Int) -> Double {
      let rows = Double((times.count + columns - 1) / columns)
      let across: Double = (Self.longestSide - Self.margin.x) / Double(columns) - Self.gap.x - 1
      return min(across / size.width, ((Self.longestSide - Self.margin.y) / rows - Self.gap.y - 1) / size.height)
    }
    self.preset = preset
    self.times = times
    columns = (1...times.count).max { scale(columns: $0) < scale(columns: $1) } ?? 1
    let wanted: Double = max(preset.settings.scale, Self.minCellSide / max(size.width, size.height))
    scene = Scene(
      root: preset.scene.root, scale: min(wanted, scale(columns: columns)), background: preset.settings.background)
  }

  func pngFile() throws -> [UInt8] {
    let corner: Point = cell(columns - 1).origin
    let description: Reel.Description = Reel.Description(
      width: corner.x + cell(0).width + Self.gap.x, height: cell(times.count - 1).maxY + Self.gap.y,
      layers: labels + rulers
    ).with { $0.background = "#26262B" }
    let sheet: Bitmap = try Reel(description).preset.scene.picture(at: 0)
    for (index, time) in times.enumerated() {
      let (frame, place): (Bitmap, PixelRect) = (try scene.picture(at: time), PixelRect(enclosing: cell(index)))
      for y in frame.bounds.rows {
        let (source, target): (Row<Pixel>, Row<Pixel>) = (frame.row(y), sheet.row(place.minY + y, place.columns))
        for x in source.indices { target[x] = source[x].over(Pixel(Color.white)) }
      }
    }
    return try sheet.pngFile()
  }

  private func cell(_ index: Int) -> Rect {
    let size: Size = scene.canvas.rect.size
    let offset = Point(
      Double(index % columns) * (size.width + Self.gap.x), Double(index / columns) * (size.height + Self.gap.y))
    return Rect(origin: Self.margin + offset, size: size)
  }

  private var labels: [Reel.Layer] {
    times.indices.map {
      Self.text(
        "\(((times[$0].value * 100).rounded() / 100).plain) s", at: Point(cell($0).center.x, cell($0).maxY + 15),
        size: 15, .center)
    }
  }

  /// Their ticks are 1, 2 or 5 times a power of ten apart.
  private var rulers: [Reel.Layer] {
    let (size, first): (Size, Rect) = (preset.settings.size, cell(0))
    let scale: Double = first.width / size.width
    let steps: [Double] = (-4...7).flatMap { power in [1, 2, 5].map { $0 * (Double("1e\(power)") ?? 1) } }
    let step: Double = steps.first { $0 * scale >= Self.minTickDistance } ?? size.width
    func tick(_ rect: Rect) -> Reel.Layer {
      Reel.Layer(
        frame: Reel.Frame(rect), backgroundColor: .white)
    }
    let across: [Reel.Layer] = stride(from: 0, through: size.width, by: step).flatMap { value in
      let x: Double = first.minX + (value * scale).rounded()
      return [
        tick(Rect(x: x, y: first.minY - 7, width: 1, height: 7)),
        Self.text(value.plain, at: Point(x, first.minY - 17), size: 12, .center),
      ]
    }
    return across
      + stride(from: 0, through: size.height, by: step).flatMap { value in
        let y: Double = first.minY + (value * scale).rounded()
        return [
          tick(Rect(x: first.minX - 7, y: y, width: 7, height: 1)),
          Self.text(value.plain, at: Point(first.minX - 10, y), size: 12, .right),
        ]
      }
  }

  private static func text(_ words: String, at point: Point, size: Double, _ alignment: Reel.Text.Alignment)
    -> Reel.Layer
  {
    let text: Reel.Text = Reel.Text(words, fontSize: size, foregroundColor: .white).with {
      ($0.alignment, $0.verticalAlignment) = (alignment, .center)
    }
    return Reel.Layer(text, frame: Reel.Frame(x: point.x, y: point.y, width: 0, height: 0))
  }
}
