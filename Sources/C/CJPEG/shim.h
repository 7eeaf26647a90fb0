// libjpeg reports errors by longjmp, which must never cross a Swift frame. The functions are in this header because
// a C target would be compiled even where the trait is off.
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

#include <jerror.h>

/// Is given a decoder that has read the headers, and the ICC profile if there is one. It must not call libjpeg.
typedef void (*reel_jpeg_header_handler)(void *context, j_decompress_ptr decoder, const JOCTET *profile, size_t length);

/// Is given four bytes for each pixel of a row, and returns whether to go on.
typedef bool (*reel_jpeg_row_handler)(void *context, const void *row, size_t length);

typedef struct {
  struct jpeg_error_mgr manager;
  jmp_buf exit;
} reel_jpeg_errors;

static inline void reel_jpeg_fail(j_common_ptr decoder) { longjmp(((reel_jpeg_errors *)decoder->err)->exit, 1); }

// Cameras write stray bytes and odd parameters, which do no harm. After these warnings, pixels are made up.
static inline void reel_jpeg_warn(j_common_ptr decoder, int level) {
  int code = decoder->err->msg_code;
  bool has_lost_pixels =
      code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC;
  if (level < 0 && has_lost_pixels) reel_jpeg_fail(decoder);
}

/// Reads the headers, and then the rows at 1 / `divisor` of their size, as RGBA or as inks. A handler may be null.
///
/// If it fails, `message`, which has room for JMSG_LENGTH_MAX bytes, says why.
static inline bool reel_jpeg_read(const JOCTET *bytes, size_t length, unsigned divisor, void *context,
                                  reel_jpeg_header_handler take_header, reel_jpeg_row_handler take_row, char *message) {
  struct jpeg_decompress_struct decoder = {0};
  reel_jpeg_errors errors;
  decoder.err = jpeg_std_error(&errors.manager);
  errors.manager.error_exit = reel_jpeg_fail;
  errors.manager.emit_message = reel_jpeg_warn;
  if (setjmp(errors.exit) != 0) {
    errors.manager.format_message((j_common_ptr)&decoder, message);
    jpeg_destroy_decompress(&decoder);
    return false;
  }
  jpeg_create_decompress(&decoder);
  jpeg_mem_src(&decoder, bytes, length);
  jpeg_save_markers(&decoder, JPEG_APP0 + 1, 0xFFFF);
  jpeg_save_markers(&decoder, JPEG_APP0 + 2, 0xFFFF);
  jpeg_read_header(&decoder, TRUE);
  if (take_header != NULL) {
    JOCTET *profile = NULL;
    unsigned profile_length = 0;
    jpeg_read_icc_profile(&decoder, &profile, &profile_length);
    take_header(context, &decoder, profile, profile_length);
    free(profile);
  }
  if (take_row != NULL) {
    if (decoder.out_color_space != JCS_CMYK) decoder.out_color_space = JCS_EXT_RGBA;
    decoder.scale_num = 1;
    decoder.scale_denom = divisor;
    jpeg_start_decompress(&decoder);
    JDIMENSION row_length = 4 * decoder.output_width;
    JSAMPARRAY row = decoder.mem->alloc_sarray((j_common_ptr)&decoder, JPOOL_IMAGE, row_length, 1);
    while (decoder.output_scanline < decoder.output_height) {
      jpeg_read_scanlines(&decoder, row, 1);
      if (!take_row(context, row[0], row_length)) break;
    }
  }
  jpeg_destroy_decompress(&decoder);
  return true;
}
