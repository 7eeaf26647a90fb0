import ReelGraphics
import ReelSystem

/// The paths of a numbered sequence of files.
struct FrameNames: Sendable {
  /// Empty, or with a `/` at its end.
  let folder: String
  let prefix: String
  let suffix: String
  private let digits: Int

  /// Whether the number of digits follows the frame count, so that an earlier export may have used another.
  private let hasFreeDigits: Bool

  /// `frame_0000.png` and on, with more digits when the count needs them.
  init(inFolder path: String, frameCount: Int) {
    folder = FilePath.asFolder(path)
    prefix = "frame_"
    suffix = ".png"
    digits = max(4, String(frameCount - 1).count)
    hasFreeDigits = true
  }

  /// Nil unless the file's own name holds `%d` or `%0Nd`.
  init?(pattern path: String) {
    let name: String = FilePath.name(of: path)
    for start in name.indices where name[start] == "%" {
      let rest: Substring = name[start...].dropFirst()
      let width: Substring = rest.prefix { ("0"..."9").contains($0) }
      guard rest.dropFirst(width.count).first == "d", width.isEmpty || (width.first == "0" && width.count <= 3) else {
        continue
      }
      folder = FilePath.folder(of: path)
      prefix = String(name[..<start])
      suffix = String(rest.dropFirst(width.count + 1))
      digits = Int(width) ?? 1
      hasFreeDigits = false
      return
    }
    return nil
  }

  func name(of frame: Int) -> String {
    prefix + frame.digits(atLeast: digits) + suffix
  }

  func path(of frame: Int) -> String { folder + name(of: frame) }

  /// The files that an earlier, longer export to the same place has left.
  ///
  /// A pattern such as `%d.png` also fits files of the user's, so it claims only numbers that follow without a gap.
  func leftovers(after frames: Range<Int>) -> [String] {
    func isFile(_ path: String) -> Bool { ![.missing, .folder].contains(FileSystem.kind(of: path)) }
    guard hasFreeDigits else { return Array((frames.upperBound...).lazy.map(path).prefix(while: isFile)) }
    var paths: [String] = []
    FileSystem.forEachName(in: folder) { name in
      guard let frame = frame(named: name), !frames.contains(frame) || self.name(of: frame) != name else { return }
      if FileSystem.kind(of: folder + name) != .folder { paths.append(folder + name) }
    }
    return paths
  }

  /// The frame that a file of this name is, in this export or an earlier one to the same place.
  func frame(named name: String) -> Int? {
    guard name.utf8.starts(with: prefix.utf8), name.utf8.reversed().starts(with: suffix.utf8.reversed()) else {
      return nil
    }
    let number = String(decoding: name.utf8.dropFirst(prefix.utf8.count).dropLast(suffix.utf8.count), as: UTF8.self)
    guard number.allSatisfy(\.isNumber), let frame = Int(number) else { return nil }
    return self.name(of: frame) == name || (hasFreeDigits && (4...6).contains(number.count)) ? frame : nil
  }
}
