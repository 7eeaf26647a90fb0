// Swift's own list of arguments is read from /proc, and so is empty in a root without it.
#pragma once

#include <getopt.h>

/// One of the program's arguments, where 0 is its name; NULL past the last.
const char *reel_argument(int index);
