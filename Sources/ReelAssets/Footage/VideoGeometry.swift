import ReelGraphics

/// How a video's stored frames become upright pictures in square pixels.
struct VideoGeometry: Sendable {
  /// A mean over each pixel's area, with exact whites, and the same on every processor.
  private static let scaling: String = "area+accurate_rnd+full_chroma_int+bitexact"

  let size: Size

  /// The part of a stored frame that is shown.
  private let aperture: PixelRect

  /// False where ffmpeg crops by itself, or nothing is to be cropped.
  private let needsCrop: Bool
  private let isTransposed: Bool

  /// The filters that turn and mirror it.
  private let turns: [String]

  init(_ track: MediaProbe.Track, header: ContainerHeader) throws {
    guard let width = track.integer("width"), let height = track.integer("height"), width > 0, height > 0 else {
      throw AssetError("has no picture")
    }
    func span(_ side: Int, _ before: String, _ after: String) -> Range<Int> {
      let first: Int = (track.integer(before) ?? 0).clamped(to: 0...side - 1)
      return first..<(side - (track.integer(after) ?? 0)).clamped(to: first + 1...side)
    }
    let cropped = PixelRect(
      columns: span(width, "crop_left", "crop_right"), rows: span(height, "crop_top", "crop_bottom"))
    aperture = (track["crop_left"] == nil ? header.cleanAperture(of: cropped) : nil) ?? cropped
    needsCrop = aperture != cropped

    // The display matrix has a row on each line. It takes (x, y) to (ax + cy, bx + dy).
    let numbers: [Int] = (track["displaymatrix"] ?? "").split { " \\".contains($0) }.compactMap { Int32($0) }.map(
      Int.init)
    let (a, b, c, d): (Int, Int, Int, Int) =
      numbers.count == 9 ? (numbers[0], numbers[1], numbers[3], numbers[4]) : (1, 0, 0, 1)
    isTransposed = abs(b) > abs(a)
    turns =
      (isTransposed ? ["transpose=cclock_flip"] : []) + ((isTransposed ? c : a) < 0 ? ["hflip"] : [])
      + ((isTransposed ? b : d) < 0 ? ["vflip"] : [])

    let pixelShape: Double = track.ratio("sample_aspect_ratio").map { Double($0.top) / Double($0.bottom) } ?? 1
    let across: Double = max(1, (Double(aperture.width) * pixelShape).rounded())
    _ = try PictureHeader(width: Int(saturating: across), height: aperture.height)
    size = isTransposed ? Size(Double(aperture.height), across) : Size(across, Double(aperture.height))
  }

  /// The filters that give upright frames of these bounds. Where a recording changes its shape, as when a phone is
  /// turned, the frames are fitted inside the bounds.
  func filters(for bounds: PixelRect, pixelFormat: String) -> [String] {
    let (width, height): (Int, Int) = isTransposed ? (bounds.height, bounds.width) : (bounds.width, bounds.height)
    let widening: String = "(iw*\(aperture.height))/(ih*\(aperture.width))"
    // A crop of subsampled colour may be a pixel short, which is no change of shape.
    func side(_ full: Int, share: String) -> String { "'if(lt(\(share),0.98),max(1,round(\(full)*\(share))),\(full))'" }
    let crop: String = "crop=\(aperture.width):\(aperture.height):\(aperture.minX):\(aperture.minY)"
    return (needsCrop ? [crop] : []) + [
      "scale=\(side(width, share: widening)):\(side(height, share: "1/(\(widening))")):eval=frame:flags=\(Self.scaling)",
      "format=\(pixelFormat)", "pad=\(width):\(height):(ow-iw)/2:(oh-ih)/2:black@0:eval=frame",
    ] + turns
  }
}
