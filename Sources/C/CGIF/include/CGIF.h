// giflib, behind a header of our own. It has no pkg-config file, so every importer would have to be told where it is.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// A file that is being read or written. A call that returns false has failed, and `reel_gif_error` says why.
typedef struct reel_gif reel_gif;

/// Fills or takes `bytes`, and returns how many of them.
typedef int (*reel_gif_transfer)(void *context, uint8_t *bytes, int count);

typedef struct {
  uint8_t red, green, blue;
} reel_gif_color;

typedef struct {
  int left, top, width, height;
  bool is_interlaced;
} reel_gif_area;

/// The graphic control extension. The delay is in hundredths of a second, and an index of -1 is none.
typedef struct {
  int disposal, delay, transparent_index;
} reel_gif_control;

/// Numbers from GIF89a.
enum : int { reel_gif_keep = 1, reel_gif_clear = 2, reel_gif_restore = 3 };
enum : int { reel_gif_control_label = 0xF9, reel_gif_application_label = 0xFF };

typedef enum { reel_gif_image, reel_gif_extension, reel_gif_trailer } reel_gif_record;

const char *reel_gif_error(const reel_gif *gif);

/// Frees it, and ends a file that is being written.
bool reel_gif_close(reel_gif *gif);

/// Null if the file's header cannot be read.
reel_gif *reel_gif_open_reading(reel_gif_transfer read, void *context);
reel_gif_area reel_gif_screen(const reel_gif *gif);
bool reel_gif_read_record(reel_gif *gif, reel_gif_record *record);

/// A sub-block begins with its length, and is null after the last.
bool reel_gif_read_extension(reel_gif *gif, int *label, uint8_t **block);
bool reel_gif_read_sub_block(reel_gif *gif, uint8_t **block);

/// Leaves `control` alone if the extension is malformed.
void reel_gif_parse_control(const uint8_t *content, size_t length, reel_gif_control *control);
bool reel_gif_read_image(reel_gif *gif, reel_gif_area *area);

/// The current image's own colors, or else the file's. Null if there are none.
const reel_gif_color *reel_gif_colors(const reel_gif *gif, int *count);
bool reel_gif_has_local_colors(const reel_gif *gif);
bool reel_gif_read_row(reel_gif *gif, uint8_t *indices, int count);
bool reel_gif_skip_pixels(reel_gif *gif);

/// Null if there is no memory.
reel_gif *reel_gif_open_writing(reel_gif_transfer write, void *context);

/// A count of colors is a power of two.
bool reel_gif_write_screen(reel_gif *gif, int width, int height, int background, const reel_gif_color *colors, int count);
bool reel_gif_write_application(reel_gif *gif, const char *name, const uint8_t *block, int length);

/// `codes` are LZW codes, packed. With no colors, the image has the file's.
bool reel_gif_write_image(reel_gif *gif, reel_gif_control control, reel_gif_area area, const reel_gif_color *colors,
                          int count, const uint8_t *codes, size_t length);
