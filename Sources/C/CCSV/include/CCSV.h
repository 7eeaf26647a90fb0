// libcsv, with the place of each cell.
#pragma once

#include <stdbool.h>
#include <stddef.h>

/// `end` is the offset of the separator or the line end that follows the cell. After a row's last, `bytes` is null.
typedef void (*reel_csv_visitor)(void *_Nonnull context, const char *_Nullable bytes, size_t length, size_t end);

/// False if the text ends inside quotes, or memory runs out. Empty rows are passed over.
bool reel_csv_read(
  const char *_Nonnull text, size_t length, unsigned char separator, reel_csv_visitor _Nonnull visit, void *_Nonnull context);
