// ICU's rules for numbers, plurals and languages. It is loaded on first use, since most presets need none of them.
#pragma once

#include <stdbool.h>

#pragma clang assume_nonnull begin

enum { reel_icu_text_capacity = 128 };

/// Call it once, and the others only if it succeeds. They are safe on any thread.
bool reel_icu_load(void);

/// Writes a number by an ICU skeleton, and its plural category as that shows it. Each has `reel_icu_text_capacity` bytes.
bool reel_icu_format(double number, const char *skeleton, const char *language, char *text, char *category);

/// The index of the best of `count` languages, each ended by a 0, for a reader of `wanted`; -1 if none suits.
int reel_icu_match(const char *wanted, const char *offered, int count);

#pragma clang assume_nonnull end
