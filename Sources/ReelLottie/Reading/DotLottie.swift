import ReelAssets
import ReelSystem

/// The contents of a `.lottie`, in either version of the container.
struct DotLottie: Sendable {
  /// The folders of each kind of file, in versions 1 and 2.
  private static let animationFolders: [String] = ["animations", "a"]
  private static let themeFolders: [String] = ["themes", "t"]
  private static let assetFolders: [String] = ["images", "i", "fonts", "f"]

  /// In the manifest's order. Not empty.
  let animations: [String]
  let themes: [String]
  private let files: [String: [UInt8]]
  private let manifest: JSONDocument?

  init(_ bytes: [UInt8]) throws {
    let folders: [String?] = Self.animationFolders + Self.themeFolders + Self.assetFolders
    let files: [String: [UInt8]] = try Archive.files(in: bytes, limit: LottieFile.maxMebibytes) { name in
      name == "manifest.json" || folders.contains(FilePath.components(of: name).first)
    }
    func ids(in folders: [String]) -> [String] {
      Self.names(in: folders, among: files).filter { $0.hasSuffix(".json") }.map(FilePath.title)
    }
    self.files = files
    manifest = files["manifest.json"].flatMap { try? JSONDocument($0) }
    let listed: [String] = (manifest?.root["animations"]?.items ?? []).compactMap { $0["id"]?.text }
    let present: [String] = ids(in: Self.animationFolders)
    animations = listed.filter(present.contains) + present.filter { !listed.contains($0) }
    themes = ids(in: Self.themeFolders)
    guard !animations.isEmpty else { throw AssetError.notLottie("this zip file holds no animation") }
  }

  var initialAnimation: String {
    let stated: String? = (manifest?.root["initial"]?["animation"] ?? manifest?.root["activeAnimationId"])?.text
    return animations.first { $0 == stated } ?? animations[0]
  }

  func document(ofAnimation id: String) throws -> JSONDocument {
    try JSONDocument(file(named: id + ".json", in: Self.animationFolders) ?? [])
  }

  /// Without an id, the one that the manifest gives that animation.
  func theme(_ id: String?, for animation: String) throws -> Theme {
    let entry: JSONValue? = manifest?.root["animations"]?.items?.first { $0["id"]?.text == animation }
    guard let id = id ?? entry?["initialTheme"]?.text, !id.isEmpty else { return Theme() }
    guard let rules = file(named: id + ".json", in: Self.themeFolders).flatMap({ try? JSONDocument($0) }),
      rules.root["rules"] != nil
    else {
      throw AssetError("has a theme, '\(id)', whose rules are missing or broken")
    }
    return Theme(rules: rules, animation: animation)
  }

  /// An image or a font. Files name them with all sorts of folders, and themes without an extension.
  func asset(named path: String) -> [UInt8]? { file(named: FilePath.name(of: path), in: Self.assetFolders) }

  private func file(named name: String, in folders: [String]) -> [UInt8]? {
    let names: [String] = Self.names(in: folders, among: files)
    let found: String? = names.first { FilePath.name(of: $0) == name } ?? names.first { FilePath.title(of: $0) == name }
    return found.flatMap { files[$0] }
  }

  private static func names(in folders: [String], among files: [String: [UInt8]]) -> [String] {
    files.keys.filter { !$0.hasSuffix("/") && FilePath.components(of: $0).first.map(folders.contains) == true }.sorted()
  }
}

extension LottieFile {
  /// A `.lottie` that holds one animation, in version 1 of the container, which every player opens.
  package static func container(holding animation: [UInt8]) throws -> [UInt8] {
    let manifest: String = #"{"version":"1.0","generator":"retroreel","animations":[{"id":"animation"}]}"#
    return try Archive.packing(["manifest.json": Array(manifest.utf8), "animations/animation.json": animation])
  }
}
