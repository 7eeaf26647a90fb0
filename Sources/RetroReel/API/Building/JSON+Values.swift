import ReelPresets
import ReelSchema
import ReelSystem

// What is built in Swift is written out as a preset and loaded, so it gets the same checks and the same picture.

extension Double {
  /// As text, which can hold a NaN for the loader to refuse.
  var json: JSON { .text(description) }
}

extension [Double] {
  var json: JSON { .list(map(\.json)) }
}

extension String {
  /// Never taken for a variable.
  var json: JSON { .text(Variables.name(in: self) == nil ? self : "$" + self) }
}

extension JSON {
  func source() throws -> Source { try Source(name: "<Swift>", origin: .workingFolder, bytes: jsonBytes()) }
}
