import ReelGraphics
import ReelSystem

/// Picture files of one size as the frames of some footage.
package struct PictureSequence: Recording {
  /// A folder's GIFs and WebPs count only if it has no others, since they may have been made from those.
  private static let extensions: [Set<String>] = [["png", "jpg", "jpeg"], ["webp", "gif"]]

  package let times: FrameTimes
  package let hasRandomAccess: Bool = true
  package let isNoisy: Bool = false
  private let pictures: [PictureSource]

  /// There is at least one picture.
  package init(_ pictures: [PictureSource], rate: FrameRate) throws(AssetError) {
    let first: PictureSource = pictures[0]
    func facts(_ picture: PictureSource) -> String {
      "'\(FilePath.name(of: picture.contents.name))' is \(Int(picture.size.width)) x \(Int(picture.size.height))"
    }
    if let odd = pictures.first(where: { $0.size != first.size }) {
      throw AssetError("has frames of different sizes: \(facts(first)), and \(facts(odd))")
    }
    if let odd = pictures.first(where: { $0.header.orientation != first.header.orientation }) {
      throw AssetError(
        "has a frame, '\(FilePath.name(of: odd.contents.name))', whose Exif orientation is not the first's")
    }
    self.pictures = pictures
    times = FrameTimes(count: pictures.count, rate: rate)
  }

  /// The pictures of a folder, or those that fit a pattern, in natural order. Nil for any other path.
  package static func paths(at path: String) -> [String]? {
    let kind: FileSystem.Kind = FileSystem.kind(of: path)
    let pattern: NumberPattern? = kind == .missing ? NumberPattern(path) : nil
    guard let folder = kind == .folder ? FilePath.asFolder(path) : pattern?.folder else { return nil }
    let names: [String] = FileSystem.names(in: folder)
    let groups: [[String]] =
      pattern.map { pattern in [names.filter { pattern.number(in: $0).map { pattern.name(of: $0.value) } == $0 }] }
      ?? extensions.map { kinds in names.filter { kinds.contains(FilePath.stemAndExtension(of: $0).extension) } }
    return (groups.first { !$0.isEmpty } ?? []).map { (key: naturalKey(of: $0), name: $0) }
      .sorted { $0.key < $1.key }.map { folder + $0.name }
  }

  /// The picture of a sequence of one. The library keeps its pixels for every job that shows it.
  package var still: PictureSource? { pictures.count == 1 ? pictures[0] : nil }

  package var size: Size { pictures[0].size }
  package var notes: [String] { pictures.first { !$0.notes.isEmpty }?.notes ?? [] }

  package func layout(for wanted: Size) -> FrameLayout { FrameLayout(of: pictures[0].header, for: wanted) }

  package func entryPoint(for frame: Int) -> Int { frame }

  package func decoder(of frames: [Int], in layout: FrameLayout) -> FrameDecoder {
    var wanted: ArraySlice<Int> = frames[...]
    return { try pictures[wanted.popFirst() ?? 0].decode(halvings: layout.halvings) }
  }

  /// Puts `2` before `10`, and a name without a number before its numbered copies.
  private static func naturalKey(of name: String) -> String {
    let longestNumber: Int = 20
    var key: String = ""
    var digits: String = ""
    for character in FilePath.stemAndExtension(of: name).stem.lowercased() + " " {
      guard !("0"..."9").contains(character) else {
        digits.append(character)
        continue
      }
      key += String(repeating: "0", count: digits.isEmpty ? 0 : max(0, longestNumber - digits.count)) + digits
      key.append(character)
      digits = ""
    }
    return String(key.dropLast())
  }
}
