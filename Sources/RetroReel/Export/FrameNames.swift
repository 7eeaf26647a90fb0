import ReelGraphics
import ReelSystem

/// The paths of a numbered sequence of files.
struct FrameNames: Sendable {
  /// From those of `frame_0000.png` to those of the last of a million frames.
  private static let freeDigits: ClosedRange<Int> = 4...6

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
    digits = Self.digitCount(for: frameCount)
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
  /// A name such as `frame_2024.png` may be the user's, so it claims only numbers that follow without a gap.
  func leftovers(after frames: Range<Int>) -> [String] {
    func run(from first: Int, digits: Int) -> [String] {
      var paths: [String] = []
      for frame in first... {
        let number: String = frame.digits(atLeast: digits)
        let path: String = folder + prefix + number + suffix
        guard !hasFreeDigits || number.count == digits, ![.missing, .folder].contains(FileSystem.kind(of: path)) else {
          break
        }
        paths.append(path)
      }
      return paths
    }
    guard hasFreeDigits else { return run(from: frames.upperBound, digits: digits) }
    // An export of another length may have used other digits. It then began at 0, and was long enough to need them.
    return Self.freeDigits.flatMap { count in
      guard count != digits else { return run(from: frames.upperBound, digits: digits) }
      let earlier: [String] = run(from: 0, digits: count)
      return Self.digitCount(for: earlier.count) == count ? earlier : []
    }
  }

  private static func digitCount(for frameCount: Int) -> Int {
    max(freeDigits.lowerBound, String(frameCount - 1).count)
  }

  /// The frame that a file of this name is, in this export or an earlier one to the same place.
  func frame(named name: String) -> Int? {
    guard name.utf8.starts(with: prefix.utf8), name.utf8.reversed().starts(with: suffix.utf8.reversed()) else {
      return nil
    }
    let number = String(decoding: name.utf8.dropFirst(prefix.utf8.count).dropLast(suffix.utf8.count), as: UTF8.self)
    guard number.allSatisfy(\.isNumber), let frame = Int(number) else { return nil }
    return self.name(of: frame) == name || (hasFreeDigits && Self.freeDigits.contains(number.count)) ? frame : nil
  }
}
