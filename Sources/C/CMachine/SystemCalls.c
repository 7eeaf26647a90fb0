#define _GNU_SOURCE
#include "CMachine.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>

bool reel_start_thread(size_t stack_bytes, void *(*run)(void *), void *context) {
  pthread_t thread;
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes) != 0) return false;
  pthread_attr_setstacksize(&attributes, stack_bytes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  const bool has_started = pthread_create(&thread, &attributes, run, context) == 0;
  pthread_attr_destroy(&attributes);
  return has_started;
}

bool reel_wait(int descriptor, bool for_writing, int milliseconds) {
#ifdef __APPLE__
  // Darwin's poll takes no devices, and can miss the end of a named pipe.
  if (descriptor < FD_SETSIZE) {
    fd_set set;
    FD_ZERO(&set);
    FD_SET(descriptor, &set);
    struct timeval limit = {milliseconds / 1000, milliseconds % 1000 * 1000};
    const int count = select(descriptor + 1, for_writing ? NULL : &set, for_writing ? &set : NULL, NULL, &limit);
    return count > 0 || (count < 0 && errno == EBADF);
  }
#endif
  return poll(&(struct pollfd){descriptor, for_writing ? POLLOUT : POLLIN, 0}, 1, milliseconds) > 0;
}

#ifdef __APPLE__
// Darwin sends SIGPIPE to the whole process, so blocking it in one thread is of no use.
ptrdiff_t reel_write(int descriptor, const void *bytes, size_t count) {
  const bool is_quiet = fcntl(descriptor, F_GETNOSIGPIPE) == 1;
  if (!is_quiet) fcntl(descriptor, F_SETNOSIGPIPE, 1);
  const ssize_t written = write(descriptor, bytes, count < INT_MAX ? count : INT_MAX);
  const int code = errno;
  if (!is_quiet) fcntl(descriptor, F_SETNOSIGPIPE, 0);
  errno = code;
  return written;
}

bool reel_socket_pair(int ends[2]) {
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return false;
  // A socket starts with 8 KB, which would take a thousand turns for one frame.
  const int room = 256 << 10;
  for (int index = 0; index < 2; index++) {
    fcntl(ends[index], F_SETFD, FD_CLOEXEC);
    setsockopt(ends[index], SOL_SOCKET, SO_SNDBUF, &room, sizeof room);
    setsockopt(ends[index], SOL_SOCKET, SO_RCVBUF, &room, sizeof room);
  }
  // Once the other end has closed, this can no longer be set.
  setsockopt(ends[0], SOL_SOCKET, SO_NOSIGPIPE, &(int){1}, sizeof(int));
  return true;
}

short reel_spawn_isolation(void) { return POSIX_SPAWN_CLOEXEC_DEFAULT; }
#else
ptrdiff_t reel_write(int descriptor, const void *bytes, size_t count) {
  sigset_t pipe, previous;
  sigemptyset(&pipe);
  sigaddset(&pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &pipe, &previous);
  const ssize_t written = write(descriptor, bytes, count);
  const int code = errno;
  // A write that was cut off part of the way raises it too.
  if (written != (ssize_t)count) sigtimedwait(&pipe, NULL, &(struct timespec){0, 0});
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
  errno = code;
  return written;
}

bool reel_socket_pair(int ends[2]) {
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return false;
  // With room for a frame, neither side waits while the other works. The kernel doubles this, or cuts it to its limit.
  const int room = 2 << 20;
  for (int index = 0; index < 2; index++) setsockopt(ends[index], SOL_SOCKET, SO_SNDBUF, &room, sizeof room);
  return true;
}

short reel_spawn_isolation(void) { return 0; }
#endif
