import ReelGraphics
import ReelSystem

/// A video, which ffmpeg decodes and scales in a child process.
package struct VideoFile: Recording {
  private static let facts: String =
    "stream=codec_name,pix_fmt,width,height,sample_aspect_ratio,time_base,r_frame_rate,duration_ts,color_primaries,"
    + "color_transfer:stream_side_data=rotation:stream_tags=alpha_mode"

  /// ffmpeg's names of the primaries that are far from sRGB's, with their numbers in ITU-T H.273. Phones tag
  /// recordings of an sRGB screen with the older television ones too.
  private static let widePrimaries: [String: Int] = ["bt2020": 9, "smpte432": 12]
  private static let highRangeTransfers: Set<String> = ["smpte2084", "arib-std-b67"]

  /// ffmpeg's own decoders of these leave out the alpha.
  private static let alphaDecoders: [String: String] = ["vp8": "libvpx", "vp9": "libvpx-vp9"]

  /// How the names of the pixel formats with alpha begin.
  private static let alphaFormats: [String] = ["yuva", "gbrap", "rgba", "bgra", "argb", "abgr", "ya", "ayuv", "pal8"]

  /// A mean over each pixel's area, with exact whites, and the same on every processor.
  private static let scaling: String = "area+accurate_rnd+full_chroma_int+bitexact"

  /// A frame far from any key frame can take this long to reach.
  private static let patience: Duration = .seconds(600)

  package let size: Size
  package let notes: [String]
  package let hasRandomAccess: Bool = false
  package let isNoisy: Bool = true
  private let path: String
  private let index: VideoIndex
  private let decoderName: String?
  private let hasAlpha: Bool
  private let colors: ColorConversion

  package init(path: String, library: AssetLibrary) throws {
    let probe = try MediaProbe(of: path, stream: "V:0", entries: Self.facts)
    guard let width = probe["width"].flatMap({ Int32($0) }), let height = probe["height"].flatMap({ Int32($0) }),
      width > 0, height > 0, !probe.packets.isEmpty
    else { throw AssetError("has no picture") }
    let aspect: Double = probe.ratio("sample_aspect_ratio").map { Double($0.top) / Double($0.bottom) } ?? 1
    let across: Double = max(1, (Double(width) * aspect).rounded())
    _ = try PictureHeader(width: Int(saturating: across), height: height)
    let isOnItsSide: Bool = (probe["rotation"].flatMap { Int32($0) } ?? 0).magnitude % 180 == 90
    size = isOnItsSide ? Size(Double(height), across) : Size(across, Double(height))
    self.path = path
    index = VideoIndex(probe)
    decoderName = probe["alpha_mode"] == "1" ? probe["codec_name"].flatMap { Self.alphaDecoders[$0] } : nil
    hasAlpha = decoderName != nil || Self.alphaFormats.contains { probe["pix_fmt"]?.hasPrefix($0) == true }
    let code: Int? = probe["color_primaries"].flatMap { Self.widePrimaries[$0] }
    colors = library.conversion(
      from: .described(code.flatMap { ColorSpace.Primaries.byCode[$0] } ?? .sRGB, .sRGB), layout: .rgba8)
    let isHighRange: Bool = Self.highRangeTransfers.contains(probe["color_transfer"] ?? "")
    notes = isHighRange ? ["is HDR, which is shown without tone mapping; export it as SDR first"] : []
  }

  package var times: FrameTimes { index.times }

  package func layout(for wanted: Size) -> FrameLayout {
    func side(_ wanted: Double, _ own: Double) -> Int { Int(wanted.rounded().clamped(to: 1...own)) }
    return FrameLayout(
      bounds: PixelRect(width: side(wanted.width, size.width), height: side(wanted.height, size.height)))
  }

  package func entryPoint(for frame: Int) -> Int { index.entryPoint(for: frame)?.frame ?? 0 }

  package func decoder(of frames: [Int], in layout: FrameLayout) throws -> FrameDecoder {
    let child: ChildProcess = try UnreadableInput.naming(path) {
      try FFmpeg.start(command(for: frames, bounds: layout.bounds), output: .data, patience: Self.patience)
    }
    // ffmpeg's scaler is much quicker at planes than at whole pixels: green, blue, red, and then any alpha.
    let planes = Plane<UInt8>(unfilled: PixelRect(width: layout.bounds.area, height: hasAlpha ? 4 : 3))
    return {
      try UnreadableInput.naming(path) {
        try FFmpeg.quoting {
          guard try !planes.elements.withUnsafeMutableBytes(child.read(into:)) else { return }
          try child.finish()
          throw AssetError("ends before its last frame")
        }
      }
      let bitmap = Bitmap(unfilled: layout.bounds)
      Self.interleave(planes, into: bitmap.elements)
      colors.convert(inPlace: bitmap.elements)
      return bitmap
    }
  }

  private static func interleave(_ planes: Plane<UInt8>, into pixels: Row<Pixel>) {
    let (green, blue, red): (Row<UInt8>, Row<UInt8>, Row<UInt8>) = (planes.row(0), planes.row(1), planes.row(2))
    for index in 0..<pixels.count {
      pixels[index] = Pixel(red: Int(red[index]), green: Int(green[index]), blue: Int(blue[index]))
    }
    guard planes.bounds.height > 3 else { return }
    let alpha: Row<UInt8> = planes.row(3)
    for index in 0..<pixels.count { pixels[index].bits &= Pixel.colorMask | UInt32(alpha[index]) &<< 24 }
  }

  /// Only the wanted frames are scaled and sent.
  ///
  /// Each frame is given the time n, where n wanted frames come before it. `fps=1` then passes the last frame of each
  /// second, which is the wanted one, and repeats a frame where the decoder has skipped one.
  private func command(for frames: [Int], bounds: PixelRect) -> [String] {
    let entry: VideoIndex.EntryPoint? = index.entryPoint(for: frames[0])
    // Times are counted in quarters, so that the end of the stream can lie inside the last second.
    let quarters: Int = 4
    let keys: [Int] = frames.map {
      index.hasReliableStamps ? quarters * index.stamps[$0] : $0 - (entry?.frame ?? 0) + 1
    }
    let count: String = entry.map { "if(ld(0),ld(0)+1,eq(PTS,\(quarters * index.stamps[$0.frame])))" } ?? "N+1"
    let filters: [String] = [
      "settb=intb/\(quarters)",
      "setpts='st(0,\(index.hasReliableStamps ? "PTS" : count));(\(Self.rank(among: keys[...]))+0.25)/TB'",
      "fps=1:start_time=0:round=down:eof_action=pass", "scale=\(bounds.width):\(bounds.height):flags=\(Self.scaling)",
    ]
    let seek: [String] =
      entry.map { ["-seek_timestamp", "1", "-noaccurate_seek", "-ss", "\(Int($0.seekTime * 1e6))us"] } ?? []
    let opening: [String] = ["ffmpeg", "-v", "error", "-xerror", "-nostdin", "-copyts", "-reinit_filter", "0"]
    let output: [String] = [
      "-map", "0:V:0", "-vf", filters.joined(separator: ","), "-pix_fmt", hasAlpha ? "gbrap" : "gbrp", "-f", "rawvideo",
      "pipe:1",
    ]
    return opening + seek + (decoderName.map { ["-c:v", $0] } ?? []) + FFmpeg.input(path) + output
  }

  /// An expression for how many of the keys are below variable 0, by bisection.
  private static func rank(among keys: ArraySlice<Int>) -> String {
    guard !keys.isEmpty else { return "\(keys.startIndex)" }
    let middle: Int = (keys.startIndex + keys.endIndex) / 2
    return "if(gt(ld(0),\(keys[middle])),\(rank(among: keys[(middle + 1)...])),\(rank(among: keys[..<middle])))"
  }
}
