import ReelAssets
import ReelGraphics
import ReelInputs
import ReelLottie
import ReelSchema
import ReelSystem
import ReelTemplates

/// Finds presets, and the files that may be given in place of one.
extension InputFiles: TemplateFiles {
  package func parent(named name: String, at location: Location) throws -> Source {
    try preset(named: name, at: location)
  }

  /// A preset by its path or its built-in name. A name that a file gives is relative to that file.
  ///
  /// As a layer, a still image can stand for one too.
  package func preset(named name: String, at location: Location?, isLayer: Bool = false) throws -> Source {
    let path: String? = Self.path(of: name, at: location)
    if let path, allowedPaths?.contains(path) == false, let builtIn = BuiltIns.source(named: name) { return builtIn }
    if let path { try admit(path, namedAt: location) }
    let kind: FileSystem.Kind = path.map(FileSystem.kind) ?? .missing
    if kind == .missing || kind == .folder, let builtIn = BuiltIns.source(named: name) {
      if let path { rememberBuiltIn(at: path) }
      return builtIn
    }
    guard let path, kind != .missing || NumberPattern(path) != nil else {
      if let path { remember(path) }
      let hint: String = Spelling.suggestion(for: name, among: BuiltIns.names)
      throw Diagnostic(
        "\((path ?? name).quoted) is neither a file that exists nor a built-in preset\(hint)", at: location)
    }
    return try presetFile(at: path, namedAt: location, isLayer: isLayer)
  }

  /// A preset's text, or what a recording or a Lottie file stands for.
  package func presetFile(at path: String, namedAt location: Location? = nil, isLayer: Bool = false) throws -> Source {
    if let implied = try impliedPreset(forRecordingAt: path, namedAt: location, allowsStill: isLayer) { return implied }
    let bytes: [UInt8] = try read(path, limit: Source.maxBytes + 1, namedAt: location)
    return try impliedPreset(forLottie: bytes, at: path, namedAt: location) ?? text(bytes, at: path, namedAt: location)
  }

  func lottie(_ file: FileReference) throws -> LottieFile {
    try asset(file, limit: LottieFile.maxMebibytes, mayKeep: false) { bytes, _ in try LottieFile(bytes) }
  }

  /// A preset of a recording's own size, rate and length; nil if the path leads to no recording.
  private func impliedPreset(forRecordingAt path: String, namedAt location: Location?, allowsStill: Bool) throws
    -> Source?
  {
    guard MediaKind(at: path) != .other else { return nil }
    guard allowsStill || !isStillPicture(at: path) else {
      let fixIt: String = "show it in a layer of 'type: image', or for frames name their folder"
      throw Diagnostic("\(path.quoted) is a still image, and not a preset in YAML or JSON; \(fixIt)", at: location)
    }
    let recording: any Recording = try Self.naming(path, at: location) {
      try self.recording(FileReference(name: path, location: nil))
    }
    return Self.impliedPreset(
      at: path, type: "video", size: recording.size, rate: "\(recording.times.rate)", plays: recording.plays)
  }

  /// The same for a Lottie file; nil if the bytes are none.
  private func impliedPreset(forLottie bytes: [UInt8], at path: String, namedAt location: Location?) throws -> Source? {
    guard FileSystem.kind(of: path) == .regular, LottieFile.isLottie(bytes, named: path) else { return nil }
    let file: LottieFile = try Self.naming(path, at: location) { try lottie(FileReference(name: path, location: nil)) }
    // After Effects writes 29.97 as 29.9700012207031.
    return Self.impliedPreset(
      at: path, type: "lottie", size: file.size, rate: ((file.rate * 1000).rounded() / 1000).plain)
  }

  /// Its one layer has its type as its id.
  private static func impliedPreset(at path: String, type: String, size: Size, rate: String, plays: Plays = .forever)
    -> Source
  {
    Source(name: path) { place in
      func word(_ text: String) -> Node { Node(.scalar(text, isPlain: false), at: place, isLiteral: true) }
      func map(_ pairs: KeyValuePairs<String, Node?>) -> Node {
        Node(.map(pairs.compactMap { key, value in value.map { Node.Entry(key: word(key), value: $0) } }), at: place)
      }
      let layer: Node = map(["id": word(type), "type": word(type), "file": word(path)])
      let sides = Node(.list([word(size.width.plain), word(size.height.plain)]), at: place)
      return map([
        "size": sides, "fps": word(rate), "plays": plays.count.map { word("\($0)") },
        "layers": Node(.list([layer]), at: place),
      ])
    }
  }
}
