#include "CPNGShim.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void append(png_structp png, png_bytep data, size_t length) {
  uint8_t **cursor = png_get_io_ptr(png);
  memcpy(*cursor, data, length);
  *cursor += length;
}

static void fail_quietly(png_structp png, png_const_charp message) {
  (void)message;
  png_longjmp(png, 1);
}

bool reel_png_write_chunk(const char *name, const uint8_t *data, size_t length, uint8_t *output) {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail_quietly, NULL);
  if (png == NULL) return false;
  volatile bool written = false;
  if (setjmp(png_jmpbuf(png)) == 0) {
    png_set_write_fn(png, &output, append, NULL);
    png_write_chunk(png, (png_const_bytep)name, data, length);
    written = true;
  }
  png_destroy_write_struct(&png, NULL);
  return written;
}

typedef struct {
  const uint8_t *next;
  size_t remaining;
} input;

static void supply(png_structp png, png_bytep data, size_t length) {
  input *source = png_get_io_ptr(png);
  if (length > source->remaining) png_error(png, "it ends early");
  memcpy(data, source->next, length);
  source->next += length;
  source->remaining -= length;
}

static void fail_with_message(png_structp png, png_const_charp message) {
  snprintf(png_get_error_ptr(png), reel_png_message_size, "%s", message);
  png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message) {
  (void)png;
  (void)message;
}

// An interlaced picture is whole only in its last pass, so all of it is held. Any other needs one row.
static void read_rows(png_structp png, png_infop info, uint8_t *volatile *buffer, void *context,
                      reel_png_row_handler take_row) {
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  size_t row_length = png_get_rowbytes(png, info);
  size_t height = png_get_image_height(png, info);
  *buffer = calloc(passes > 1 ? height : 1, row_length);
  if (*buffer == NULL) png_error(png, "out of memory");
  for (int pass = 1; pass <= passes; pass++) {
    for (size_t y = 0; y < height; y++) {
      uint8_t *row = *buffer + (passes > 1 ? y * row_length : 0);
      png_read_row(png, row, NULL);
      if (pass == passes && !take_row(context, row, row_length)) return;
    }
  }
}

bool reel_png_read(const uint8_t *bytes, size_t length, bool keeps_depth, void *context, reel_png_row_handler take_row,
                   char *message) {
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, message, fail_with_message, ignore);
  png_infop info = png_create_info_struct(png);
  input source = {bytes, length};
  uint8_t *volatile buffer = NULL;
  volatile bool is_read = false;
  if (info != NULL && setjmp(png_jmpbuf(png)) == 0) {
    png_set_read_fn(png, &source, supply);
    // This skips every optional chunk but transparency. The caller reads those about colour.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
    if (!keeps_depth) png_set_scale_16(png);
    if (take_row != NULL) read_rows(png, info, &buffer, context, take_row);
    is_read = true;
  }
  free(buffer);
  png_destroy_read_struct(&png, &info, NULL);
  return is_read;
}
