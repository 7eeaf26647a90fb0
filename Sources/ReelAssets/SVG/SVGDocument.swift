#if SVG
  import CRSVG
  import ReelGraphics

  /// Its functions, and those that it needs of GIO and cairo. Nil if it is not installed.
  private let loadedFunctions: reel_rsvg? = {
    InstalledFonts.prepare()
    var functions = reel_rsvg()
    return reel_load_rsvg(&functions) ? functions : nil
  }()

  private var librsvg: reel_rsvg { loadedFunctions ?? reel_rsvg() }

  /// A drawing that librsvg has parsed. It serves one task at a time.
  final class SVGDocument {
    /// CSS's, for sizes in inches or millimetres.
    private static let pixelsPerInch: Double = 96

    /// libxml2 refuses a text of 10 MB, unless it is told otherwise.
    private static let maxLimitedBytes: Int = 9_000_000
    private static let maxDeclarationBytes: Int = 2048

    let size: Size
    private let handle: UnsafeMutableRawPointer

    /// With a path, it may read the files in that folder and below it. librsvg refuses all others.
    init(_ markup: Markup, path: String?) throws(AssetError) {
      guard loadedFunctions != nil else {
        throw AssetError("is an SVG, which needs librsvg 2.52 or newer; install librsvg2-2, or Homebrew's librsvg")
      }
      let bytes: [UInt8] = markup.edited
      // Lifting libxml2's limits also lifts its guard against entities that multiply, so a file may have only plain ones.
      let hasPlainEntities: Bool =
        markup.declarations.count < Self.maxDeclarationBytes && !markup.declarations.contains(UInt8(ascii: "&"))
      let flags: Int32 =
        bytes.count > Self.maxLimitedBytes && hasPlainEntities ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE
      let data: OpaquePointer? = g_bytes_new(bytes, gsize(bytes.count))
      let stream: UnsafeMutableRawPointer? = librsvg.g_memory_input_stream_new_from_bytes(data)
      let file: UnsafeMutableRawPointer? = path.flatMap { librsvg.g_file_new_for_path($0) }
      defer {
        librsvg.g_object_unref(stream)
        g_bytes_unref(data)
        if let file { librsvg.g_object_unref(file) }
      }
      var error: UnsafeMutablePointer<GError>? = nil
      guard let handle = librsvg.rsvg_handle_new_from_stream_sync(stream, file, flags, nil, &error)
      else {
        throw Self.failure(error)
      }
      self.handle = handle
      librsvg.rsvg_handle_set_dpi(handle, Self.pixelsPerInch)
      size = Self.size(of: handle)
      guard size.width.isNormal, size.height.isNormal, size.shorterSide > 0 else {
        throw AssetError("is an SVG with no size; give it a 'viewBox'")
      }
    }

    deinit { librsvg.g_object_unref(handle) }

    /// The part `area` of the drawing, when the whole of it is stretched over `whole`.
    func picture(of area: PixelRect, in whole: PixelRect) throws(AssetError) -> Bitmap {
      let bitmap = Bitmap(PixelRect(width: area.width, height: area.height), filledWith: .clear)
      var error: UnsafeMutablePointer<GError>? = nil
      let isDrawn: Bool = bitmap.elements.withUnsafeMutableBytes { bytes in
        let surface: UnsafeMutableRawPointer? = librsvg.cairo_image_surface_create_for_data(
          bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32, Int32(area.width),
          Int32(area.height), Int32(area.width * MemoryLayout<Pixel>.stride))
        let context: UnsafeMutableRawPointer? = librsvg.cairo_create(surface)
        defer {
          librsvg.cairo_destroy(context)
          librsvg.cairo_surface_destroy(surface)
        }
        librsvg.cairo_translate(context, -Double(area.minX), -Double(area.minY))
        librsvg.cairo_scale(context, Double(whole.width) / size.width, Double(whole.height) / size.height)
        return librsvg.rsvg_handle_render_document(
          handle, context, [RsvgRectangle(x: 0, y: 0, width: size.width, height: size.height)], &error) != 0
      }
      guard isDrawn else { throw Self.failure(error) }
      let pixels: Row<Pixel> = bitmap.elements
      for index in pixels.indices { pixels[index] = Pixel(bgra: pixels[index]) }
      return bitmap
    }

    /// Its `width` and `height`; or else its `viewBox`, which also gives the second of them; or else what it draws.
    private static func size(of handle: UnsafeMutableRawPointer) -> Size {
      var own: Size = .zero
      if librsvg.rsvg_handle_get_intrinsic_size_in_pixels(handle, &own.width, &own.height) != 0 { return own }
      var (width, height, box): (RsvgLength, RsvgLength, RsvgRectangle) = (.init(), .init(), .init())
      var hasBox: gboolean = 0
      librsvg.rsvg_handle_get_intrinsic_dimensions(handle, nil, &width, nil, &height, &hasBox, &box)
      guard hasBox != 0 else {
        _ = librsvg.rsvg_handle_get_geometry_for_layer(
          handle, nil, [RsvgRectangle(x: 0, y: 0, width: 300, height: 150)], &box, nil, nil)
        return Size(box.x + box.width, box.y + box.height)
      }
      let factor: Double =
        width.unit == RSVG_UNIT_PX
        ? width.length / box.width : height.unit == RSVG_UNIT_PX ? height.length / box.height : 1
      return Size(box.width * factor, box.height * factor)
    }

    private static func failure(_ error: UnsafeMutablePointer<GError>?) -> AssetError {
      guard let error else { return AssetError("is a broken SVG") }
      defer { g_error_free(error) }
      return AssetError("is a broken SVG: \(String(cString: error.pointee.message))")
    }
  }
#endif
