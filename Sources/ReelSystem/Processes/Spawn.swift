import CMachine
import ReelLibc

/// The two ends of a stream between this process and a child.
struct SocketPair {
  let parent: Descriptor
  let child: Descriptor

  init(for program: String) throws {
    var numbers: [Int32] = [0, 0]
    guard reel_socket_pair(&numbers) else { throw SystemError("start", program) }
    parent = Descriptor(numbers[0], name: program, isOwned: true)
    child = Descriptor(numbers[1], name: program, isOwned: true)
  }
}

/// How a child ended.
enum Termination {
  case exited(status: Int32)
  case signalled(Int32)

  /// As the macros `WTERMSIG` and `WEXITSTATUS` read it, which Swift cannot import.
  private static let signalMask: Int32 = 0x7F
  private static let statusShift: Int32 = 8

  init(waitStatus: Int32) {
    let signal: Int32 = waitStatus & Self.signalMask
    self = signal == 0 ? .exited(status: waitStatus >> Self.statusShift) : .signalled(signal)
  }
}

/// Starts a program in a process group of its own, with no signal blocked.
func spawn(_ arguments: [String], input: Descriptor, output: Descriptor, errors: Descriptor) throws -> pid_t {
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
  let environment: [UnsafeMutablePointer<CChar>?] = BundledData.environmentForChildren.map {
    strdup("\($0.key)=\($0.value)")
  }
  defer {
    posix_spawn_file_actions_destroy(&actions)
    posix_spawnattr_destroy(&attributes)
    for string in words + environment { free(string) }
    withExtendedLifetime((input, output, errors)) {}
  }
  for (source, target) in [(input, STDIN_FILENO), (output, STDOUT_FILENO), (errors, STDERR_FILENO)] {
    posix_spawn_file_actions_adddup2(&actions, source.number, target)
  }
  var signals = sigset_t()
  sigemptyset(&signals)
  posix_spawnattr_setsigmask(&attributes, &signals)
  sigaddset(&signals, SIGPIPE)
  posix_spawnattr_setsigdefault(&attributes, &signals)
  let flags = Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF)
  posix_spawnattr_setflags(&attributes, flags | reel_spawn_isolation())
  var identifier: pid_t = 0
  let code: Int32 = posix_spawnp(&identifier, arguments[0], &actions, &attributes, words + [nil], environment + [nil])
  guard code == 0 else { throw SystemError("start", arguments[0], code: code) }
  return identifier
}

/// Starts a program that is left to itself, and may outlive this one.
package func launch(_ arguments: [String]) throws {
  let nothing = Descriptor(open("/dev/null", O_RDWR | O_CLOEXEC), name: "/dev/null", isOwned: true)
  _ = try spawn(arguments, input: nothing, output: nothing, errors: nothing)
}
