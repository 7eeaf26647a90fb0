import ReelDescription
import ReelKeys
import ReelSchema
import ReelSystem

/// The JSON Schema of presets and manifests, from the declarations of their keys.
package enum Schema {
  package static func text() throws -> String {
    var definitions: [String: JSON] = Dictionary(
      uniqueKeysWithValues: Form.definitions.map { ($0.key, $0.value.schema) })
    let types: [LayerType] = LayerType.all
    let byType: [JSON] = types.map { type in
      [
        "if": ["properties": ["type": ["const": .text(type.name)]], "required": type.name == "layer" ? [] : ["type"]],
        "then": type.form.schema,
      ]
    }
    definitions["layer"] = ["properties": ["type": Form.choice(types.map(\.name)).schema], "allOf": .list(byType)]
    // A preset may inherit its size.
    definitions["preset"] = Form.object(with: Reel.Description.fields.keys, required: [])
    definitions["manifest"] = Manifest.fields.form.schema
    let root: JSON = [
      "$schema": "http://json-schema.org/draft-07/schema#", "title": "A retroreel preset or batch manifest",
      "type": "object",
      "if": ["required": ["jobs"]], "then": Form.named("manifest").schema, "else": Form.named("preset").schema,
      "definitions": .map(definitions),
    ]
    return try root.jsonText()
  }

  /// The keys of a manifest, for its reference.
  package static var manifestForm: Form { Manifest.fields.form }
}
