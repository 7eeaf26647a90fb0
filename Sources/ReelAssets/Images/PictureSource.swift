import ReelGraphics
import Synchronization

/// The first frame of a picture file. It is decoded when it is shown, at the size needed, into the library's cache.
package final class PictureSource: ImageSource {
  package let size: Size
  let header: PictureHeader
  let colors: ColorConversion
  let contents: FileContents
  private let pictures: PictureCache.Shelf

  /// Held while decoding, so that workers who want one picture wait for it and do not each decode it.
  private let turn: Mutex<Void> = Mutex(())

  /// `bytes` are those of `contents`.
  package init(_ bytes: [UInt8], contents: FileContents, library: AssetLibrary) throws {
    header = try PictureFormat.open(bytes).header
    size = header.orientation.turned(header.bounds.rect.size)
    colors = library.conversion(from: header.colorSpace, layout: header.layout)
    self.contents = contents
    pictures = library.pictures.makeShelf()
  }

  package var isAnimated: Bool { header.delays.count > 1 || header.laterDamage != nil }

  /// What the user should know, each as the rest of a sentence that begins with its name.
  package var notes: [String] {
    colors.isUnderstood ? [] : ["has a color profile that cannot be read, so its colors are taken for sRGB"]
  }

  package func pixels(for request: ImageRequest) throws -> ImagePixels {
    let level = MipLevel(of: header.bounds.rect.size, for: header.orientation.turned(request.size))
    let stored: ImagePixels = try turn.withLock { _ in try pixels(at: level) }
    return header.orientation.upright(stored)
  }

  /// The file again, which must be as it was on loading.
  func open() throws -> any PictureFile {
    let file: any PictureFile = try PictureFormat.open(contents.read())
    guard file.header == header else { throw AssetError("has changed since it was loaded") }
    return file
  }

  /// As it is stored, and past the cache.
  func decode(halvings: Int) throws -> Bitmap {
    try contents.naming { try open().decode(halvings: halvings, colors: colors) }
  }

  /// A level that both axes share is always decoded, so that its pixels do not depend on what else is in the cache.
  private func pixels(at level: MipLevel) throws -> ImagePixels {
    try pictures.pixels(for: [level.across, level.down]) {
      let bitmap: Bitmap =
        level.across == level.down
        ? try decode(halvings: level.shared)
        : level.bitmap(from: try pixels(at: level.finer).bitmap)
      return ImagePixels(bitmap, extent: level.extent(of: header.bounds.rect.size))
    }
  }
}
