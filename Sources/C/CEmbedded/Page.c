// A new file in ReelPreview/Page needs an array and a row here; a test compares the rows with the folder.
#include "CEmbedded.h"

static const unsigned char index_html[] = {
#embed "../../ReelPreview/Page/index.html"
};
static const unsigned char page_css[] = {
#embed "../../ReelPreview/Page/page.css"
};
static const unsigned char page_js[] = {
#embed "../../ReelPreview/Page/page.js"
};
static const unsigned char player_js[] = {
#embed "../../ReelPreview/Page/player.js"
};
static const unsigned char stage_js[] = {
#embed "../../ReelPreview/Page/stage.js"
};
static const unsigned char layers_js[] = {
#embed "../../ReelPreview/Page/layers.js"
};
static const unsigned char settings_js[] = {
#embed "../../ReelPreview/Page/settings.js"
};
static const unsigned char footage_js[] = {
#embed "../../ReelPreview/Page/footage.js"
};
static const unsigned char support_js[] = {
#embed "../../ReelPreview/Page/support.js"
};

static const ReelFile files[] = {
  FILE_ROW("index.html", index_html),
  FILE_ROW("page.css", page_css),
  FILE_ROW("page.js", page_js),
  FILE_ROW("player.js", player_js),
  FILE_ROW("stage.js", stage_js),
  FILE_ROW("layers.js", layers_js),
  FILE_ROW("settings.js", settings_js),
  FILE_ROW("footage.js", footage_js),
  FILE_ROW("support.js", support_js),
  {},
};

const ReelFile *reel_page_files(void) { return files; }
