import ReelDescription
import ReelKeys
import ReelSchema
import RetroReel

extension Form {
  /// The maps that are spelled out inside this form.
  var records: [[KeyDescription]] {
    switch self {
    case .record(let keys): [keys]
    case .list(let inner, _), .dictionary(let inner): inner.records
    case .oneOf(let forms): forms.flatMap(\.records)
    default: []
    }
  }

  /// The keys of those maps.
  var keys: [KeyDescription] { records.flatMap { $0 } }

  /// The same, with the keys inside them.
  var keysAtAnyDepth: [KeyDescription] { keys.flatMap { [$0] + $0.form.keysAtAnyDepth } }

  /// What a preset, an export and a run can say.
  static var everything: Form {
    .oneOf(
      [Reel.Description.fields.form, Reel.ExportOptions.fields.form, Reel.RunOptions.fields.form]
        + LayerType.all.map(\.form) + definitions.map(\.value))
  }
}
