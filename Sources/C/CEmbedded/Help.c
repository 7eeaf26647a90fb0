#include "CEmbedded.h"

static const unsigned char help[] = {
#embed "../../ReelKeys/Documenting/help.tsv"
};

static const ReelFile files[] = {FILE_ROW("help.tsv", help), {}};

const ReelFile *reel_help_files(void) { return files; }
