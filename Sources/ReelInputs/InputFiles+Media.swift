import ReelAssets
import ReelGraphics
import ReelSchema
import ReelSystem

/// The file of an image layer.
package enum ImageFile: Sendable {
  case picture(PictureSource)
  case drawing(SVGFile)

  package init(_ bytes: [UInt8], _ contents: FileContents, name: String, path: String?, library: AssetLibrary) throws {
    self =
      SVGFile.isDrawing(bytes, name: name)
      ? .drawing(SVGFile(bytes, name: path ?? name, path: path))
      : .picture(try PictureSource(bytes, contents: contents, library: library))
  }
}

extension InputFiles {
  /// Of a folder's frames.
  package static let usualFrameRate: FrameRate = FrameRate(frames: 30)

  private static let largestImageMebibytes: Int = 512

  package func image(_ file: FileReference) throws -> ImageFile {
    try asset(file, limit: Self.largestImageMebibytes) { bytes, contents in
      try ImageFile(bytes, contents, name: file.name, path: file.path, library: library)
    }
  }

  /// `rate` is that of a folder's frames.
  package func recording(_ file: FileReference, rate: FrameRate = usualFrameRate) throws -> any Recording {
    if let path = file.path { try admit(path, namedAt: file.location) }
    guard let path = file.path, MediaKind(at: path) != .picture else {
      let picture: PictureSource = try picture(file)
      return try picture.isAnimated ? AnimatedPicture(picture) : PictureSequence([picture], rate: rate)
    }
    guard let paths = PictureSequence.paths(at: path) else {
      return try media(at: path, namedAt: file.location) { try VideoFile(path: path, library: library) }
    }
    let isFolder: Bool = FileSystem.kind(of: path) == .folder
    // A frame that is added or taken away changes the folder.
    remember(isFolder ? path : FilePath.folder(of: path) + ".")
    guard !paths.isEmpty else {
      let cause: String = isFolder ? "is a folder with" : "matches"
      throw Diagnostic("\(path.quoted) \(cause) no PNG, JPEG, GIF or WebP frames", at: file.location)
    }
    let pictures: [PictureSource] = try paths.map { path in
      try Task.checkCancellation()
      return try Self.naming(path, at: file.location) {
        try picture(FileReference(name: path, location: nil), mayKeep: false)
      }
    }
    return try PictureSequence(pictures, rate: rate)
  }

  /// Where what happens in a recording is kept.
  package func activityCache(for file: FileReference) -> ActivityCache {
    library.asset(at: file.path ?? file.name) { ActivityCache() }
  }

  /// What `open` makes of a file that ffmpeg will read by itself.
  package func media<Value: Sendable>(at path: String, namedAt location: Location?, open: () throws -> Value) throws
    -> Value
  {
    try admit(path, namedAt: location)
    guard !FileSystem.kind(of: path).isStream else {
      throw Diagnostic(
        "\(path.quoted) is a pipe or a device, and is read more than once; save it to a file", at: location)
    }
    guard try !read(path, limit: 1, namedAt: location).isEmpty else {
      throw Diagnostic("\(path.quoted) is empty", at: location)
    }
    usesFFmpeg = true
    return try library.asset(at: path, open: open)
  }

  /// Whether it is a picture that does not move.
  package func isStillPicture(at path: String) -> Bool {
    MediaKind(at: path) == .picture && (try? picture(FileReference(name: path, location: nil)))?.isAnimated == false
  }

  private func picture(_ file: FileReference, mayKeep: Bool = true) throws -> PictureSource {
    try asset(file, limit: Self.largestImageMebibytes, mayKeep: mayKeep) {
      try PictureSource($0, contents: $1, library: library)
    }
  }

  package static func naming<Value>(_ path: String, at location: Location?, _ work: () throws -> Value) throws -> Value
  {
    do {
      return try work()
    } catch let error as AssetError {
      throw Diagnostic("\(path.quoted) \(error.cause)", at: location)
    }
  }
}
