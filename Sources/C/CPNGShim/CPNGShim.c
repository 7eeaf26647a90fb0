#include "CPNGShim.h"

#include <png.h>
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
