// The files of Presets/, embedded in the binary.
#pragma once

#include <stddef.h>

typedef struct {
  const char *_Nonnull name;
  const unsigned char *_Nonnull bytes;
  size_t length;
} ReelBuiltInFile;

size_t reel_built_in_count(void);
ReelBuiltInFile reel_built_in_file(size_t index);
