import CLittleCMS
import ReelGraphics

/// An open ICC profile.
final class ColorProfile {
  /// The parameters of sRGB's curve, as ICC's fourth parametric type takes them.
  private static let sRGBCurve: [Double] = [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045]

  private let handle: cmsHPROFILE

  init?(_ space: ColorSpace) {
    let opened: cmsHPROFILE? =
      switch space {
      case .profile(let bytes): cmsOpenProfileFromMem(bytes, cmsUInt32Number(clamping: bytes.count))
      case .described(let primaries, let transfer): Self.make(primaries, transfer)
      case .damaged: nil
      }
    guard let opened else { return nil }
    handle = opened
  }

  deinit { cmsCloseProfile(handle) }

  /// Nil if the profile is not for such samples.
  func transform(from layout: SampleLayout) -> cmsHTRANSFORM? {
    let isGray: Bool = cmsGetColorSpace(handle) == cmsSigGrayData
    switch layout {
    case .rgba8:
      return transform(from: isGray ? reel_cms_gray_8 : reel_cms_rgba_8, flags: 0)
    case .rgba16:
      // The shortcut for deep samples is a coarse table, which is wrong by many levels where colours are clipped.
      return transform(from: isGray ? reel_cms_gray_16 : reel_cms_rgba_16, flags: cmsFLAGS_NOOPTIMIZE)
    case .inks:
      return transform(from: reel_cms_inverted_cmyk_8, flags: cmsFLAGS_BLACKPOINTCOMPENSATION)
    }
  }

  func transform(from input: UInt32, to output: UInt32 = reel_cms_rgba_8, flags: Int32) -> cmsHTRANSFORM? {
    guard let target = cmsCreate_sRGBProfile() else { return nil }
    defer { cmsCloseProfile(target) }
    return cmsCreateTransform(handle, input, target, output, UInt32(INTENT_RELATIVE_COLORIMETRIC), UInt32(flags))
  }

  private static func make(_ primaries: ColorSpace.Primaries, _ transfer: ColorSpace.Transfer) -> cmsHPROFILE? {
    let curve: OpaquePointer? =
      switch transfer {
      case .sRGB: cmsBuildParametricToneCurve(nil, 4, sRGBCurve)
      case .power(let exponent): cmsBuildGamma(nil, exponent)
      case .pq, .hlg: nil
      }
    guard let curve else { return nil }
    defer { cmsFreeToneCurve(curve) }
    func place(_ point: Point) -> cmsCIExyY { cmsCIExyY(x: point.x, y: point.y, Y: 1) }
    var white: cmsCIExyY = place(primaries.white)
    var corners = cmsCIExyYTRIPLE(Red: place(primaries.red), Green: place(primaries.green), Blue: place(primaries.blue))
    return cmsCreateRGBProfile(&white, &corners, [curve, curve, curve])
  }
}

extension Color {
  /// The nearest sRGB colour to one whose channels are Display P3's.
  package init(displayP3 color: Color) {
    var channels: [Double] = [color.red, color.green, color.blue]
    let profile: ColorProfile? = ColorProfile(.described(.displayP3, .sRGB))
    if let transform = profile?.transform(
      from: reel_cms_rgb_double, to: reel_cms_rgb_double, flags: cmsFLAGS_NOOPTIMIZE)
    {
      cmsDoTransform(transform, [color.red, color.green, color.blue], &channels, 1)
      cmsDeleteTransform(transform)
    }
    self = Color(red: channels[0], green: channels[1], blue: channels[2], alpha: color.alpha)
      .mapChannels { $0.clamped(to: 0...1) }
  }
}
