import ReelAssets
import ReelGraphics
import ReelScene
import ReelSchema

/// Which of a colour's two forms is shown.
package enum Appearance: String, CaseIterable, Sendable {
  case light
  case dark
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
