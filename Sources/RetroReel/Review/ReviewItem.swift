import ReelDescription
import ReelGraphics
import ReelSchema
import ReelSystem

/// How an output that a check found stale or missing differs from what its job makes.
struct ReviewItem: Sendable {
  struct Picture: Sendable {
    /// The end of its file's name, such as `before.png`.
    let name: String
    let bytes: [UInt8]
  }

  /// In pixels and seconds. A reviewer's page must stay light.
  private static let maxWidth: Int = 1200
  private static let maxLength: Double = 8

  let path: String
  let oldByteCount: Int?
  private let recordedCause: String?

  /// In words; nil if they were not compared, or could not be.
  private(set) var changes: String?
  private(set) var looksTheSame: Bool = false
  private(set) var pictures: [Picture] = []

  /// `drawn` is the path of the file that the check made. It `compares` the two even without pictures.
  init(_ report: OutputReport, drawn: String?, cause: String?, compares: Bool, withPictures: Bool) async {
    let hasOld: Bool = FileSystem.kind(of: report.preview) == .regular
    (path, recordedCause) = (report.path, report.status == .missing ? "it has not been exported" : cause)
    oldByteCount = hasOld && report.preview == report.path ? FileSystem.size(of: report.path) : nil
    guard let drawn, withPictures || compares && oldByteCount != nil else { return }
    guard report.format != "svg" else {
      let files: [(name: String, path: String)] =
        (hasOld ? [("before.svg", report.preview)] : []) + [("after.svg", drawn)]
      pictures = files.compactMap { name, path in
        (try? Descriptor(reading: path).read(upTo: FileSystem.size(of: path))).map { Picture(name: name, bytes: $0) }
      }
      return
    }
    // An old file that cannot be read leaves the new one to be shown.
    let compared: Reel.Comparison? = hasOld ? try? await Reel.compare(report.preview, with: drawn) : nil
    (changes, looksTheSame) = (compared?.summary, compared?.isSame == true && oldByteCount != nil)
    guard withPictures else { return }
    var comparison: Reel.Comparison? = compared
    if compared == nil { comparison = try? await Reel.compare(drawn, with: drawn) }
    guard let comparison else { return }
    for panel in compared == nil ? [.after] : Reel.Comparison.Panel.allCases {
      await add("\(panel).png", of: comparison.scene(of: panel), as: .png, Reel.ExportOptions(at: comparison.stillTime))
    }
    guard max(comparison.before.duration, comparison.after.duration) > 0 else { return }
    let start: Double = max(0, comparison.clearestTime - Self.maxLength / 2)
    let motion: Reel.Description = (compared == nil ? comparison.scene(of: .after) : comparison.sideBySide).with {
      $0.framesPerSecond = Reel.ExactNumber(min(25, $0.framesPerSecond?.value ?? 25))
    }
    await add(
      "motion.gif", of: motion, as: .gif,
      Reel.ExportOptions().with {
        $0.trim = Reel.TimeRange(from: .seconds(start), to: .seconds(start + Self.maxLength))
      })
  }

  var cause: String {
    recordedCause ?? (looksTheSame ? "it looks the same, and only its bytes differ" : "it no longer matches its preset")
  }

  func complaint(hasManifest: Bool) -> String {
    let fixIt: String =
      looksTheSame && hasManifest
      ? "it looks the same, so give the manifest a 'lock', which holds on any machine" : "export it again"
    return "\(path.quoted) no longer matches its preset\(recordedCause.map { ": \($0)" } ?? ""); \(fixIt)"
  }

  /// One that cannot be drawn is left out, and the check's verdict stands.
  private mutating func add(
    _ name: String, of scene: Reel.Description, as format: Reel.Format, _ options: Reel.ExportOptions
  ) async {
    let fitted: Reel.Description = scene.with {
      $0.scale = min(1, Double(Self.maxWidth) / max($0.size.width, $0.size.height))
    }
    guard let bytes = try? await Reel(fitted).bytes(as: format, options: options) else { return }
    pictures.append(Picture(name: name, bytes: bytes))
  }
}
