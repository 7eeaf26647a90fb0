// A new file in Presets/ needs an array and a row here; a test compares the rows with the folder.
#include "CBuiltIns.h"

static const unsigned char battery[] = {
#embed "../../../Presets/battery.yaml"
};
static const unsigned char candy[] = {
#embed "../../../Presets/candy.yaml"
};
static const unsigned char classic[] = {
#embed "../../../Presets/classic.yaml"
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

#define FILE_ROW(name, bytes) {name, bytes, sizeof bytes}

static const ReelBuiltInFile files[] = {
  FILE_ROW("battery.yaml", battery),
  FILE_ROW("candy.yaml", candy),
  FILE_ROW("classic.yaml", classic),
  FILE_ROW("graphite.yaml", graphite),
  FILE_ROW("hairline.yaml", hairline),
  FILE_ROW("neon.yaml", neon),
};

size_t reel_built_in_count(void) { return sizeof files / sizeof files[0]; }

ReelBuiltInFile reel_built_in_file(size_t index) { return files[index]; }
