import CGIF
import ReelGraphics

/// giflib's decoder, which is taken no further than the start of the second image.
final class GIFReader {
  /// An index is one byte. Those beyond the color map show nothing.
  private static let indexCount: Int = 256

  /// The order in which an image's rows are stored, by appendix E of GIF89a.
  private static let interlacedPasses: [(firstRow: Int, step: Int)] = [(0, 8), (4, 8), (2, 4), (1, 2)]
  private static let sequentialPasses: [(firstRow: Int, step: Int)] = [(0, 1)]

  private var rest: ArraySlice<UInt8>
  private var file: UnsafeMutablePointer<GifFileType>?
  private var transparentIndex: Int32 = NO_TRANSPARENT_COLOR

  init(_ bytes: [UInt8]) {
    rest = ArraySlice(bytes)
  }

  deinit { DGifCloseFile(file, nil) }

  func firstFrame() throws(AssetError) -> ImageFile {
    let read: InputFunc = { file, buffer, count in
      guard let context = file?.pointee.UserData else { return 0 }
      let reader: GIFReader = Unmanaged.fromOpaque(context).takeUnretainedValue()
      let taken: Int = UnsafeMutableBufferPointer(start: buffer, count: Int(count)).update(
        fromContentsOf: reader.rest.prefix(Int(count)))
      reader.rest = reader.rest.dropFirst(taken)
      return Int32(taken)
    }
    file = DGifOpen(Unmanaged.passUnretained(self).toOpaque(), read, nil)
    guard let file, try findImage() else { throw AssetError("is a broken GIF: it holds no image") }
    try check(DGifGetImageDesc(file))
    let screen: GifFileType = file.pointee
    let image: GifImageDesc = file.pointee.Image
    guard let map = (image.ColorMap ?? screen.SColorMap)?.pointee else {
      throw AssetError("is a broken GIF: it has no colors")
    }
    var colors: [Pixel] = Array(repeating: .clear, count: Self.indexCount)
    for index in 0..<Int(map.ColorCount) where index != transparentIndex {
      colors[index] = Pixel(
        red: Int(map.Colors[index].Red), green: Int(map.Colors[index].Green), blue: Int(map.Colors[index].Blue))
    }

    let bitmap: Bitmap = try ImageFile.bitmap(
      width: max(screen.SWidth, image.Left + image.Width), height: max(screen.SHeight, image.Top + image.Height))
    var indices: [UInt8] = Array(repeating: 0, count: Int(image.Width))
    for (first, step) in image.Interlace ? Self.interlacedPasses : Self.sequentialPasses {
      for y in stride(from: first, to: Int(image.Height), by: step) {
        try check(DGifGetLine(file, &indices, image.Width))
        let row: Row<Pixel> = bitmap.row(Int(image.Top) + y, Int(image.Left)..<Int(image.Left + image.Width))
        for x in row.indices { row[x] = colors[Int(indices[x])] }
      }
    }
    return ImageFile(straight: bitmap, hasMoreFrames: (try? findImage()) ?? false)
  }

  /// Reads past extensions, and returns whether an image follows.
  private func findImage() throws(AssetError) -> Bool {
    var record: GifRecordType = UNDEFINED_RECORD_TYPE
    while true {
      try check(DGifGetRecordType(file, &record))
      guard record == EXTENSION_RECORD_TYPE else { return record == IMAGE_DESC_RECORD_TYPE }
      var code: Int32 = 0
      var block: UnsafeMutablePointer<GifByteType>? = nil
      try check(DGifGetExtension(file, &code, &block))
      var control = GraphicsControlBlock()
      if code == GRAPHICS_EXT_FUNC_CODE, let block, DGifExtensionToGCB(Int(block[0]), block + 1, &control) == GIF_OK {
        transparentIndex = control.TransparentColor
      }
      while block != nil { try check(DGifGetExtensionNext(file, &block)) }
    }
  }

  private func check(_ status: Int32) throws(AssetError) {
    guard status == GIF_ERROR else { return }
    let cause: String = GifErrorString(file?.pointee.Error ?? 0).map { String(cString: $0) } ?? "it ends early"
    throw AssetError("is a broken GIF: \(cause)")
  }
}
