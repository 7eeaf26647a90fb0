import CGIF
import CPNG
import ReelGraphics
import Testing

/// A PNG as libpng reads it, with straight alpha.
struct DecodedPNG {
  let width: Int
  let height: Int
  var pixels: [Pixel]

  init(_ bytes: [UInt8]) throws {
    var image = png_image()
    image.version = 1
    var pixels: [Pixel] = []
    let isRead = bytes.withUnsafeBytes { bytes in
      guard png_image_begin_read_from_memory(&image, bytes.baseAddress, bytes.count) != 0 else { return false }
      image.format = 3  // RGBA
      pixels = Array(repeating: .clear, count: Int(image.width * image.height))
      return png_image_finish_read(&image, nil, &pixels, 0, nil) != 0
    }
    try #require(isRead)
    (width, height, self.pixels) = (Int(image.width), Int(image.height), pixels)
  }
}

/// A GIF as giflib reads it and a viewer shows it.
struct DecodedGIF {
  var pictures: [[Pixel]] = []

  /// In hundredths of a second.
  var delays: [Int] = []

  /// The number in the loop block, if there is one.
  var loop: Int?
  var localPaletteCount = 0

  /// What a viewer that never clears shows when it comes back to the first image.
  var afterLoop: [Pixel] = []

  init(_ bytes: [UInt8]) throws {
    var rest = ArraySlice(bytes)
    let read: InputFunc = { file, buffer, count in
      guard let rest = file?.pointee.UserData.assumingMemoryBound(to: ArraySlice<UInt8>.self) else { return 0 }
      let taken = UnsafeMutableBufferPointer(start: buffer, count: Int(count)).update(
        fromContentsOf: rest.pointee.prefix(Int(count)))
      rest.pointee = rest.pointee.dropFirst(taken)
      return Int32(taken)
    }
    try withUnsafeMutablePointer(to: &rest) { rest in
      let file = try #require(DGifOpen(rest, read, nil))
      defer { DGifCloseFile(file, nil) }
      try #require(DGifSlurp(file) == GIF_OK)
      play(file)
    }
    if let start = bytes.firstRange(of: Array("NETSCAPE2.0".utf8))?.upperBound {
      loop = Int(bytes[start + 2]) | Int(bytes[start + 3]) << 8
    }
  }

  /// The picture on screen in the middle of each frame of a clock.
  func sampled(fps: Int, count: Int) -> [[Pixel]] {
    let ends = delays.reduce(into: [Int]()) { $0.append(($0.last ?? 0) + $1) }
    return (0..<count).map { frame in
      pictures[ends.firstIndex { $0 * fps * 2 > (2 * frame + 1) * 100 } ?? pictures.count - 1]
    }
  }

  private mutating func play(_ file: UnsafeMutablePointer<GifFileType>) {
    let (width, count) = (Int(file.pointee.SWidth), Int(file.pointee.ImageCount))
    var screen = [Pixel](repeating: .clear, count: width * Int(file.pointee.SHeight))
    for number in Array(0..<count) + [0] {
      var control = GraphicsControlBlock()
      DGifSavedExtensionToGCB(file, Int32(number), &control)
      let image = file.pointee.SavedImages[number]
      let (box, colors) = (image.ImageDesc, (image.ImageDesc.ColorMap ?? file.pointee.SColorMap).pointee.Colors)
      let places = (0..<Int(box.Width * box.Height)).map {
        (Int(box.Top) + $0 / Int(box.Width)) * width + Int(box.Left) + $0 % Int(box.Width)
      }
      for (offset, place) in places.enumerated() where Int32(image.RasterBits[offset]) != control.TransparentColor {
        guard let color = colors?[Int(image.RasterBits[offset])] else { continue }
        screen[place] = Pixel(red: Int(color.Red), green: Int(color.Green), blue: Int(color.Blue))
      }
      afterLoop = screen
      guard pictures.count < count else { return }
      pictures.append(screen)
      delays.append(Int(control.DelayTime))
      localPaletteCount += box.ColorMap == nil ? 0 : 1
      if control.DisposalMode == DISPOSE_BACKGROUND { for place in places { screen[place] = .clear } }
    }
  }
}
