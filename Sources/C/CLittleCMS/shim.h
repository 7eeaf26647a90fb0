#include <lcms2.h>

// Swift cannot import the macros that spell these layouts. The gray ones skip green, blue and alpha.
static const cmsUInt32Number reel_cms_rgba_8 = TYPE_RGBA_8;
static const cmsUInt32Number reel_cms_rgba_16 = TYPE_RGBA_16_SE;
static const cmsUInt32Number reel_cms_gray_8 = TYPE_GRAY_8 | EXTRA_SH(3);
static const cmsUInt32Number reel_cms_gray_16 = TYPE_GRAY_16_SE | EXTRA_SH(3);
static const cmsUInt32Number reel_cms_inverted_cmyk_8 = TYPE_CMYK_8_REV;
static const cmsUInt32Number reel_cms_rgb_double = TYPE_RGB_DBL;
