import ReelSchema

/// A value of the description that the reference can show as a key's default.
package protocol Spellable {
  /// As a preset would have it; nil where leaving the key out is the only way to say it.
  var spelling: String? { get }
}

package func spelling(of value: Any) -> String? {
  (value as? any Spellable)?.spelling ?? (value as? any RawRepresentable<String>)?.rawValue
}

extension Bool: Spellable {
  package var spelling: String? { description }
}

extension Int: Spellable {
  package var spelling: String? { description }
}

extension Double: Spellable {
  package var spelling: String? { plain }
}

extension String: Spellable {
  package var spelling: String? { isEmpty ? nil : allSatisfy(\.isLetter) ? self : "\"\(self)\"" }
}

extension Array: Spellable {
  package var spelling: String? {
    let items: [String] = compactMap(ReelKeys.spelling)
    return items.isEmpty ? nil : "[\(items.joined(separator: ", "))]"
  }
}
