#include <fribidi.h>

// Swift cannot read the macros that these two stand for.
static inline FriBidiParType reel_unknown_direction(void) { return FRIBIDI_PAR_ON; }
static inline int reel_is_right_to_left(FriBidiParType direction) { return FRIBIDI_IS_RTL(direction); }
