import ReelGraphics
import ReelSystem

/// A sprite sheet's description, in TexturePacker's hash layout.
struct Atlas: Encodable {
  private struct Sprite: Encodable {
    let frame: [String: Int]
    let rotated: Bool = false
    let trimmed: Bool = false
    let spriteSourceSize: [String: Int]
    let sourceSize: [String: Int]

    /// In milliseconds.
    let duration: Int
  }

  private struct Meta: Encodable {
    let app: String = "retroreel"
    let format: String = "RGBA8888"
    let image: String
    let size: [String: Int]
    let scale: String
  }

  /// As in the names of a PNG sequence.
  private static let leastDigits: Int = 4

  private let frames: [String: Sprite]
  private let animations: [String: [String]]
  private let meta: Meta

  init(_ clip: Clip, layout: SheetLayout, imageName: String) {
    func size(_ area: PixelRect) -> [String: Int] { ["w": area.width, "h": area.height] }
    func box(_ area: PixelRect) -> [String: Int] {
      ["x": area.minX, "y": area.minY, "w": area.width, "h": area.height]
    }
    let stem: String = FilePath.stemAndExtension(of: imageName).stem
    // With equal lengths, the names sort in the frames' order, which some engines rely on.
    let digits: Int = max(Self.leastDigits, String(clip.frames.upperBound - 1).count)
    let names: [String] = clip.frames.map { "\(stem)_\($0.digits(atLeast: digits))" }
    func start(of frame: Int) -> Int { clip.rate.tick(ofFrame: frame, ticksPerSecond: FrameRate.millisecondsPerSecond) }
    let sprites: [Sprite] = names.indices.map { index in
      Sprite(
        frame: box(layout.area(of: index)), spriteSourceSize: box(clip.canvas), sourceSize: size(clip.canvas),
        duration: start(of: index + 1) - start(of: index))
    }
    frames = Dictionary(uniqueKeysWithValues: zip(names, sprites))
    animations = [stem: names]
    meta = Meta(
      image: imageName, size: size(layout.bounds),
      scale: Int(exactly: clip.scale).map(String.init) ?? String(clip.scale))
  }
}
