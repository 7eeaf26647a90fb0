import ReelAssets
import ReelGraphics
import ReelSchema

/// What one load shares among all the values that it reads.
final class Load {
  static let mostLayers: Int = 100_000

  let log: ProblemLog
  let files: InputFiles
  let fonts: FontLibrary = FontLibrary()

  /// What has been read already, by the origin of the text that named it and that name.
  var images: [FileReference: any ImageSource] = [:]
  var lottieFiles: [FileReference: LottieFile] = [:]
  var documents: [FileReference: (source: Source, document: PresetDocument)] = [:]

  /// After replicators and components.
  private(set) var layerCount: Int = 0

  init(files: InputFiles, log: ProblemLog) {
    self.files = files
    self.log = log
  }

  /// What `read` makes of the file that a node names, once for each file.
  func once<Value>(
    in cache: ReferenceWritableKeyPath<Load, [FileReference: Value]>, for node: Node,
    read: (_ name: String) throws -> Value
  ) throws -> Value {
    let reference = try FileReference(node)
    if let known = self[keyPath: cache][reference] { return known }
    let value: Value = try read(reference.name)
    self[keyPath: cache][reference] = value
    return value
  }

  func count(layers added: Int, at node: Node) throws {
    let wasWithinLimit: Bool = layerCount <= Self.mostLayers
    layerCount = min(layerCount + added, 2 * Self.mostLayers)
    guard layerCount > Self.mostLayers else { return }
    guard wasWithinLimit else { throw AlreadyReported() }
    throw node.problem(
      "with replicators and components, this is more than the limit of \(Self.mostLayers.grouped) layers")
  }
}
