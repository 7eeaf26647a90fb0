// librsvg brings some forty libraries, which would take a third of every start. So it is not linked, but loaded when a
// drawing is first read. These are the parts of its stable ABI, of GIO's and of cairo's that are used.
#include <dlfcn.h>
#include <glib.h>
#include <stdbool.h>

#if defined(__APPLE__) && defined(__aarch64__)
#define REEL_RSVG_FILE "/opt/homebrew/lib/librsvg-2.2.dylib"
#elif defined(__APPLE__)
#define REEL_RSVG_FILE "/usr/local/lib/librsvg-2.2.dylib"
#else
#define REEL_RSVG_FILE "librsvg-2.so.2"
#endif

typedef struct {
  double x, y, width, height;
} RsvgRectangle;

typedef struct {
  double length;
  int unit;
} RsvgLength;

static const int RSVG_UNIT_PX = 1, RSVG_HANDLE_FLAGS_NONE = 0, CAIRO_FORMAT_ARGB32 = 0;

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
  void *library = dlopen(REEL_RSVG_FILE, RTLD_LAZY);
  return library REEL_RSVG_FUNCTIONS(REEL_FIND);
}
