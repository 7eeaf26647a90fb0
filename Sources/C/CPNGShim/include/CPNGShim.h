// libpng reports errors by longjmp, which must never cross a Swift frame.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Writes one chunk, with its length and checksum, to `output`, which has room for `length` + 12 bytes.
bool reel_png_write_chunk(const char *name, const uint8_t *data, size_t length, uint8_t *output);
