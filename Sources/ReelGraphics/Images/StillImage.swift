import Synchronization

/// A bitmap in memory, and the smaller copies of it that have been drawn.
package final class StillImage: ImageSource {
  package let size: Size
  private let isOpaque: Bool
  private let levels: Mutex<[MipLevel: Bitmap]>

  /// The bitmap is not empty, and its bounds start at the origin.
  package init(_ bitmap: Bitmap) {
    size = bitmap.bounds.rect.size
    isOpaque = bitmap.isOpaque
    levels = Mutex([.full: bitmap])
  }

  package func pixels(for request: ImageRequest) -> ImagePixels {
    let level = MipLevel(of: size, for: request.size)
    let bitmap: Bitmap = levels.withLock { Self.bitmap(at: level, in: &$0) }
    return ImagePixels(bitmap, extent: level.extent(of: size), isOpaque: isOpaque)
  }

  private static func bitmap(at level: MipLevel, in levels: inout [MipLevel: Bitmap]) -> Bitmap {
    if let known = levels[level] { return known }
    let made: Bitmap = level.bitmap(from: bitmap(at: level.finer, in: &levels))
    levels[level] = made
    return made
  }
}
