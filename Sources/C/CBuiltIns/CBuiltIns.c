// A new file in Presets/ needs an array and a row here; a test compares the rows with the folder.
#include "CBuiltIns.h"

static const unsigned char aqua_stripes[] = {
#embed "../../../Presets/aqua-stripes.yaml"
};
static const unsigned char battery[] = {
#embed "../../../Presets/battery.yaml"
};
static const unsigned char candy[] = {
#embed "../../../Presets/candy.yaml"
};
static const unsigned char card_flip[] = {
#embed "../../../Presets/card-flip.yaml"
};
static const unsigned char card_suits[] = {
#embed "../../../Presets/card-suits.yaml"
};
static const unsigned char classic[] = {
#embed "../../../Presets/classic.yaml"
};
static const unsigned char cut_corner_card[] = {
#embed "../../../Presets/cut-corner-card.yaml"
};
static const unsigned char download[] = {
#embed "../../../Presets/download.yaml"
};
static const unsigned char erased_path[] = {
#embed "../../../Presets/erased-path.yaml"
};
static const unsigned char graphite[] = {
#embed "../../../Presets/graphite.yaml"
};
static const unsigned char hairline[] = {
#embed "../../../Presets/hairline.yaml"
};
static const unsigned char neon[] = {
#embed "../../../Presets/neon.yaml"
};
static const unsigned char orbit[] = {
#embed "../../../Presets/orbit.yaml"
};
static const unsigned char ring[] = {
#embed "../../../Presets/ring.yaml"
};
static const unsigned char shape_shift[] = {
#embed "../../../Presets/shape-shift.yaml"
};
static const unsigned char spinner[] = {
#embed "../../../Presets/spinner.yaml"
};

#define FILE_ROW(name, bytes) {name, bytes, sizeof bytes}

static const ReelBuiltInFile files[] = {
  FILE_ROW("aqua-stripes.yaml", aqua_stripes),
  FILE_ROW("battery.yaml", battery),
  FILE_ROW("candy.yaml", candy),
  FILE_ROW("card-flip.yaml", card_flip),
  FILE_ROW("card-suits.yaml", card_suits),
  FILE_ROW("classic.yaml", classic),
  FILE_ROW("cut-corner-card.yaml", cut_corner_card),
  FILE_ROW("download.yaml", download),
  FILE_ROW("erased-path.yaml", erased_path),
  FILE_ROW("graphite.yaml", graphite),
  FILE_ROW("hairline.yaml", hairline),
  FILE_ROW("neon.yaml", neon),
  FILE_ROW("orbit.yaml", orbit),
  FILE_ROW("ring.yaml", ring),
  FILE_ROW("shape-shift.yaml", shape_shift),
  FILE_ROW("spinner.yaml", spinner),
};

size_t reel_built_in_count(void) { return sizeof files / sizeof files[0]; }

ReelBuiltInFile reel_built_in_file(size_t index) { return files[index]; }
