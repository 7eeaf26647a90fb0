import ReelDescription
import ReelInputs
import ReelSchema
import ReelSystem

/// A built-in preset as a file of the user's own, with the assets that it names.
package struct Starter {
  package let text: String
  private let assets: [(name: String, bytes: [UInt8])]

  /// `hints` are the comment's lines on what to do with the file.
  package init(named name: String, hints: [String]) throws {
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

  package var assetNames: [String] { assets.map(\.name) }

  package func refuseToOverwrite(_ path: String) throws {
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
