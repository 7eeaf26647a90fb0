import ReelLibc

/// Runs `body` so that a write to a closed pipe only fails, whatever the host program does with SIGPIPE.
func withoutPipeSignal(_ body: () throws -> Void) rethrows {
  var pipe = sigset_t()
  var previous = sigset_t()
  sigemptyset(&pipe)
  sigaddset(&pipe, SIGPIPE)
  pthread_sigmask(SIG_BLOCK, &pipe, &previous)
  defer {
    var pending = sigset_t()
    var taken: Int32 = 0
    sigpending(&pending)
    if sigismember(&pending, SIGPIPE) == 1 { sigwait(&pipe, &taken) }
    pthread_sigmask(SIG_SETMASK, &previous, nil)
  }
  try body()
}
