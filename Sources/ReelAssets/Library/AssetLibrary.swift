import ReelSystem
import Synchronization

/// What all the jobs of a run share of their input files, so that each is opened and decoded once.
package final class AssetLibrary: Sendable {
  private struct FileKey: Hashable {
    let path: String
    let type: ObjectIdentifier
  }

  private struct ColorKey: Hashable {
    let space: ColorSpace
    let layout: SampleLayout
  }

  /// This much of the files stays in memory, so that a program may delete a few pictures once it has loaded them.
  private static let maxKeptBytes: Int = 32 << 20

  package let pictures: PictureCache
  package let typesetter: Typesetter = Typesetter()
  private let files: Mutex<[FileKey: (stamp: FileStamp, value: any Sendable)]> = Mutex([:])
  private let conversions: Mutex<[ColorKey: ColorConversion]> = Mutex([:])
  private let keptByteCount: Atomic<Int> = Atomic(0)

  private let spools: SpoolShelf?

  /// With `spools`, decoded footage outlives its scene, as a preview wants.
  package init(pictures: PictureCache = PictureCache(), spools: SpoolShelf? = nil) {
    self.pictures = pictures
    self.spools = spools
  }

  /// Nil for a folder of frames, whose stamp does not tell of a changed frame.
  package func shelf(for path: String?) -> SpoolShelf.Place? {
    path.flatMap { FileSystem.kind(of: $0) == .regular ? spools?.place(for: $0) : nil }
  }

  /// What `open` makes of the file, once for as long as that stays as it is. Only the latest version is kept.
  package func asset<Value: Sendable>(at path: String, open: () throws -> Value) rethrows -> Value {
    let (key, stamp): (FileKey, FileStamp) = (
      FileKey(path: path, type: ObjectIdentifier(Value.self)), FileStamp(of: path)
    )
    if let known = files.withLock({ $0[key] }), known.stamp == stamp, let value = known.value as? Value { return value }
    let value: Value = try open()
    files.withLock { $0[key] = (stamp, value) }
    return value
  }

  /// The bytes that were read at a path. What came through a pipe cannot be read again, and so is always kept.
  package func contents(_ bytes: [UInt8], at path: String, mayKeep: Bool) -> FileContents {
    let hasRoom: Bool = mayKeep && keptByteCount.add(bytes.count, ordering: .relaxed).newValue <= Self.maxKeptBytes
    return FileContents(bytes, name: path, isKept: hasRoom || FileSystem.kind(of: path) != .regular)
  }

  func conversion(from space: ColorSpace, layout: SampleLayout) -> ColorConversion {
    conversions.withLock { known in
      let key = ColorKey(space: space, layout: layout)
      let conversion: ColorConversion = known[key] ?? ColorConversion(from: space, layout: layout)
      known[key] = conversion
      return conversion
    }
  }
}
