import ReelAssets
import ReelGraphics
import ReelLottie
import ReelSchema
import ReelSystem

/// Files that may be given in place of a preset.
extension InputFiles {
  /// A preset of a recording's own size, rate and length; nil if the path leads to no recording.
  func standIn(forRecordingAt path: String, namedAt location: Location?, allowsStill: Bool) throws -> Source? {
    guard MediaKind(at: path) != .other else { return nil }
    guard allowsStill || !isStillPicture(at: path) else {
      let fixIt: String = "show it in a layer of 'type: image', or for frames name their folder"
      throw Problem("\(path.quoted) is a still image, and not a preset in YAML or JSON; \(fixIt)", at: location)
    }
    let recording: any Recording = try Self.naming(path, at: location) {
      try self.recording(FileReference(name: path, location: nil))
    }
    return Self.standIn(at: path, type: "video", size: recording.size, rate: "\(recording.times.rate)")
  }

  /// The same for a Lottie file; nil if the bytes are none.
  func standIn(forLottie bytes: [UInt8], at path: String, namedAt location: Location?) throws -> Source? {
    guard FileSystem.kind(of: path) == .regular, LottieFile.isLottie(bytes, named: path) else { return nil }
    let file: LottieFile = try Self.naming(path, at: location) { try lottie(FileReference(name: path, location: nil)) }
    // After Effects writes 29.97 as 29.9700012207031.
    return Self.standIn(at: path, type: "lottie", size: file.size, rate: ((file.rate * 1000).rounded() / 1000).plain)
  }

  /// Its one layer has its type as its id.
  private static func standIn(at path: String, type: String, size: Size, rate: String) -> Source {
    Source(name: path) { place in
      func word(_ text: String) -> Node { Node(.scalar(text, isPlain: false), at: place, isLiteral: true) }
      func map(_ pairs: KeyValuePairs<String, Node>) -> Node {
        Node(.map(pairs.map { Node.Entry(key: word($0.key), value: $0.value) }), at: place)
      }
      let layer: Node = map(["id": word(type), "type": word(type), "file": word(path)])
      let sides = Node(.list([word(size.width.plain), word(size.height.plain)]), at: place)
      return map(["size": sides, "fps": word(rate), "layers": Node(.list([layer]), at: place)])
    }
  }
}
