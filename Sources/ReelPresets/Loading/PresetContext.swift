import ReelGraphics
import ReelScene
import ReelSchema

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

  /// The context of a new load.
  package init(files: InputFiles = InputFiles(), log: ProblemLog, appearance: Appearance = .light) {
    self.appearance = appearance
    load = Load(files: files, log: log)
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
