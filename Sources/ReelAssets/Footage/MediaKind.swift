import ReelSystem

/// What a path leads to, by its first bytes.
package enum MediaKind {
  /// A folder, or a pattern of names.
  case sequence

  /// A PNG, JPEG, GIF or WebP, or a kind of picture that must be converted.
  case picture
  case video
  case other

  private static let openingLength: Int = 512
  private static let videoExtensions: Set<String> = [
    "mov", "mp4", "m4v", "webm", "mkv", "avi", "mpg", "mpeg", "ts", "mts", "m2ts", "flv", "ogv", "wmv", "mxf", "y4m",
    "ivf", "h264", "hevc", "3gp",
  ]

  package init(at path: String) {
    let kind: FileSystem.Kind = FileSystem.kind(of: path)
    // A pipe's opening could not be read a second time.
    let opening: [UInt8] =
      (kind == .regular ? try? Descriptor(reading: path).read(upTo: Self.openingLength) : nil) ?? []
    let isMarked: Bool =
      opening.dropFirst(4).starts(with: "ftyp".utf8) || opening.starts(with: [0x1A, 0x45, 0xDF, 0xA3])
    let isBinary: Bool = opening.contains { $0 == 0 || $0 == 0xFF } || opening.starts(with: "YUV4MPEG2".utf8)
    if kind == .folder || (kind == .missing && NumberPattern(path) != nil) {
      self = .sequence
    } else if PictureFormat(opening) != nil || PictureFormat.unreadKind(of: opening) != nil {
      self = .picture
    } else {
      self =
        isMarked || (isBinary && Self.videoExtensions.contains(FilePath.stemAndExtension(of: path).extension))
        ? .video : .other
    }
  }
}
