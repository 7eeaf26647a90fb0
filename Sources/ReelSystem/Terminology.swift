/// What the caller knows the library's options and entry points as, so that a fix-it can name them.
package struct Terminology: Sendable {
  /// The library's own: the keys of a manifest, and the Swift API.
  @TaskLocal package static var current: Terminology = Terminology(
    presetExport: "a 'Reel'", batchExport: "'Reel.exportBatch'"
  ) { "'\($0)'" }

  package let presetExport: String
  package let batchExport: String
  private let spelling: @Sendable (String) -> String

  package init(presetExport: String, batchExport: String, option: @escaping @Sendable (_ key: String) -> String) {
    self.presetExport = presetExport
    self.batchExport = batchExport
    spelling = option
  }

  fileprivate func option(_ key: String) -> String { spelling(key) }
}

extension DefaultStringInterpolation {
  /// Names the option that has this key in a manifest.
  package mutating func appendInterpolation(option key: String) { appendInterpolation(Terminology.current.option(key)) }
}
