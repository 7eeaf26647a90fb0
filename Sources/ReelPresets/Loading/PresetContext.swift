import ReelAssets
import ReelGraphics
import ReelScene
import ReelSchema

/// Which of a colour's two forms is shown.
package enum Appearance: String, CaseIterable, Sendable {
  case light
  case dark
}

/// What one load shares among all the values that it reads.
package final class Load {
  package static let mostLayers: Int = 100_000

  let log: ProblemLog
  let files: InputFiles
  let fonts: FontLibrary = FontLibrary()

  /// What has been read already, by the origin of the text that named it and that name.
  var images: [FileReference: any ImageSource] = [:]
  var lottieFiles: [FileReference: LottieFile] = [:]
  var documents: [FileReference: (source: Source, document: PresetDocument)] = [:]

  /// After replicators and components.
  var layerCount: Int = 0

  package init(files: InputFiles, log: ProblemLog) {
    self.files = files
    self.log = log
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

/// What a value's meaning depends on.
package struct PresetContext: ReadingContext {
  let load: Load
  var appearance: Appearance

  /// The layer whose keys are being read, as far as they have been. Percentages are shares of its size.
  var layer: Layer = Layer(frame: Rect(size: .zero))
  var parentSize: Size = .zero

  /// What an animation of that layer can change, and what the one being read does change.
  var animatableKeys: Vocabulary<AnimatableKey> = Vocabulary([])
  var animatedKey: (key: AnimatableKey, isAdditive: Bool)?

  /// The presets that hold this one as a layer.
  var enclosingPresets: [Source] = []

  /// The duration of the enclosing group of animations.
  var groupDuration: Time?

  package init(load: Load, appearance: Appearance = .light) {
    self.appearance = appearance
    self.load = load
  }

  package var log: ProblemLog { load.log }

  func with(_ change: (inout PresetContext) -> Void) -> PresetContext {
    var changed: PresetContext = self
    change(&changed)
    return changed
  }
}

package typealias Kind<Value> = ValueKind<Value, PresetContext>
package typealias Key<Owner> = Field<Owner, PresetContext>
package typealias Keys<Owner> = FieldTable<Owner, PresetContext>
