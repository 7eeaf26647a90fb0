import ReelAssets
import ReelDescription
import ReelInputs
import ReelScene
import ReelSchema
import ReelSystem
import ReelTemplates
import RetroReel
import Synchronization

/// One preset as the page sees it: the last scene that loaded, and what is wrong with it now.
final class Session: Sendable {
  private struct Loaded {
    var version: Int = 0
    var scene: LoadedScene?
    var problems: [Diagnostic] = []
    var variables: [PageState.Variable] = []

    /// What the page has changed, each as `KEY=VALUE`.
    var settings: [String] = []
    var stamps: FileStamps = FileStamps()

    /// Ends once a file has changed.
    var watcher: Task<Void, any Error>?
  }

  /// All that the page may change besides the variables. Their values are checked words, and no paths.
  private static let viewKeys: [String] = ["appearance=", "language="]

  let exporter: Exporter = Exporter()
  let options: Reel.ExportOptions
  private let name: String
  private let overrides: [Override]
  private let command: [String]
  private let library: AssetLibrary = AssetLibrary(spools: SpoolShelf())
  private let loaded: Mutex<Loaded> = Mutex(Loaded())

  /// Held while it loads, so that the last change is the one that stays.
  private let loading: Mutex<Void> = Mutex(())

  init(_ name: String, overrides: [Override], options: Reel.ExportOptions, command: [String]) throws(ReelError) {
    self.options = options
    self.name = name
    self.overrides = overrides
    self.command = command
    try ReelError.checking { _ in
      if FileSystem.kind(of: name) != .regular { _ = try InputFiles(library: library).preset(named: name, at: nil) }
    }
    reload()
  }

  var scene: LoadedScene? { loaded.withLock(\.scene) }

  /// Without the scene, if the page has that version of it.
  func state(unlessAt known: Int?) -> PageState {
    loaded.withLock { now in
      let content: PageState.Content? =
        known == now.version
        ? nil
        : PageState.Content(
          name: name, command: command, settings: now.settings, variables: now.variables,
          problems: now.problems.map(PageState.Remark.init), scene: now.scene?.facts)
      return PageState(version: now.version, content: content, export: exporter.status)
    }
  }

  func change(to settings: [String]) throws {
    for setting in settings where !(Self.viewKeys + ["vars."]).contains(where: setting.hasPrefix) {
      throw Diagnostic("the page can change variables, the appearance and the language, and not \(setting.quoted)")
    }
    loaded.withLock { $0.settings = settings }
    reload()
  }

  /// Loads it again at every save.
  func watch() async throws {
    while true {
      let watcher: Task<Void, any Error> = loaded.withLock { now in
        let task = Task { [stamps = now.stamps] in try await stamps.waitForChange() }
        now.watcher = task
        return task
      }
      // A load for the page cancels it, since that may have read other files.
      let result: Result<Void, any Error> = await withTaskCancellationHandler {
        await watcher.result
      } onCancel: {
        watcher.cancel()
      }
      try Task.checkCancellation()
      if case .success = result { reload() }
    }
  }

  private func reload() {
    loading.withLock { _ in
      let settings: [String] = loaded.withLock(\.settings)
      let files = InputFiles(library: library)
      var variables: [PageState.Variable]?
      func load(with settings: [String], files: InputFiles) -> Result<Reel, ReelError> {
        Result { () throws(ReelError) in
          try Reel(files: files) { files, log in
            let document = try PresetDocument(files.preset(named: name, at: nil), files: files, log: log)
            variables = variables ?? document.declaredVariables(with: overrides).map(PageState.Variable.init)
            let given: Reel.Description = try document.description(
              with: overrides + Override.all(from: settings, log: log), files: files, log: log)
            return try options.applied(to: given, files: files, log: log) ?? given
          }
        }
      }
      let viewSettings: [String] = settings.filter {
        Self.viewKeys.contains(where: $0.hasPrefix) && $0.isWordAssignment
      }
      var result: Result<Reel, ReelError> = load(with: viewSettings, files: files)
      // A variable can name a file, so with the page's values only the files that were read without them are allowed.
      if viewSettings != settings {
        result = load(with: settings, files: InputFiles(library: library, allowing: Set(files.paths)))
      }
      let paced: Result<(reel: Reel, clock: FrameClock), ReelError> = Result { () throws(ReelError) in
        let reel: Reel = try result.get()
        return (reel, try ReelError.checking { try options.clock(of: reel.preset, log: $0) }.value)
      }
      loaded.withLock { now in
        now.version += 1
        now.stamps = files.stamps
        now.watcher?.cancel()
        now.variables = variables ?? now.variables
        switch paced {
        case .success(let (reel, clock)):
          (now.scene, now.problems) = (LoadedScene(reel, clock: clock, number: now.version), reel.diagnostics)
        case .failure(let error): now.problems = error.diagnostics
        }
      }
    }
  }
}

extension String {
  /// Whether the value of this `KEY=VALUE` is a plain word, which cannot lead out of a folder where a path holds it.
  fileprivate var isWordAssignment: Bool {
    drop { $0 != "=" }.dropFirst().allSatisfy { $0.isLetter || $0.isNumber || "-_".contains($0) }
  }
}
