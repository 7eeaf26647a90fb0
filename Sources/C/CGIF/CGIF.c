#include "CGIF.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(reel_gif_color) == sizeof(GifColorType), "colors are passed as they are");

enum { bits_per_channel = 8, max_sub_block = 255 };

struct reel_gif {
  GifFileType *file;
  reel_gif_transfer transfer;
  void *context;
  bool is_writing;
};

static int take(GifFileType *file, GifByteType *bytes, int count) {
  const reel_gif *gif = file->UserData;
  return gif->transfer(gif->context, bytes, count);
}

static int give(GifFileType *file, const GifByteType *bytes, int count) { return take(file, (GifByteType *)bytes, count); }

static reel_gif *open_file(reel_gif_transfer transfer, void *context, bool is_writing) {
  reel_gif *gif = malloc(sizeof *gif);
  if (gif == NULL) return NULL;
  *gif = (reel_gif){NULL, transfer, context, is_writing};
  gif->file = is_writing ? EGifOpen(gif, give, NULL) : DGifOpen(gif, take, NULL);
  if (gif->file != NULL) return gif;
  free(gif);
  return NULL;
}

const char *reel_gif_error(const reel_gif *gif) { return gif == NULL ? NULL : GifErrorString(gif->file->Error); }

bool reel_gif_close(reel_gif *gif) {
  if (gif == NULL) return true;
  const bool is_closed = gif->is_writing ? EGifCloseFile(gif->file, NULL) : DGifCloseFile(gif->file, NULL);
  free(gif);
  return is_closed;
}

reel_gif *reel_gif_open_reading(reel_gif_transfer read, void *context) { return open_file(read, context, false); }

reel_gif_area reel_gif_screen(const reel_gif *gif) {
  return (reel_gif_area){.width = gif->file->SWidth, .height = gif->file->SHeight};
}

bool reel_gif_read_record(reel_gif *gif, reel_gif_record *record) {
  GifRecordType type;
  if (!DGifGetRecordType(gif->file, &type)) return false;
  *record = type == IMAGE_DESC_RECORD_TYPE ? reel_gif_image : type == EXTENSION_RECORD_TYPE ? reel_gif_extension : reel_gif_trailer;
  return true;
}

bool reel_gif_read_extension(reel_gif *gif, int *label, uint8_t **block) { return DGifGetExtension(gif->file, label, block); }

bool reel_gif_read_sub_block(reel_gif *gif, uint8_t **block) { return DGifGetExtensionNext(gif->file, block); }

void reel_gif_parse_control(const uint8_t *content, size_t length, reel_gif_control *control) {
  GraphicsControlBlock block;
  if (!DGifExtensionToGCB(length, content, &block)) return;
  *control = (reel_gif_control){block.DisposalMode, block.DelayTime, block.TransparentColor};
}

bool reel_gif_read_image(reel_gif *gif, reel_gif_area *area) {
  if (!DGifGetImageHeader(gif->file)) return false;
  const GifImageDesc image = gif->file->Image;
  *area = (reel_gif_area){image.Left, image.Top, image.Width, image.Height, image.Interlace};
  return true;
}

bool reel_gif_has_local_colors(const reel_gif *gif) { return gif->file->Image.ColorMap != NULL; }

const reel_gif_color *reel_gif_colors(const reel_gif *gif, int *count) {
  const ColorMapObject *map = reel_gif_has_local_colors(gif) ? gif->file->Image.ColorMap : gif->file->SColorMap;
  if (map == NULL) return NULL;
  *count = map->ColorCount;
  return (const reel_gif_color *)map->Colors;
}

bool reel_gif_read_row(reel_gif *gif, uint8_t *indices, int count) { return DGifGetLine(gif->file, indices, count); }

bool reel_gif_skip_pixels(reel_gif *gif) {
  GifByteType *block;
  do {
    if (!DGifGetCodeNext(gif->file, &block)) return false;
  } while (block != NULL);
  return true;
}

reel_gif *reel_gif_open_writing(reel_gif_transfer write, void *context) { return open_file(write, context, true); }

/// It borrows the colors, which giflib copies.
static ColorMapObject color_map(const reel_gif_color *colors, int count) {
  return (ColorMapObject){.ColorCount = count, .BitsPerPixel = GifBitSize(count), .Colors = (GifColorType *)colors};
}

bool reel_gif_write_screen(reel_gif *gif, int width, int height, int background, const reel_gif_color *colors, int count) {
  const ColorMapObject map = color_map(colors, count);
  EGifSetGifVersion(gif->file, true);
  return EGifPutScreenDesc(gif->file, width, height, bits_per_channel, background, &map);
}

bool reel_gif_write_application(reel_gif *gif, const char *name, const uint8_t *block, int length) {
  return EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
         EGifPutExtensionBlock(gif->file, (int)strlen(name), name) && EGifPutExtensionBlock(gif->file, length, block) &&
         EGifPutExtensionTrailer(gif->file);
}

bool reel_gif_write_image(reel_gif *gif, reel_gif_control control, reel_gif_area area, const reel_gif_color *colors,
                          int count, const uint8_t *codes, size_t length) {
  GifFileType *file = gif->file;
  GifByteType block[1 + max_sub_block];
  const GraphicsControlBlock fields = {control.disposal, false, control.delay, control.transparent_index};
  if (!EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&fields, block), block)) return false;

  // giflib would lose its copy of the last local palette.
  GifFreeMapObject(file->Image.ColorMap);
  file->Image.ColorMap = NULL;
  const ColorMapObject map = color_map(colors, count);
  if (!EGifPutImageDesc(file, area.left, area.top, area.width, area.height, area.is_interlaced, count > 0 ? &map : NULL)) {
    return false;
  }
  for (size_t start = 0; start < length; start += max_sub_block) {
    block[0] = length - start < max_sub_block ? (GifByteType)(length - start) : max_sub_block;
    memcpy(block + 1, codes + start, block[0]);
    if (!EGifPutCodeNext(file, block)) return false;
  }
  return EGifPutCodeNext(file, NULL);
}
