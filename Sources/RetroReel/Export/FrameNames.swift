import ReelSystem

/// The paths of a numbered sequence of files.
struct FrameNames: Sendable {
  /// From those of `frame_0000.png` to those of the last of a million frames.
  private static let freeDigits: ClosedRange<Int> = 4...6

  let pattern: NumberPattern

  /// Whether the number of digits follows the frame count, so that an earlier export may have used another.
  private let hasFreeDigits: Bool

  /// `frame_0000.png` and on, with more digits when the count needs them.
  init(inFolder path: String, frameCount: Int) {
    pattern = NumberPattern(
      folder: FilePath.asFolder(path), prefix: "frame_", suffix: ".png", digits: Self.digitCount(for: frameCount))
    hasFreeDigits = true
  }

  init(_ pattern: NumberPattern) {
    self.pattern = pattern
    hasFreeDigits = false
  }

  func path(of frame: Int) -> String { pattern.folder + pattern.name(of: frame) }

  /// The files that an earlier, longer export to the same place has left.
  ///
  /// A name such as `frame_2024.png` may be the user's, so it claims only numbers that follow without a gap.
  func leftovers(after frames: Range<Int>) -> [String] {
    guard hasFreeDigits else { return run(from: frames.upperBound, digits: pattern.digits) }
    // An export of another length may have used other digits. It then began at 0, and was long enough to need them.
    return Self.freeDigits.flatMap { count in
      guard count != pattern.digits else { return run(from: frames.upperBound, digits: count) }
      let earlier: [String] = run(from: 0, digits: count)
      return Self.digitCount(for: earlier.count) == count ? earlier : []
    }
  }

  /// The frame that a file of this name is, in this export or an earlier one to the same place.
  func frame(named name: String) -> Int? {
    guard let (frame, digits) = pattern.number(in: name) else { return nil }
    return pattern.name(of: frame) == name || (hasFreeDigits && Self.freeDigits.contains(digits)) ? frame : nil
  }

  private static func digitCount(for frameCount: Int) -> Int {
    max(freeDigits.lowerBound, String(frameCount - 1).count)
  }

  /// The files that exist, from one number up to the first gap.
  private func run(from first: Int, digits: Int) -> [String] {
    var names: NumberPattern = pattern
    names.digits = digits
    var paths: [String] = []
    for frame in first... {
      let path: String = names.folder + names.name(of: frame)
      guard !hasFreeDigits || String(frame).count <= digits, ![.missing, .folder].contains(FileSystem.kind(of: path))
      else { break }
      paths.append(path)
    }
    return paths
  }
}
