import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelScene
import ReelSystem

/// An Xcode image set: one still at scales 1 to 3, with dark versions if they differ.
struct ImageSet: Sendable {
  private struct Contents: Encodable {
    struct Entry: Encodable {
      let appearances: [[String: String]]?
      let filename: String
      let idiom: String = "universal"
      let scale: String
    }

    struct Info: Encodable {
      let author: String = "xcode"
      let version: Int = 1
    }

    let images: [Entry]
    let info: Info = Info()
  }

  /// What an earlier `Contents.json` names.
  private struct Listing: Decodable {
    struct Entry: Decodable {
      let filename: String?
    }

    let images: [Entry]
  }

  private static let scales: [Int] = [1, 2, 3]

  /// Its presets are loaded at this scale, so that footage in them is decoded large enough.
  static let largestScale: Double = 3

  /// The light pictures, the dark ones, and `Contents.json`.
  let paths: [String]
  private let scenes: [Scene]
  private let time: Time

  init(folder: String, light: Preset, dark: Preset, at time: Time) {
    let base: String = FilePath.asFolder(folder)
    let stem: String = FilePath.title(of: folder)
    let names: [String] = ["", "-dark"].flatMap { look in
      Self.scales.map { "\(stem)\(look)\($0 == 1 ? "" : "@\($0)x").png" }
    }
    paths = (names + ["Contents.json"]).map { base + $0 }
    scenes = [light, dark].flatMap { preset in
      Self.scales.map { Scene(root: preset.scene.root, scale: Double($0), background: preset.settings.background) }
    }
    self.time = time
  }

  /// Returns the paths of the set's earlier pictures that it has no use for.
  func write(to destination: any Destination, workers: Workers) async throws -> [String] {
    let files: [[UInt8]] = try await workers.map(scenes) { try $0.picture(at: time).pngFile() }
    let earlier: [String?] = Listing.read(paths[files.count])?.images.map(\.filename) ?? []
    let perLook: Int = Self.scales.count
    let count: Int = files.prefix(perLook) == files.suffix(perLook) ? perLook : files.count
    for number in 0..<count { try destination.write(files[number], asFile: number) }
    let entries: [Contents.Entry] = (0..<count).map {
      Contents.Entry(
        appearances: $0 < perLook ? nil : [["appearance": "luminosity", "value": "dark"]],
        filename: FilePath.name(of: paths[$0]), scale: "\(Self.scales[$0 % perLook])x")
    }
    try destination.write(Contents(images: entries).jsonBytes(), asFile: files.count)
    return paths[count..<files.count].filter { earlier.contains(FilePath.name(of: $0)) }
  }
}
