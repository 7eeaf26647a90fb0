// The files of the preview's page, embedded in the binary.
#pragma once

#include <stddef.h>

typedef struct {
  const char *_Nonnull name;
  const unsigned char *_Nonnull bytes;
  size_t length;
} ReelPageFile;

size_t reel_page_file_count(void);
ReelPageFile reel_page_file(size_t index);
