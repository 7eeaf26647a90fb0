/// The kinds of picture file. A file's first bytes tell which it is, whatever its name says.
enum PictureFormat {
  case png
  case jpeg
  case gif
  case webP

  /// "RIFF" and the file's length come before "WEBP". In an ISO media file, a length and "ftyp" come before its brand.
  private static let brandOffset: Int = 8
  private static let unreadBrands: [String: String] = [
    "heic": "a HEIC", "heix": "a HEIC", "mif1": "a HEIC or HEIF", "msf1": "a HEIC or HEIF", "avif": "an AVIF",
  ]

  init?(_ bytes: [UInt8]) {
    if bytes.starts(with: PNGChunk.signature.prefix(4)) {
      self = .png
    } else if bytes.starts(with: [0xFF, 0xD8]) {
      self = .jpeg
    } else if bytes.starts(with: "GIF8".utf8) {
      self = .gif
    } else if bytes.dropFirst(Self.brandOffset).starts(with: "WEBP".utf8) {
      self = .webP
    } else {
      return nil
    }
  }

  static func open(_ bytes: [UInt8]) throws -> any PictureFile {
    switch PictureFormat(bytes) {
    case .png: try PNGFile(bytes)
    case .jpeg: try jpegFile(bytes)
    case .gif: try GIFFile(bytes)
    case .webP: try webPFile(bytes)
    case nil:
      throw unreadKind(of: bytes)
        ?? AssetError(bytes.isEmpty ? "is empty" : "is not a PNG, JPEG, GIF, WebP or SVG image")
    }
  }

  /// For a kind of picture or recording that people have, and that must be converted.
  static func unreadKind(of bytes: [UInt8]) -> AssetError? {
    // An asciicast opens with a line of JSON that gives its version and its terminal's size.
    let header: ArraySlice<UInt8> = bytes.prefix(512).prefix { $0 != UInt8(ascii: "\n") }
    func has(_ key: String) -> Bool { header.contains("\"\(key)\"".utf8) }
    if header.first == UInt8(ascii: "{"), has("version"), has("width") || has("cols"),
      !["size", "layers", "extends", "jobs", "fr"].contains(where: has)
    {
      return AssetError(
        "is an asciicast, which holds a terminal's text and no picture; make a GIF of it with 'agg IN OUT.gif'")
    }
    let brand = String(decoding: bytes.dropFirst(brandOffset).prefix(4), as: UTF8.self)
    // To a newer ffmpeg, its first track is only its cover.
    guard brand != "avis" else {
      return AssetError("is an animated AVIF, which cannot be read; use what it was made from")
    }
    return unreadBrands[brand].map {
      AssetError(
        "is \($0) picture, which cannot be read; convert it with 'heif-convert IN OUT.png', "
          + "or on a Mac with 'sips -s format png IN --out OUT.png'")
    }
  }

  private static func jpegFile(_ bytes: [UInt8]) throws -> any PictureFile {
    #if JPEG
      try JPEGFile(bytes)
    #else
      throw AssetError(missingTrait: "JPEG")
    #endif
  }

  private static func webPFile(_ bytes: [UInt8]) throws -> any PictureFile {
    #if WebP
      try WebPFile(bytes)
    #else
      throw AssetError(missingTrait: "WebP")
    #endif
  }
}
