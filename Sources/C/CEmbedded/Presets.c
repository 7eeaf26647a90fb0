// A new file in Presets/ needs an array and a row here; a test compares the rows with the folder.
#include "CEmbedded.h"

static const unsigned char aqua_stripes[] = {
#embed "../../../Presets/aqua-stripes.yaml"
};
static const unsigned char assets_tab_icons[] = {
#embed "../../../Presets/assets/tab-icons.json"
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
static const unsigned char cascade[] = {
#embed "../../../Presets/cascade.yaml"
};
static const unsigned char change_the_shape_lottie[] = {
#embed "../../../Presets/change-the-shape-lottie.yaml"
};
static const unsigned char change_the_shape[] = {
#embed "../../../Presets/change-the-shape.yaml"
};
static const unsigned char classic[] = {
#embed "../../../Presets/classic.yaml"
};
static const unsigned char connect_the_dots[] = {
#embed "../../../Presets/connect-the-dots.yaml"
};
static const unsigned char counter[] = {
#embed "../../../Presets/counter.yaml"
};
static const unsigned char cut_corner_card[] = {
#embed "../../../Presets/cut-corner-card.yaml"
};
static const unsigned char dive_deeper_interactive[] = {
#embed "../../../Presets/dive-deeper-interactive.yaml"
};
static const unsigned char dive_deeper[] = {
#embed "../../../Presets/dive-deeper.yaml"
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
static const unsigned char hero[] = {
#embed "../../../Presets/hero.yaml"
};
static const unsigned char landscape[] = {
#embed "../../../Presets/landscape.yaml"
};
static const unsigned char neon[] = {
#embed "../../../Presets/neon.yaml"
};
static const unsigned char orbit[] = {
#embed "../../../Presets/orbit.yaml"
};
static const unsigned char peek_over_the_edge[] = {
#embed "../../../Presets/peek-over-the-edge.yaml"
};
static const unsigned char ring[] = {
#embed "../../../Presets/ring.yaml"
};
static const unsigned char sample_app[] = {
#embed "../../../Presets/sample-app.yaml"
};
static const unsigned char shape_shift[] = {
#embed "../../../Presets/shape-shift.yaml"
};
static const unsigned char spinner[] = {
#embed "../../../Presets/spinner.yaml"
};
static const unsigned char store_kit[] = {
#embed "../../../Presets/manifests/store-kit.yaml"
};
static const unsigned char store_screenshot[] = {
#embed "../../../Presets/store-screenshot.yaml"
};
static const unsigned char store_preview[] = {
#embed "../../../Presets/store-preview.yaml"
};
static const unsigned char success[] = {
#embed "../../../Presets/success.yaml"
};

static const ReelFile files[] = {
  FILE_ROW("aqua-stripes.yaml", aqua_stripes),
  FILE_ROW("assets/tab-icons.json", assets_tab_icons),
  FILE_ROW("battery.yaml", battery),
  FILE_ROW("candy.yaml", candy),
  FILE_ROW("card-flip.yaml", card_flip),
  FILE_ROW("card-suits.yaml", card_suits),
  FILE_ROW("cascade.yaml", cascade),
  FILE_ROW("change-the-shape-lottie.yaml", change_the_shape_lottie),
  FILE_ROW("change-the-shape.yaml", change_the_shape),
  FILE_ROW("classic.yaml", classic),
  FILE_ROW("connect-the-dots.yaml", connect_the_dots),
  FILE_ROW("counter.yaml", counter),
  FILE_ROW("cut-corner-card.yaml", cut_corner_card),
  FILE_ROW("dive-deeper-interactive.yaml", dive_deeper_interactive),
  FILE_ROW("dive-deeper.yaml", dive_deeper),
  FILE_ROW("download.yaml", download),
  FILE_ROW("erased-path.yaml", erased_path),
  FILE_ROW("graphite.yaml", graphite),
  FILE_ROW("hairline.yaml", hairline),
  FILE_ROW("hero.yaml", hero),
  FILE_ROW("landscape.yaml", landscape),
  FILE_ROW("neon.yaml", neon),
  FILE_ROW("orbit.yaml", orbit),
  FILE_ROW("peek-over-the-edge.yaml", peek_over_the_edge),
  FILE_ROW("ring.yaml", ring),
  FILE_ROW("sample-app.yaml", sample_app),
  FILE_ROW("shape-shift.yaml", shape_shift),
  FILE_ROW("spinner.yaml", spinner),
  FILE_ROW("store-preview.yaml", store_preview),
  FILE_ROW("store-screenshot.yaml", store_screenshot),
  FILE_ROW("manifests/store-kit.yaml", store_kit),
  FILE_ROW("success.yaml", success),
  {},
};

const ReelFile *reel_preset_files(void) { return files; }
