#include "CCSV.h"

#include <csv.h>

typedef struct {
  reel_csv_visitor visit;
  void *context;
  size_t offset;
  bool is_past_end, has_leftover;
} Reading;

static void end_cell(void *bytes, size_t length, void *state) {
  Reading *reading = state;
  reading->has_leftover |= reading->is_past_end;
  if (!reading->is_past_end) reading->visit(reading->context, bytes ? bytes : "", length, reading->offset);
}

static void end_row(int terminator, void *state) {
  Reading *reading = state;
  if (!reading->is_past_end) reading->visit(reading->context, NULL, 0, reading->offset);
}

bool reel_csv_read(const char *text, size_t length, unsigned char separator, reel_csv_visitor visit, void *context) {
  struct csv_parser parser;
  Reading reading = {visit, context};
  bool is_read = csv_init(&parser, 0) == 0;
  csv_set_delim(&parser, separator);
  csv_set_blk_size(&parser, 1 << 16);
  // Byte by byte, since libcsv tells no places. A line end is added, so that only an open quote leaves anything over.
  for (; is_read && reading.offset <= length; reading.offset++) {
    is_read = csv_parse(&parser, reading.offset < length ? text + reading.offset : "\n", 1, end_cell, end_row, &reading) == 1;
  }
  reading.is_past_end = true;
  csv_fini(&parser, end_cell, end_row, &reading);
  csv_free(&parser);
  return is_read && !reading.has_leftover;
}
