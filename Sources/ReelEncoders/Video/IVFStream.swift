import ReelGraphics

/// IVF, the plainest container in which ffmpeg takes frames with their times. So a frame that repeats need not be sent.
enum IVFStream {
  private static let headerLength: Int = 32

  static func header(size: PixelRect, layout: VideoPicture.Layout, rate: FrameRate) -> [UInt8] {
    // ffmpeg's fractions have 31 bits.
    let excess: Int = max(0, Int.bitWidth - max(rate.frames, rate.seconds).leadingZeroBitCount - 31)
    return Array("DKIF".utf8) + littleEndian(0, headerLength, width: 2) + Array(layout.rawValue.utf8)
      + littleEndian(size.width, size.height, width: 2)
      + littleEndian(rate.frames >> excess, max(1, rate.seconds >> excess), 0, 0, width: 4)
  }

  static func frameHeader(byteCount: Int, number: Int) -> [UInt8] {
    littleEndian(byteCount, width: 4) + littleEndian(number, width: 8)
  }
}
