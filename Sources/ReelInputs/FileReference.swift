import ReelSchema

/// A file as a description names it. Two are equal if they have one name, relative to one place.
package struct FileReference: Hashable {
  package let name: String

  /// Nil for a name from Swift code, which is relative to the working folder.
  package let location: Location?

  package init(name: String, location: Location?) {
    self.name = name
    self.location = location
  }

  /// Nil in a built-in preset.
  package var path: String? { InputFiles.path(of: name, at: location) }

  package static func == (a: Self, b: Self) -> Bool {
    a.name == b.name && a.location?.source.origin == b.location?.source.origin
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
