extension Form {
  /// JSON Schema, draft 7. It takes the usual spelling of each key and word, and a variable in place of any value.
  package var schema: JSON {
    switch self {
    case .anything: .boolean(true)
    case .named(let name): ["$ref": "#/definitions/\(name)"]
    case .oneOf(let forms): ["anyOf": .list(forms.map(\.schema))]
    case .number(let range):
      [
        "type": ["number", "string"], "minimum": .number(range.lowerBound), "maximum": .number(range.upperBound),
        "pattern": "^[-+.0-9$]",
      ]
    case .integer(let range): Form.number(Double(range.lowerBound)...Double(range.upperBound)).schema
    case .text: ["type": ["string", "number", "boolean"]]
    case .boolean: Self.orVariable(["type": "boolean"])
    case .choice(let names): Self.orVariable(["enum": .list(names.map(JSON.text))])
    case .dictionary(let values): Self.orVariable(["type": "object", "additionalProperties": values.schema])
    case .list(let items, let count):
      Self.orVariable([
        "type": "array", "items": items.schema, "minItems": .number(Double(count.lowerBound)),
        "maxItems": count.upperBound == .max ? nil : .number(Double(count.upperBound)),
      ])
    case .record(let keys): Self.orVariable(Self.object(with: keys, required: keys.filter(\.isRequired).map(\.name)))
    }
  }

  package static func object(with keys: [KeyDescription], required: [String]) -> JSON {
    let properties: [(String, JSON)] = keys.map { key in
      let help: String = key.help + (key.defaultValue.map { " Default: \($0)." } ?? "")
      return (key.name, ["description": .text(help), "anyOf": [key.form.schema, ["type": "null"]]])
    }
    return [
      "type": "object", "properties": .map(Dictionary(uniqueKeysWithValues: properties)),
      // Any map may be repeated or left out, before its own keys are read.
      "patternProperties": ["^(forEach|as|if)$": .boolean(true)], "additionalProperties": .boolean(false),
      "required": .list(required.map(JSON.text)),
    ]
  }

  private static func orVariable(_ schema: JSON) -> JSON {
    ["anyOf": [schema, ["type": "string", "pattern": "^\\$"]]]
  }
}

/// A JSON value, for writing a schema.
package enum JSON: Encodable, Sendable, ExpressibleByStringInterpolation, ExpressibleByArrayLiteral,
  ExpressibleByDictionaryLiteral
{
  case text(String)
  case number(Double)
  case boolean(Bool)
  case list([JSON])
  case map([String: JSON])

  package init(stringLiteral text: String) { self = .text(text) }

  package init(arrayLiteral items: JSON...) { self = .list(items) }

  package init(dictionaryLiteral entries: (String, JSON?)...) {
    self = .map(Dictionary(uniqueKeysWithValues: entries).compactMapValues { $0 })
  }

  package func encode(to encoder: any Encoder) throws {
    switch self {
    case .text(let value): try value.encode(to: encoder)
    case .number(let value): try value.encode(to: encoder)
    case .boolean(let value): try value.encode(to: encoder)
    case .list(let value): try value.encode(to: encoder)
    case .map(let value): try value.encode(to: encoder)
    }
  }
}
