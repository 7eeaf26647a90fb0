// What Swift cannot ask of the processor and the loader.
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool reel_has_avx2(void);

/// Visits the program and each library that it has loaded. The length is 0 for one that has no build id.
void reel_visit_loaded_code(void (*visit)(const char *path, const void *id, size_t length, void *context), void *context);

/// Keeps freed frames for the next ones. Otherwise each goes back to the system, and is cleared and mapped again.
void reel_keep_freed_memory(void);
