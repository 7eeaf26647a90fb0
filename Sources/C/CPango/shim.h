#include <pango/pangoft2.h>
#include <pango/pangofc-fontmap.h>

// Swift has no checked cast between GObject's types.
static inline PangoFcFontMap *reel_as_fontconfig_map(PangoFontMap *map) { return PANGO_FC_FONT_MAP(map); }
static inline FcPattern *reel_pattern_of(PangoFont *font) { return pango_fc_font_get_pattern(PANGO_FC_FONT(font)); }

// Swift takes GLib's fields for librsvg's, since that module has the same headers.
static inline GList *reel_next_link(GList *link) { return link->next; }
static inline PangoItem reel_item_of(GList *link) { return *(PangoItem *)link->data; }
