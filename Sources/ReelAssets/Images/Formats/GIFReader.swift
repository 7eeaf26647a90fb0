import CGIF
import ReelGraphics

/// giflib's reader of a file's blocks.
final class GIFReader {
  struct Image {
    let area: PixelRect
    let isInterlaced: Bool
    let control: reel_gif_control
  }

  /// An index is one byte. Those beyond the color map show nothing.
  private static let indexCount: Int = 256

  /// The application block that the ICC's specification gives a profile.
  private static let profileName: [UInt8] = Array("ICCRGBG1012".utf8)

  /// How the application blocks begin that count the plays after the first, with 0 for ever.
  private static let loopOpenings: [[UInt8]] = ["NETSCAPE2.0", "ANIMEXTS1.0"].map { Array($0.utf8) + [1] }

  private(set) var plays: Plays = .times(1)
  private(set) var profile: [UInt8]?
  private var rest: ArraySlice<UInt8>
  private var file: OpaquePointer?

  init(_ bytes: [UInt8]) throws(AssetError) {
    rest = ArraySlice(bytes)
    let read: reel_gif_transfer = { context, buffer, count in
      guard let context else { return 0 }
      let reader: GIFReader = Unmanaged.fromOpaque(context).takeUnretainedValue()
      let taken: Int = UnsafeMutableBufferPointer(start: buffer, count: Int(count)).update(
        fromContentsOf: reader.rest.prefix(Int(count)))
      reader.rest = reader.rest.dropFirst(taken)
      return Int32(taken)
    }
    file = reel_gif_open_reading(read, Unmanaged.passUnretained(self).toOpaque())
    try check(file != nil)
  }

  deinit { reel_gif_close(file) }

  var screen: PixelRect { PixelRect(reel_gif_screen(file)) }

  /// Reads up to the pixels of the next image, which must then be read or skipped.
  func nextImage() throws(AssetError) -> Image? {
    var control = reel_gif_control(disposal: reel_gif_keep, delay: 0, transparent_index: -1)
    var record: reel_gif_record = reel_gif_extension
    // A file may lack its closing byte.
    while record == reel_gif_extension, !rest.isEmpty {
      try check(reel_gif_read_record(file, &record))
      if record == reel_gif_extension { try readExtension(into: &control) }
    }
    guard record == reel_gif_image else { return nil }
    var area = reel_gif_area()
    try check(reel_gif_read_image(file, &area))
    return Image(area: PixelRect(area), isInterlaced: area.is_interlaced, control: control)
  }

  /// Those of the current image, for every index.
  func colors(transparentIndex: Int) throws(AssetError) -> [Pixel] {
    var count: Int32 = 0
    guard let colors = reel_gif_colors(file, &count) else { throw AssetError("is a broken GIF: it has no colors") }
    return (0..<Self.indexCount).map { index in
      guard index < count, index != transparentIndex else { return .clear }
      return Pixel(red: Int(colors[index].red), green: Int(colors[index].green), blue: Int(colors[index].blue))
    }
  }

  func readRow(into indices: inout [UInt8]) throws(AssetError) {
    try check(reel_gif_read_row(file, &indices, Int32(indices.count)))
  }

  func skipPixels() throws(AssetError) { try check(reel_gif_skip_pixels(file)) }

  private func readExtension(into control: inout reel_gif_control) throws(AssetError) {
    var label: Int32 = 0
    var block: UnsafeMutablePointer<UInt8>? = nil
    var content: [UInt8] = []
    try check(reel_gif_read_extension(file, &label, &block))
    while let filled = block {
      content += UnsafeBufferPointer(start: filled + 1, count: Int(filled[0]))
      try check(reel_gif_read_sub_block(file, &block))
    }
    if label == reel_gif_control_label { reel_gif_parse_control(content, content.count, &control) }
    guard label == reel_gif_application_label else { return }
    if content.starts(with: Self.profileName) { profile = Array(content.dropFirst(Self.profileName.count)) }
    if let opening = Self.loopOpenings.first(where: { content.starts(with: $0) }) {
      let repeats: Int = content[...].number(at: opening.count, size: 2, isBigEndian: false)
      plays = repeats == 0 ? .forever : .times(repeats + 1)
    }
  }

  private func check(_ succeeded: Bool) throws(AssetError) {
    guard !succeeded else { return }
    let cause: String? = rest.isEmpty ? nil : reel_gif_error(file).map { String(cString: $0) }
    throw AssetError("is a broken GIF: \(cause ?? "it ends early")")
  }
}

extension PixelRect {
  fileprivate init(_ area: reel_gif_area) {
    self.init(columns: Int(area.left)..<Int(area.left + area.width), rows: Int(area.top)..<Int(area.top + area.height))
  }
}
