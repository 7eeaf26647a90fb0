// What Swift cannot ask of the processor and the loader, and the system calls in which Linux and Darwin differ.
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool reel_has_avx2(void);

/// Visits the program and each library that it has loaded. The length is 0 for one that has no build id.
void reel_visit_loaded_code(void (*visit)(const char *path, const void *id, size_t length, void *context), void *context);

/// Keeps freed frames for the next ones. Otherwise each goes back to the system, and is cleared and mapped again.
void reel_keep_freed_memory(void);

/// Starts a detached thread, and returns whether it could.
bool reel_start_thread(size_t stack_bytes, void *(*run)(void *), void *context);

/// `write`, but a closed pipe or socket only fails it, whatever the host program does with SIGPIPE.
ptrdiff_t reel_write(int descriptor, const void *bytes, size_t count);

/// Waits so long for one descriptor, and returns whether it is ready.
bool reel_wait(int descriptor, bool for_writing, int milliseconds);

/// Two connected sockets, which are closed on exec.
bool reel_socket_pair(int ends[2]);

/// For `posix_spawnattr_setflags`, so that a child inherits no socket that another thread has only just made.
short reel_spawn_isolation(void);
