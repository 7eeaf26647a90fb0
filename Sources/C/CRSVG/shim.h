// librsvg brings some forty libraries, which would take a third of every start. So it is not linked, but loaded when a
// drawing is first read. These are the parts of its stable ABI, of GIO's and of cairo's that are used.
#include <dlfcn.h>
#include <glib.h>
#include <stdbool.h>

#ifdef __APPLE__
#include <limits.h>
#include <stdio.h>
#include <string.h>

// macOS searches no package manager's folders, and their prefix is the user's choice. librsvg must share the GLib that
// is loaded, so it is looked for in `lib` of each folder above that one: in PREFIX/lib for PREFIX/opt/glib/lib.
static inline void *reel_open_rsvg(void) {
  const char *name = "librsvg-2.2.dylib";
  char folder[PATH_MAX] = "", path[2 * PATH_MAX];
  Dl_info glib;
  if (dladdr((const void *)g_bytes_new, &glib)) snprintf(folder, sizeof folder, "%s", glib.dli_fname);
  for (char *slash; (slash = strrchr(folder, '/'));) {
    *slash = 0;
    snprintf(path, sizeof path, "%s/lib/%s", folder, name);
    void *library = dlopen(path, RTLD_LAZY);
    if (library) return library;
  }
  return NULL;
}
#else
static inline void *reel_open_rsvg(void) { return dlopen("librsvg-2.so.2", RTLD_LAZY); }
#endif

typedef struct {
  double x, y, width, height;
} RsvgRectangle;

typedef struct {
  double length;
  int unit;
} RsvgLength;

static const int RSVG_UNIT_PX = 1, RSVG_HANDLE_FLAGS_NONE = 0, RSVG_HANDLE_FLAG_UNLIMITED = 1, CAIRO_FORMAT_ARGB32 = 0;

#define REEL_RSVG_FUNCTIONS(X) \
  X(void *, g_file_new_for_path, const char *) \
  X(void *, g_memory_input_stream_new_from_bytes, GBytes *) \
  X(void, g_object_unref, void *) \
  X(void *, cairo_image_surface_create_for_data, unsigned char *, int, int, int, int) \
  X(void, cairo_surface_destroy, void *) \
  X(void *, cairo_create, void *) \
  X(void, cairo_destroy, void *) \
  X(void, cairo_scale, void *, double, double) \
  X(void, cairo_translate, void *, double, double) \
  X(void *, rsvg_handle_new_from_stream_sync, void *, void *, int, void *, GError **) \
  X(void, rsvg_handle_set_dpi, void *, double) \
  X(gboolean, rsvg_handle_get_intrinsic_size_in_pixels, void *, double *, double *) \
  X(void, rsvg_handle_get_intrinsic_dimensions, void *, gboolean *, RsvgLength *, gboolean *, RsvgLength *, gboolean *, RsvgRectangle *) \
  X(gboolean, rsvg_handle_get_geometry_for_layer, void *, const char *, const RsvgRectangle *, RsvgRectangle *, RsvgRectangle *, GError **) \
  X(gboolean, rsvg_handle_render_document, void *, void *, const RsvgRectangle *, GError **)

#define REEL_DECLARE(result, name, ...) result (*name)(__VA_ARGS__);
#define REEL_FIND(result, name, ...) &&(functions->name = dlsym(library, #name))

struct reel_rsvg {
  REEL_RSVG_FUNCTIONS(REEL_DECLARE)
};

static inline bool reel_load_rsvg(struct reel_rsvg *functions) {
  void *library = reel_open_rsvg();
  return library REEL_RSVG_FUNCTIONS(REEL_FIND);
}
