/// A JSON value, for writing a schema or a preset.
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

  /// A map of the keys of both that have a value.
  package init(merging first: [String: JSON?], _ second: [String: JSON?]) {
    self = .map(first.merging(second) { $1 }.compactMapValues { $0 })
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
