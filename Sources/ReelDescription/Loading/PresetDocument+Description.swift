import ReelInputs
import ReelKeys
import ReelSchema
import ReelTemplates

extension PresetDocument {
  private static let topLevelKeys: Set<String> = Set(Reel.Description.fields.keys.map { Spelling.key($0.name) })

  package init(_ source: Source, files: InputFiles, log: DiagnosticLog) throws {
    try self.init(source, keys: Self.topLevelKeys, files: files, log: log)
  }

  /// What the document says once `more` overrides have been applied. A key with a problem is left as it would be.
  ///
  /// `holder` is the context of a layer that includes it.
  package func description(with more: [Override], files: InputFiles, log: DiagnosticLog, holder: Lowering? = nil) throws
    -> Reel.Description
  {
    let implied: [String: String] = [
      "language": holder?.language?.name ?? "en", "appearance": holder?.environment.isDark == true ? "dark" : "light",
    ]
    let tree: Node = try resolved(with: more, implied: implied, files: files, log: log)
    // Counting is far quicker than decoding, so a file with too many layers is refused at once.
    guard Self.plainLayerCount(tree["layers"]) <= Load.maxLayers else {
      throw (tree["layers"] ?? tree).problem(Load.tooManyLayers)
    }
    var description: Reel.Description = try Reel.Description.fields.decodeLeniently(tree, Decoding(log: log))
    if isSequence, var video = description.layers.first?.content as? Reel.Video {
      video.framesPerSecond = video.framesPerSecond ?? description.framesPerSecond
      description.layers[0].content = video
    }
    description.record.document = (self, more)
    return description
  }

  private static func plainLayerCount(_ list: Node?) -> Int {
    (list?.items ?? []).reduce(0) { $0 + 1 + plainLayerCount($1.entries?.first { $0.name == "sublayers" }?.value) }
  }
}
