import CLittleCMS
import ReelGraphics

/// Turns a decoder's rows into sRGB, by Little CMS: relative colorimetric, and clipped. HDR is tone mapped
/// instead. Every picture passes here.
final class ColorConversion: @unchecked Sendable {
  // Safe because Little CMS does not change a transform when it runs one.

  /// Levels of each channel at which a profile is compared with sRGB.
  private static let probeLevels: [Int] = [0, 12, 64, 128, 192, 255]

  /// What the decoder should give: deep samples only where they are worth converting.
  let layout: SampleLayout

  /// Whether the space could be read. If not, its numbers are taken for sRGB.
  let isUnderstood: Bool
  private let transform: cmsHTRANSFORM?
  private let toneMapper: ToneMapper?

  init(from space: ColorSpace, layout offered: SampleLayout) {
    let shallow: SampleLayout = offered == .inks ? .inks : .rgba8
    toneMapper = offered == .inks ? nil : ToneMapper(space)
    let profile: ColorProfile? = space == .sRGB || toneMapper != nil ? nil : ColorProfile(space)
    let probe: cmsHTRANSFORM? = profile?.transform(from: shallow)
    defer { if let probe { cmsDeleteTransform(probe) } }
    // The many profiles that only spell out sRGB are left alone, so that their pictures keep every level.
    let isNeeded: Bool = probe.map { offered == .inks || !Self.changesNothing($0) } ?? false
    isUnderstood = space == .sRGB || probe != nil || toneMapper != nil
    transform = isNeeded ? profile?.transform(from: offered) : nil
    layout = transform == nil && toneMapper == nil ? shallow : offered
  }

  /// Whether its numbers are taken as they are.
  var isIdentity: Bool { transform == nil && toneMapper == nil && layout != .inks }

  deinit { if let transform { cmsDeleteTransform(transform) } }

  /// Fills `row` with premultiplied pixels. `samples` holds as many, in `layout`.
  func convert(_ samples: UnsafeRawBufferPointer, into row: Row<Pixel>) {
    precondition(samples.count == row.count * layout.bytesPerPixel)
    row.withUnsafeMutableBytes { output in
      // A transform writes only the colours, so alpha goes first.
      if layout == .rgba16 {
        for index in stride(from: 3, to: output.count, by: 4) { output[index] = samples[2 * index] }
      } else if samples.baseAddress != UnsafeRawPointer(output.baseAddress) {
        output.copyMemory(from: samples)
      }
      if let transform { cmsDoTransform(transform, samples.baseAddress, output.baseAddress, UInt32(row.count)) }
    }
    toneMapper?.map(samples, layout: layout, into: row)
    if layout == .inks {
      // Without a profile, black darkens the other inverted inks as alpha would.
      for x in row.indices { row[x] = (transform == nil ? row[x].premultiplied : row[x]).withFullAlpha }
    } else if !row.isOpaque {
      for x in row.indices where !row[x].isOpaque { row[x] = row[x].premultiplied }
    }
  }

  /// For a layout of four bytes.
  func convert(inPlace row: Row<Pixel>) {
    row.withUnsafeMutableBytes { convert(UnsafeRawBufferPointer($0), into: row) }
  }

  private static func changesNothing(_ transform: cmsHTRANSFORM) -> Bool {
    let isGray: Bool = cmsGetTransformInputFormat(transform) == reel_cms_gray_8
    let colors: [Pixel] = probeLevels.flatMap { red in
      probeLevels.flatMap { green in
        probeLevels.map { Pixel(red: red, green: isGray ? red : green, blue: isGray ? red : $0) }
      }
    }
    var converted: [Pixel] = colors
    cmsDoTransform(transform, colors, &converted, cmsUInt32Number(colors.count))
    return zip(colors, converted).allSatisfy {
      max(abs($0.red - $1.red), abs($0.green - $1.green), abs($0.blue - $1.blue)) <= 1
    }
  }
}
