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
    let read: reel_gif_transfer = { context, buffer, count in
      guard let rest = context?.assumingMemoryBound(to: ArraySlice<UInt8>.self) else { return 0 }
      let taken = UnsafeMutableBufferPointer(start: buffer, count: Int(count)).update(
        fromContentsOf: rest.pointee.prefix(Int(count)))
      rest.pointee = rest.pointee.dropFirst(taken)
      return Int32(taken)
    }
    try withUnsafeMutablePointer(to: &rest) { rest in
      let file = try #require(reel_gif_open_reading(read, rest))
      defer { reel_gif_close(file) }
      try play(file)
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

  private mutating func play(_ file: OpaquePointer) throws {
    let canvas = reel_gif_screen(file)
    var screen = [Pixel](repeating: .clear, count: Int(canvas.width) * Int(canvas.height))
    var firstImage: [(place: Int, color: Pixel)]?
    while let control = try Self.nextControl(in: file) {
      var (box, count) = (reel_gif_area(), Int32(0))
      try #require(reel_gif_read_image(file, &box))
      let colors = try #require(reel_gif_colors(file, &count))
      var indices = [UInt8](repeating: 0, count: Int(box.width * box.height))
      try #require(reel_gif_read_row(file, &indices, box.width * box.height))
      let places = indices.indices.map {
        (Int(box.top) + $0 / Int(box.width)) * Int(canvas.width) + Int(box.left) + $0 % Int(box.width)
      }
      let painted = zip(places, indices).filter { $1 != control.transparent_index }.map { place, index in
        let color = colors[Int(index)]
        return (place: place, color: Pixel(red: Int(color.red), green: Int(color.green), blue: Int(color.blue)))
      }
      for (place, color) in painted { screen[place] = color }
      firstImage = firstImage ?? painted
      pictures.append(screen)
      delays.append(Int(control.delay))
      localPaletteCount += reel_gif_has_local_colors(file) ? 1 : 0
      if control.disposal == reel_gif_clear { for place in places { screen[place] = .clear } }
    }
    for (place, color) in firstImage ?? [] { screen[place] = color }
    afterLoop = screen
  }

  /// Reads up to the next image; nil at the file's end.
  private static func nextControl(in file: OpaquePointer) throws -> reel_gif_control? {
    var (control, record) = (reel_gif_control(disposal: 0, delay: 0, transparent_index: -1), reel_gif_extension)
    while true {
      try #require(reel_gif_read_record(file, &record))
      guard record == reel_gif_extension else { return record == reel_gif_image ? control : nil }
      var label: Int32 = 0
      var block: UnsafeMutablePointer<UInt8>?
      try #require(reel_gif_read_extension(file, &label, &block))
      if label == reel_gif_control_label, let block { reel_gif_parse_control(block + 1, Int(block[0]), &control) }
      while block != nil { try #require(reel_gif_read_sub_block(file, &block)) }
    }
  }
}
