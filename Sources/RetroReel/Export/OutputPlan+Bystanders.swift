import ReelFoundation
import ReelSchema
import ReelSystem

extension OutputPlan {
  /// The top-level keys of a JSON file.
  private struct Keys: Decodable {
    private struct Anything: Decodable {
      init(from decoder: any Decoder) {}
    }

    let names: Set<String>

    init(from decoder: any Decoder) throws { names = Set(try [String: Anything](from: decoder).keys) }
  }

  /// Throws if it would write over a file that no export like it has made: one that the user did not name, or any JSON.
  func refuseToOverwriteBystanders() throws(Diagnostic) {
    if format == .lottieJSON, fileName != nil, FileSystem.kind(of: path) == .regular,
      (try? Descriptor(reading: path).read(upTo: 1).isEmpty) != true,
      Keys.read(path)?.names.isSuperset(of: ["fr", "ip", "op", "layers"]) != true
    {
      throw Diagnostic("\(path.quoted) exists, and is no Lottie file; move it, or choose another name", at: location)
    }
    guard case .listed(let paths) = files, let last = paths.last, last != path, FileSystem.kind(of: last) == .regular
    else { return }
    let (kind, expected): (String, Set<String>) =
      imageSet == nil ? ("atlas", ["frames", "meta"]) : ("image set's contents", ["images", "info"])
    guard Keys.read(last)?.names.isSuperset(of: expected) != true else { return }
    throw Diagnostic(
      "\(path.quoted) would overwrite \(last.quoted), which is no \(kind); move that, or choose another name",
      at: location)
  }
}

extension Decodable {
  /// What a JSON file holds; nil if it is missing or holds something else.
  static func read(_ path: String) -> Self? {
    try? JSONDecoder().decode(Self.self, from: Data(Descriptor(reading: path).read(upTo: 1 << 28)))
  }
}
