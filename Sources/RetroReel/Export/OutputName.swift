import ReelEncoders
import ReelSchema
import ReelSystem

/// What an output's name and the option `format` together ask for.
struct OutputName {
  enum Layout {
    case file
    case folder
    case imageSet
    case pattern(FrameNames)
  }

  let layout: Layout
  let format: Reel.Format
  private(set) var notes: [String] = []

  init(_ path: String, settings: ExportSettings) throws {
    guard !path.isEmpty, !path.utf8.contains(0) else { throw Diagnostic("an output needs a name") }
    let isStandardOutput: Bool = path == StagedOutput.standardOutput
    let isImageSet: Bool =
      FilePath.stemAndExtension(of: FilePath.components(of: path).last ?? "").extension == "imageset"
    let isFolder: Bool =
      !isStandardOutput && (isImageSet || FilePath.name(of: path).isEmpty || FileSystem.kind(of: path) == .folder)
    let suffix: String = isFolder ? "png" : FilePath.stemAndExtension(of: path).extension
    let implied: Reel.Format? = Reel.Format.all.first { $0.fileExtension == suffix }
    guard let format = settings.format ?? implied else { throw Self.unknownFormat(of: path, suffix: suffix) }
    guard implied == nil || implied == format || (format.borrowedExtension == suffix && !isFolder) else {
      let what: String = isFolder ? "a folder for PNG frames" : "a .\(suffix) file"
      throw Diagnostic("the format '\(format.name)' contradicts \(path.quoted), which is \(what)")
    }
    self.format = format
    if isFolder {
      layout = isImageSet ? .imageSet : .folder
    } else if format == .png, let pattern = NumberPattern(path) {
      layout = .pattern(FrameNames(pattern))
    } else {
      layout = .file
    }
    try check(path, against: settings)
    if implied == nil, !suffix.isEmpty, let usual = format.fileExtension ?? format.borrowedExtension {
      notes.append(
        "it is written in the format '\(format.name)', though its name ends in .\(suffix) and not in .\(usual)")
    }
  }

  /// The format alone, whatever else is wrong with the name.
  static func format(of path: String, asked: Reel.Format?) -> Reel.Format? {
    asked ?? Reel.Format.all.first { $0.fileExtension == FilePath.stemAndExtension(of: path).extension }
  }

  private func check(_ path: String, against settings: ExportSettings) throws {
    switch (layout, settings.stillTime) {
    case (.file, nil) where format == .png:
      throw Diagnostic(
        "\(path.quoted) holds one picture; give \(option: "at") for a still, \(option: "format") sheet or apng, "
          + "or name a folder or a pattern such as frame_%03d.png")
    case (.imageSet, nil):
      throw Diagnostic("\(path.quoted) holds a still; choose it with \(option: "at")")
    case _ where settings.maxBytes != nil && !format.isAnimation:
      throw Diagnostic("\(option: "maxBytes") needs an animated format, which \(path.quoted) is not")
    case (.folder, _?), (.pattern, _?):
      throw Diagnostic(
        "\(option: "at") makes one still, but \(path.quoted) is a sequence; name a file, or use \(option: "frames")")
    default:
      break
    }
  }

  private static func unknownFormat(of path: String, suffix: String) -> Diagnostic {
    guard !suffix.isEmpty else {
      let names: String = Reel.Format.all.map(\.name).joined(separator: ", ")
      let fixIt: String = "add an extension, a '/' for PNG frames, or \(option: "format") with one of \(names)"
      return Diagnostic("\(path.quoted) does not tell the format; \(fixIt)")
    }
    return Diagnostic(
      "\(path.quoted) has an "
        + Spelling.unknown("extension", suffix, among: Reel.Format.all.compactMap(\.fileExtension) + ["imageset"]))
  }
}
