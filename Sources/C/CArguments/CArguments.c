#include "CArguments.h"

#include <stddef.h>

static int count;
static char **arguments;

// The loader passes a constructor what it passes main.
__attribute__((constructor)) static void remember(int argc, char **argv) {
  count = argc;
  arguments = argv;
}

const char *reel_argument(int index) { return index < count ? arguments[index] : NULL; }
