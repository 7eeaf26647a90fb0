import ReelAssets
import ReelDescription
import ReelInputs
import ReelKeys
import ReelScene
import ReelSchema
import ReelSystem

/// A file of the user's own: a built-in preset with the assets that it names, or a recording's automatic edit.
package struct Starter {
  package let text: String
  private let assets: [(name: String, bytes: [UInt8])]

  /// `hints` are the comment's lines on what to do with the file.
  package init(named name: String, savedAs path: String?, hints: [String]) throws {
    if let manifest = BuiltIns.files["manifests/\(name).yaml"] {
      (text, assets) = (String(String(decoding: manifest, as: UTF8.self).trimmed), [])
      return
    }
    let kind: MediaKind = MediaKind(at: name)
    guard kind == .other || kind == .sequence && BuiltIns.source(named: name) != nil else {
      (text, assets) = (try Self.edit(ofRecordingAt: name, savedAs: path, hints: hints), [])
      return
    }
    let source: Source = try BuiltIns.requiredSource(named: name)
    text = """
      # Started from the built-in preset \(source.name).
      #
      \(hints.map { "#   " + $0 }.joined(separator: "\n"))
      #
      # Lengths are points, from the top left. A hex color needs quotes, as in "#0A84FF".
      # Layers take Core Animation's keys: opacity, cornerRadius, shadowOpacity, sublayers, animations...
      \(source.text.trimmed)
      """
    assets = BuiltIns.files.filter { !$0.key.hasSuffix(".yaml") && source.text.contains($0.key) }.map {
      ($0.key, $0.value)
    }
  }

  private static func edit(ofRecordingAt name: String, savedAs path: String?, hints: [String]) throws -> String {
    let files = InputFiles()
    let preset = try Preset(files.presetFile(at: name), overrides: [], files: files, log: DiagnosticLog())
    let lines: [String] = try preset.footage.flatMap { AutomaticEdit(of: try $0.activity()).choices }.map { choice in
      let range: String = "\(choice.during.lowerBound.plain)..\(choice.during.upperBound.plain)"
      let keys: String =
        switch choice.kind {
        case .cut: "cut: \(range)"
        case .speed(let factor): "speed: \(factor.plain), during: \(range)"
        case .zoom(let rect): "zoom: [\(rect.numbers.map(\.plain).joined(separator: ", "))], during: \(range)"
        }
      return "\n    - {\(keys)} # \(choice.reason)"
    }
    let parent: String = FilePath.relative(name, toFolder: FilePath.folder(of: path ?? ""))
    let isPlain: Bool = parent.contains(".") && parent.allSatisfy { $0.isLetter || $0.isNumber || "./_-".contains($0) }
    return """
      # The automatic edit of a recording. Times are its own seconds, and places its own pixels.
      #
      \(hints.map { "#   " + $0 }.joined(separator: "\n"))
      #
      # Change any line, or add your own: caption, tap, click, arrow, spotlight, hold, redact.
      extends: \(isPlain ? parent : "'\((parent.contains("/") ? parent : "./" + parent).replacing("'", with: "''"))'")
      set:
        video.edits:\(lines.isEmpty ? " []" : lines.joined())
      """
  }

  package var assetNames: [String] { assets.map(\.name) }

  package static func refuseToOverwrite(_ path: String) throws {
    guard FileSystem.kind(of: path) == .missing, FileSystem.followingLinks(path) == path else {
      throw Diagnostic("\(path.quoted) exists already, and is left as it is; choose another name")
    }
  }

  /// An asset that is there already is the user's, and stays.
  package func write(to path: String) throws {
    let missing: [(path: String, bytes: [UInt8])] = assets.map { (FilePath.resolving($0.name, beside: path), $0.bytes) }
      .filter { FileSystem.kind(of: $0.0) == .missing }
    let files: [(path: String, bytes: [UInt8])] = [(path, Array((text + "\n").utf8))] + missing
    let output = StagedOutput(policy: .replace) { files[$0].path }
    for (number, file) in files.enumerated() { try output.write(file.bytes, asFile: number) }
    try output.commit()
  }
}
