import ReelGraphics
import ReelSystem

/// A video, which ffmpeg decodes and scales in a child process.
package struct VideoFile: Recording {
  /// ffmpeg's names of the primaries that are far from sRGB's, with their numbers in ITU-T H.273. Phones tag
  /// recordings of an sRGB screen with the older television ones too.
  private static let widePrimaries: [String: Int] = ["bt2020": 9, "smpte432": 12]
  private static let hdrTransfers: [String?: ColorSpace.Transfer] = ["smpte2084": .pq, "arib-std-b67": .hlg]

  /// ffmpeg's own decoders of these leave out the alpha.
  private static let alphaDecoders: [String: String] = ["vp8": "libvpx", "vp9": "libvpx-vp9"]

  /// How the names of the pixel formats with alpha begin.
  private static let alphaFormats: [String] = ["yuva", "gbrap", "rgba", "bgra", "argb", "abgr", "ya", "ayuv", "pal8"]

  /// A decoder gives no picture for a packet that refers to lost ones, and no codec holds more than this many back.
  private static let maxMissingFrames: Int = 16

  /// A frame far from any key frame can take this long to reach.
  private static let patience: Duration = .seconds(600)

  package let hasRandomAccess: Bool = false
  package let isNoisy: Bool = true
  package let sound: Soundtrack?
  private let path: String
  private let index: VideoIndex
  private let geometry: VideoGeometry
  private let decoderName: String?
  private let hasAlpha: Bool
  private let colors: ColorConversion

  package init(path: String, library: AssetLibrary) throws {
    let probe = try MediaProbe(of: path)
    guard let track = probe.picture, let index = VideoIndex(probe) else { throw AssetError("has no picture") }
    self.path = path
    self.index = index
    geometry = try VideoGeometry(track, header: probe.header)
    sound = Soundtrack(of: path, probe, origin: index.origin)
    decoderName = track["alpha_mode"] == "1" ? track["codec_name"].flatMap { Self.alphaDecoders[$0] } : nil
    hasAlpha = decoderName != nil || Self.alphaFormats.contains { track["pix_fmt"]?.hasPrefix($0) == true }
    let hdr: ColorSpace.Transfer? = Self.hdrTransfers[track["color_transfer"]]
    let code: Int? = track["color_primaries"].flatMap { Self.widePrimaries[$0] }
    colors = library.conversion(
      from: .described(code.flatMap { ColorSpace.Primaries.byCode[$0] } ?? .sRGB, hdr ?? .sRGB),
      layout: hdr == nil ? .rgba8 : .rgba16)
  }

  package var size: Size { geometry.size }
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
    let bytesPerPixel: Int = isDeep ? colors.layout.bytesPerPixel : hasAlpha ? 4 : 3
    let samples = Plane<UInt8>(unfilled: PixelRect(width: layout.bounds.area, height: bytesPerPixel))
    var (latest, framesLeft): (Bitmap?, Int) = (nil, frames.count)
    return {
      defer { framesLeft -= 1 }
      return try UnreadableInput.naming(path) {
        try FFmpeg.explaining {
          if try samples.elements.withUnsafeMutableBytes(child.read(into:)) {
            latest = bitmap(of: samples, bounds: layout.bounds)
          } else {
            try child.finish()
            if framesLeft > Self.maxMissingFrames { latest = nil }
          }
          guard let latest else { throw AssetError("ends before its last frame") }
          return latest
        }
      }
    }
  }

  /// HDR keeps its depth until it is tone mapped.
  private var isDeep: Bool { colors.layout == .rgba16 }

  private func bitmap(of samples: Plane<UInt8>, bounds: PixelRect) -> Bitmap {
    let bitmap = Bitmap(unfilled: bounds)
    if isDeep {
      samples.elements.withUnsafeMutableBytes { colors.convert(UnsafeRawBufferPointer($0), into: bitmap.elements) }
    } else {
      Self.interleave(samples, into: bitmap.elements)
      colors.convert(inPlace: bitmap.elements)
    }
    bitmap.isKnownOpaque = !hasAlpha
    return bitmap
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
    let planes: String = (hasAlpha ? "gbrap" : "gbrp") + (isDeep ? "16le" : "")
    let filters: [String] =
      [
        "settb=intb/\(quarters)",
        "setpts='st(0,\(index.hasReliableStamps ? "PTS" : count));(\(Self.rank(among: keys[...]))+0.25)/TB'",
        "fps=1:start_time=0:round=down:eof_action=pass",
      ] + geometry.filters(for: bounds, pixelFormat: planes)
    let seek: [String] =
      entry.map { ["-seek_timestamp", "1", "-noaccurate_seek", "-ss", "\(Int($0.seekTime * 1e6))us"] } ?? []
    let opening: [String] = [
      "ffmpeg", "-v", "error", "-xerror", "-nostdin", "-copyts", "-reinit_filter", "0", "-noautorotate",
    ]
    let output: [String] = [
      "-map", "0:V:0", "-vf", filters.joined(separator: ","), "-fps_mode", "passthrough", "-pix_fmt",
      isDeep ? "rgba64be" : planes, "-f", "rawvideo",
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
