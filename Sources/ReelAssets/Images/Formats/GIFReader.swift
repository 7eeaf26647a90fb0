import CGIF
import ReelGraphics

/// giflib's reader of a file's blocks.
final class GIFReader {
  struct Image {
    let area: PixelRect
    let isInterlaced: Bool
    let control: GraphicsControlBlock
  }

  /// An index is one byte. Those beyond the color map show nothing.
  private static let indexCount: Int = 256

  /// The application block that the ICC's specification gives a profile.
  private static let profileName: [UInt8] = Array("ICCRGBG1012".utf8)

  private(set) var profile: [UInt8]?
  private var rest: ArraySlice<UInt8>
  private var file: UnsafeMutablePointer<GifFileType>?

  init(_ bytes: [UInt8]) throws(AssetError) {
    rest = ArraySlice(bytes)
    let read: InputFunc = { file, buffer, count in
      guard let context = file?.pointee.UserData else { return 0 }
      let reader: GIFReader = Unmanaged.fromOpaque(context).takeUnretainedValue()
      let taken: Int = UnsafeMutableBufferPointer(start: buffer, count: Int(count)).update(
        fromContentsOf: reader.rest.prefix(Int(count)))
      reader.rest = reader.rest.dropFirst(taken)
      return Int32(taken)
    }
    file = DGifOpen(Unmanaged.passUnretained(self).toOpaque(), read, nil)
    try check(file == nil ? GIF_ERROR : GIF_OK)
  }

  deinit { DGifCloseFile(file, nil) }

  var screen: PixelRect { PixelRect(width: Int(file?.pointee.SWidth ?? 0), height: Int(file?.pointee.SHeight ?? 0)) }

  /// Reads up to the pixels of the next image, which must then be read or skipped.
  func nextImage() throws(AssetError) -> Image? {
    var control = GraphicsControlBlock()
    control.TransparentColor = NO_TRANSPARENT_COLOR
    var record: GifRecordType = EXTENSION_RECORD_TYPE
    // A file may lack its closing byte.
    while record == EXTENSION_RECORD_TYPE, !rest.isEmpty {
      try check(DGifGetRecordType(file, &record))
      if record == EXTENSION_RECORD_TYPE { try readExtension(into: &control) }
    }
    guard record == IMAGE_DESC_RECORD_TYPE, let file else { return nil }
    try check(DGifGetImageHeader(file))
    let image: GifImageDesc = file.pointee.Image
    let area = PixelRect(
      columns: Int(image.Left)..<Int(image.Left + image.Width), rows: Int(image.Top)..<Int(image.Top + image.Height))
    return Image(area: area, isInterlaced: image.Interlace, control: control)
  }

  /// Those of the current image, for every index.
  func colors(transparentIndex: Int) throws(AssetError) -> [Pixel] {
    guard let map = (file?.pointee.Image.ColorMap ?? file?.pointee.SColorMap)?.pointee else {
      throw AssetError("is a broken GIF: it has no colors")
    }
    return (0..<Self.indexCount).map { index in
      guard index < map.ColorCount, index != transparentIndex else { return .clear }
      let color: GifColorType = map.Colors[index]
      return Pixel(red: Int(color.Red), green: Int(color.Green), blue: Int(color.Blue))
    }
  }

  func readRow(into indices: inout [UInt8]) throws(AssetError) {
    try check(DGifGetLine(file, &indices, Int32(indices.count)))
  }

  func skipPixels() throws(AssetError) {
    var block: UnsafeMutablePointer<GifByteType>? = nil
    repeat { try check(DGifGetCodeNext(file, &block)) } while block != nil
  }

  private func readExtension(into control: inout GraphicsControlBlock) throws(AssetError) {
    var code: Int32 = 0
    var block: UnsafeMutablePointer<GifByteType>? = nil
    var content: [UInt8] = []
    try check(DGifGetExtension(file, &code, &block))
    while let filled = block {
      content += UnsafeBufferPointer(start: filled + 1, count: Int(filled[0]))
      try check(DGifGetExtensionNext(file, &block))
    }
    if code == GRAPHICS_EXT_FUNC_CODE { DGifExtensionToGCB(content.count, content, &control) }
    if code == APPLICATION_EXT_FUNC_CODE, content.starts(with: Self.profileName) {
      profile = Array(content.dropFirst(Self.profileName.count))
    }
  }

  private func check(_ status: Int32) throws(AssetError) {
    guard status == GIF_ERROR else { return }
    let cause: String? = rest.isEmpty ? nil : GifErrorString(file?.pointee.Error ?? 0).map { String(cString: $0) }
    throw AssetError("is a broken GIF: \(cause ?? "it ends early")")
  }
}
