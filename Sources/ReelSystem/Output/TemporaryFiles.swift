import ReelLibc
import Synchronization

/// Numbered files under hidden names beside their places, and the folders that were made for them.
final class TemporaryFiles: Sendable {
  private struct State {
    /// As runs, so that a long sequence costs no memory.
    var numbers: [Range<Int>] = []
    var createdFolders: [String] = []
    var isDiscarded: Bool = false
  }

  /// What `touch` and `mkdir` ask for. The umask takes its part away.
  private static let newFilePermissions: mode_t = 0o666
  private static let newFolderPermissions: mode_t = 0o777

  /// A neighbouring export that fails may take an empty folder away again, so it is made more than once.
  private static let creationAttempts: Int = 4

  private let path: @Sendable (Int) -> String
  private let name: String = FileSystem.uniqueName()
  private let state: Mutex<State> = Mutex(State())

  /// `path` gives each number's place.
  init(path: @escaping @Sendable (Int) -> String) {
    self.path = path
  }

  var numbers: [Range<Int>] { state.withLock(\.numbers) }

  func create(_ number: Int) throws -> Descriptor {
    let path: String = path(number)
    let old: stat? = FileSystem.status(of: path)
    guard old == nil ? errno == ENOENT : access(path, W_OK) == 0 else { throw SystemError("write", path) }
    let temporary: String = places(of: number).temporary
    let descriptor: Int32 = try state.withLock { state in
      guard !state.isDiscarded else { throw CancellationError() }
      var descriptor: Int32 = -1
      for _ in 0..<Self.creationAttempts where descriptor < 0 {
        descriptor = createFile(temporary, permissions: Self.newFilePermissions)
        guard descriptor >= 0 || errno == ENOENT else { break }
        if descriptor < 0 { try Self.createFolders(FilePath.folder(of: temporary), for: path, in: &state) }
      }
      guard descriptor >= 0 else { throw SystemError("write", path) }
      let run: Range<Int>? = state.numbers.last?.upperBound == number ? state.numbers.popLast() : nil
      state.numbers.append((run?.lowerBound ?? number)..<number + 1)
      return descriptor
    }
    if let old { fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO)) }
    return Descriptor(descriptor, name: path, isOwned: true)
  }

  /// Moves each file that passes the test to its place, and removes the others. Then it calls `finish`.
  ///
  /// A discard waits for all of that.
  func commit(where isWanted: (_ temporary: String, _ place: String) -> Bool, finish: () throws -> Void) throws {
    try state.withLock { state in
      guard !state.isDiscarded else { throw CancellationError() }
      for number in state.numbers.joined() {
        let (temporary, place): (String, String) = places(of: number)
        guard (isWanted(temporary, place) ? rename(temporary, place) : unlink(temporary)) == 0 else {
          throw SystemError("replace", path(number))
        }
      }
      state = State()
      try finish()
    }
  }

  func discard() {
    state.withLock { state in
      for number in state.numbers.joined() { unlink(places(of: number).temporary) }
      for folder in state.createdFolders.reversed() { rmdir(folder) }
      state = State(isDiscarded: true)
    }
  }

  private func places(of number: Int) -> (temporary: String, final: String) {
    let place: String = FileSystem.followingLinks(path(number))
    return ("\(FilePath.folder(of: place)).\(name)-\(number).tmp", place)
  }

  private static func createFolders(_ folder: String, for path: String, in state: inout State) throws {
    var current: String = folder.hasPrefix("/") ? "/" : ""
    for part in FilePath.components(of: folder) {
      current += part + "/"
      if mkdir(current, newFolderPermissions) == 0 {
        state.createdFolders.append(current)
      } else if errno != EEXIST {
        throw SystemError("create the folder of", path)
      }
    }
  }
}
