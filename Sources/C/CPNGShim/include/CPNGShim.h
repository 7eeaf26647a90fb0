// libpng reports errors by longjmp, which must never cross a Swift frame.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Writes one chunk, with its length and checksum, to `output`, which has room for `length` + 12 bytes.
bool reel_png_write_chunk(const char *name, const uint8_t *data, size_t length, uint8_t *output);

/// Is given a row of RGBA, and returns whether to go on.
typedef bool (*reel_png_row_handler)(void *context, const void *row, size_t length);

enum { reel_png_message_size = 200 };

/// Reads a file's rows as they are stored, with no correction of gamma. With no handler it stops after the headers.
///
/// Samples have 8 bits, unless the file has 16 and `keeps_depth`. If it fails, `message` says why.
bool reel_png_read(const uint8_t *bytes, size_t length, bool keeps_depth, void *context, reel_png_row_handler take_row,
                   char *message);
