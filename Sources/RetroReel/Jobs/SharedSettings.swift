import ReelPresets
import ReelSchema

/// What a command sets for all of its jobs. It applies after each job's own settings.
struct SharedSettings {
  let overrides: [Override]
  /// A map with the keys of `ExportSettings`.
  let options: Node
}
