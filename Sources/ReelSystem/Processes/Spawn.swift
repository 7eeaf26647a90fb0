import ReelFoundation
import ReelLibc

/// Starts a program in a process group of its own, with no signal blocked. Both of its outputs go to `output`.
func spawn(_ arguments: [String], input: Int32, output: Int32) throws -> pid_t {
  #if os(Linux)
    var actions: posix_spawn_file_actions_t = .init()
    var attributes: posix_spawnattr_t = .init()
  #else
    var actions: posix_spawn_file_actions_t? = nil
    var attributes: posix_spawnattr_t? = nil
  #endif
  posix_spawn_file_actions_init(&actions)
  posix_spawnattr_init(&attributes)
  let words: [UnsafeMutablePointer<CChar>?] = arguments.map { strdup($0) }
  let environment: [UnsafeMutablePointer<CChar>?] = ProcessInfo.processInfo.environment.map {
    strdup("\($0.key)=\($0.value)")
  }
  defer {
    posix_spawn_file_actions_destroy(&actions)
    posix_spawnattr_destroy(&attributes)
    for string in words + environment { free(string) }
  }
  for (source, target) in [(input, STDIN_FILENO), (output, STDOUT_FILENO), (output, STDERR_FILENO)] {
    posix_spawn_file_actions_adddup2(&actions, source, target)
  }
  var signals = sigset_t()
  sigemptyset(&signals)
  posix_spawnattr_setsigmask(&attributes, &signals)
  sigaddset(&signals, SIGPIPE)
  posix_spawnattr_setsigdefault(&attributes, &signals)
  posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
  var identifier: pid_t = 0
  let code: Int32 = posix_spawnp(&identifier, arguments[0], &actions, &attributes, words + [nil], environment + [nil])
  guard code == 0 else { throw SystemError("start", arguments[0], code: code) }
  return identifier
}
