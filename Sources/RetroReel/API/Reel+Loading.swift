import ReelDescription
import ReelFoundation
import ReelInputs
import ReelSchema
import ReelSystem
import ReelTemplates

/// Finds a preset's text.
private typealias Finder = (InputFiles) throws -> Source

extension Reel.Description {
  /// Reads a preset file, or a recording as a preset of its own size and length, to be changed as a value.
  ///
  /// Its parents, variables and repeats have been worked out. Each override is `KEY=VALUE`, with a key as the preset's
  /// `set` takes it, which is the way to give a variable another value. A path that the file gives stays relative to the
  /// file, and one that you set is relative to the working folder.
  public init(contentsOf url: URL, overrides: [String] = []) throws(ReelError) {
    try self.init(overrides: overrides) { try $0.presetFile(at: url.filePath()) }
  }

  /// Reads one of ``Reel/builtInNames``, to be changed as a value.
  public init(builtIn name: String, overrides: [String] = []) throws(ReelError) {
    try self.init(overrides: overrides) { _ in try BuiltIns.requiredSource(named: name) }
  }

  /// Reads a file as ``init(contentsOf:overrides:)`` does, away from the caller's actor.
  @concurrent
  public static func load(contentsOf url: URL, overrides: [String] = []) async throws(ReelError) -> Self {
    try await ReelError.offActor { try Self(contentsOf: url, overrides: overrides) }
  }

  private init(overrides: [String], source: Finder) throws(ReelError) {
    let files = InputFiles()
    let diagnostics: [Diagnostic]
    (self, diagnostics) = try ReelError.checking {
      try Self(source(files), overrides: overrides, files: files, log: $0)
    }
    (record.inputs, record.diagnostics) = (files.paths, diagnostics)
  }

  fileprivate init(_ source: Source, overrides: [String], files: InputFiles, log: DiagnosticLog) throws {
    self = try PresetDocument(source, files: files, log: log).description(
      with: Override.all(from: overrides, log: log), files: files, log: log)
  }
}

extension Reel {
  /// The names of the built-in presets, in order.
  public static var builtInNames: [String] { BuiltIns.names }

  /// Loads a preset file, or a recording as a preset of its own size and length.
  ///
  /// Each override is `KEY=VALUE`, with a key as the preset's `set` takes it.
  public init(contentsOfFile path: String, overrides: [String] = []) throws(ReelError) {
    try self.init(overrides: overrides) { try $0.presetFile(at: path) }
  }

  /// Loads a preset's YAML or JSON. Paths in it are relative to the working folder.
  public init(text: String, overrides: [String] = []) throws(ReelError) {
    try self.init(overrides: overrides) { _ in
      try Source(name: "<text>", origin: .workingFolder, bytes: Array(text.utf8))
    }
  }

  /// Loads one of the ``builtInNames``.
  public init(builtIn name: String, overrides: [String] = []) throws(ReelError) {
    try self.init(overrides: overrides) { _ in try BuiltIns.requiredSource(named: name) }
  }

  /// Builds a scene of layers, from back to front. The size is in points, and the duration in seconds.
  ///
  /// Without a duration, it lasts until its animations end or come round. ``Description`` has the other settings.
  public init(
    width: Double, height: Double, scale: Double = 1, background: Color? = nil, framesPerSecond: Double? = nil,
    duration: Double? = nil, layers: [Layer]
  ) throws(ReelError) {
    var description = Description(width: width, height: height, layers: layers)
    description.scale = scale
    description.background = background ?? description.background
    description.framesPerSecond = framesPerSecond.map(ExactNumber.init(_:))
    description.duration = duration.map(Time.seconds)
    try self.init(description)
  }

  /// Checks and lays out a description, and opens its files, away from the caller's actor.
  @concurrent
  public static func load(_ description: Description) async throws(ReelError) -> Reel {
    try await ReelError.offActor { try Reel(description) }
  }

  /// Loads a preset file or a recording, away from the caller's actor.
  @concurrent
  public static func load(contentsOf url: URL, overrides: [String] = []) async throws(ReelError) -> Reel {
    try await ReelError.offActor { try Reel(overrides: overrides) { try $0.presetFile(at: url.filePath()) } }
  }

  private init(overrides: [String], source: Finder) throws(ReelError) {
    try self.init(files: InputFiles()) { try Description(source($0), overrides: overrides, files: $0, log: $1) }
  }
}

extension URL {
  func filePath() throws(ReelError) -> String {
    guard isFileURL else { throw .invalidInput("\(absoluteString.quoted) is no file's URL") }
    return path(percentEncoded: false)
  }
}

extension ReelError {
  /// Runs work that waits for files or children on a thread of its own.
  static func offActor<Value: Sendable>(_ work: @escaping @Sendable () async throws -> Value) async throws(ReelError)
    -> Value
  {
    do {
      return try await BlockingThread.run(work)
    } catch {
      throw .failure(error)
    }
  }
}
