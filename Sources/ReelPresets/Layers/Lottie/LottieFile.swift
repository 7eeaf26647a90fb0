import ReelAssets
import ReelGraphics
import ReelSchema

/// A Lottie file that has been read.
struct LottieFile: Sendable {
  private static let mostMebibytes: Int = 16

  let outline: LottieOutline
  let source: any ImageSource

  static let kind: Kind<LottieFile> = Kind(.text) { node, context in
    try context.load.once(in: \.lottieFiles, for: node) { name in
      let bytes: [UInt8] = try context.load.files.bytes(namedBy: node, limit: mostMebibytes)
      let file: LottieFile = try node.naming(name.quoted) {
        let outline = try LottieOutline(bytes)
        return LottieFile(outline: outline, source: try outline.source(bytes))
      }
      for feature in file.outline.droppedFeatures {
        let cause: String = "\(name.quoted) uses \(feature), which rlottie leaves out"
        context.log.report(node.problem("\(cause); export it with those turned into plain shapes", severity: .warning))
      }
      return file
    }
  }
}
