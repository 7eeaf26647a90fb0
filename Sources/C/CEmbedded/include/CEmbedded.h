// Files that are embedded in the binary. Each list ends with an entry that has no name.
#pragma once

#include <stddef.h>

typedef struct {
  const char *_Nullable name;
  const unsigned char *_Nullable bytes;
  size_t length;
} ReelFile;

#define FILE_ROW(name, bytes) {name, bytes, sizeof bytes}

const ReelFile *_Nonnull reel_preset_files(void);
const ReelFile *_Nonnull reel_page_files(void);
const ReelFile *_Nonnull reel_help_files(void);
const ReelFile *_Nonnull reel_destination_files(void);
