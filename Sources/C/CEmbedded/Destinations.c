#include "CEmbedded.h"

static const unsigned char table[] = {
#embed "../../RetroReel/Venues/destinations.json"
};

static const ReelFile files[] = {FILE_ROW("destinations.json", table), {}};

const ReelFile *reel_destination_files(void) { return files; }
