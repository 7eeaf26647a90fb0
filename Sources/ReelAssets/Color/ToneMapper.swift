import ReelGraphics

/// Turns HDR into sRGB. Light is decoded as ITU-R BT.2100 says, and measured in diffuse whites: 203 nits, by BT.2408.
///
/// What an SDR picture could hold stays nearly as it is, and brighter light rolls off towards white.
struct ToneMapper: Sendable {
  private static let diffuseWhiteNits: Double = 203
  private static let pqPeakNits: Double = 10_000

  /// The display that HLG is shown on, and the power of the scene's luminance by which that display scales it.
  private static let hlgPeakNits: Double = 1000
  private static let hlgGainExponent: Double = 0.2

  /// Light up to this is kept. Diffuse white then becomes 0.9, which is level 243.
  private static let knee: Float = 0.8

  /// Signals are looked up by their 12 highest bits, which is all that any HDR format has.
  private static let signalBits: Int = 12

  /// Steps of light from 0 to 1. Near black, each is 0.4 of an sRGB level.
  private static let lightSteps: Int = 8192

  private let lightBySignal: [Float]

  /// For HLG: by the square root of the luminance, since that power is steep near black. Empty for PQ.
  private let gainByRootOfLuminance: [Float]
  private let levelByLight: [UInt8]

  /// Each primary's share of the luminance, and its red, green and blue in sRGB.
  private let luminances: SIMD3<Float>
  private let primaries: (red: SIMD3<Float>, green: SIMD3<Float>, blue: SIMD3<Float>)

  /// Nil for a space that is not HDR.
  init?(_ space: ColorSpace) {
    guard case .described(let own, let transfer) = Self.statedSpace(in: space) ?? space, [.pq, .hlg].contains(transfer)
    else { return nil }
    func table<Value>(count: Int, _ value: (Double) -> Value) -> [Value] {
      (0..<count).map { value(Double($0) / Double(count - 1)) }
    }
    lightBySignal = table(count: 1 << Self.signalBits) {
      Float(transfer == .pq ? Self.pqLight($0) * Self.pqPeakNits / Self.diffuseWhiteNits : Self.hlgSceneLight($0))
    }
    gainByRootOfLuminance = table(count: transfer == .pq ? 0 : Self.lightSteps) {
      Float(Maths.power($0 * $0, Self.hlgGainExponent) * Self.hlgPeakNits / Self.diffuseWhiteNits)
    }
    levelByLight = table(count: Self.lightSteps) {
      UInt8((($0 <= 0.0031308 ? 12.92 * $0 : 1.055 * Maths.power($0, 1 / 2.4) - 0.055) * 255).rounded())
    }
    let (source, target): ([SIMD3<Double>], [SIMD3<Double>]) = (own.inXYZ, ColorSpace.Primaries.sRGB.inXYZ)
    let mixes: [SIMD3<Float>] = source.map { SIMD3<Float>(weights(of: target, making: $0)) }
    luminances = SIMD3<Float>(source.map { Float($0.y) })
    primaries = (mixes[0], mixes[1], mixes[2])
  }

  /// Sets the colours of `row` from as many samples, and leaves its alpha.
  func map(_ samples: UnsafeRawBufferPointer, layout: SampleLayout, into row: Row<Pixel>) {
    let width: Int = layout.bytesPerPixel / 4
    func light(ofSample index: Int) -> Float {
      // One byte is repeated to make two.
      let signal: Int = Int(samples[index &* width]) &<< 8 | Int(samples[index &* width &+ width &- 1])
      return lightBySignal[signal &>> (16 - Self.signalBits)]
    }
    func step(_ share: Float) -> Int {
      Int((share.clamped(to: 0...1) * Float(Self.lightSteps - 1) + .roundingBias).bitPattern & 0xFFFF)
    }
    for x in row.indices {
      var own = SIMD3<Float>(light(ofSample: 4 &* x), light(ofSample: 4 &* x &+ 1), light(ofSample: 4 &* x &+ 2))
      if !gainByRootOfLuminance.isEmpty { own *= gainByRootOfLuminance[step((own * luminances).sum().squareRoot())] }
      var color: SIMD3<Float> = primaries.red * own.x + primaries.green * own.y + primaries.blue * own.z
      // All channels fall by the share that the brightest does, so that a highlight keeps its hue.
      let brightest: Float = max(color.x, color.y, color.z)
      if brightest > Self.knee {
        let (excess, room): (Float, Float) = (brightest - Self.knee, 1 - Self.knee)
        color *= (Self.knee + room * excess / (excess + room)) / brightest
      }
      row[x] = Pixel(
        red: Int(levelByLight[step(color.x)]), green: Int(levelByLight[step(color.y)]),
        blue: Int(levelByLight[step(color.z)]), alpha: row[x].alpha)
    }
  }

  /// What an ICC profile's `cicp` tag says. Its curves can only hint at HDR.
  private static func statedSpace(in space: ColorSpace) -> ColorSpace? {
    guard case .profile(let bytes) = space, let tag = bytes.firstRange(of: Array("cicp\0\0\0\0".utf8)) else {
      return nil
    }
    return ColorSpace(codePoints: Array(bytes[tag.upperBound...].prefix(4)))
  }

  /// PQ's EOTF, from BT.2100's table 4, as a share of its peak.
  private static func pqLight(_ signal: Double) -> Double {
    let (m1, m2): (Double, Double) = (2610 / 16384, 2523 / 32)
    let (c1, c2, c3): (Double, Double, Double) = (3424 / 4096, 2413 / 128, 2392 / 128)
    let root: Double = Maths.power(signal, 1 / m2)
    return Maths.power(max(0, root - c1) / (c2 - c3 * root), 1 / m1)
  }

  /// The inverse of HLG's OETF, from BT.2100's table 5.
  private static func hlgSceneLight(_ signal: Double) -> Double {
    let (a, b, c): (Double, Double, Double) = (0.17883277, 0.28466892, 0.55991073)
    return signal <= 0.5 ? signal * signal / 3 : (Maths.exponential((signal - c) / a) + b) / 12
  }
}

extension ColorSpace.Primaries {
  /// Red, green and blue in CIE XYZ, so bright that they add up to a white whose luminance is 1.
  fileprivate var inXYZ: [SIMD3<Double>] {
    func xyz(_ point: Point) -> SIMD3<Double> { SIMD3(point.x, point.y, 1 - point.x - point.y) / point.y }
    let corners: [SIMD3<Double>] = [red, green, blue].map(xyz)
    let shares: SIMD3<Double> = weights(of: corners, making: xyz(white))
    return corners.indices.map { corners[$0] * shares[$0] }
  }
}

/// How much of each of three vectors adds up to a fourth, by Cramer's rule.
private func weights(of basis: [SIMD3<Double>], making sum: SIMD3<Double>) -> SIMD3<Double> {
  func volume(_ a: SIMD3<Double>, _ b: SIMD3<Double>, _ c: SIMD3<Double>) -> Double {
    let (next, last): (SIMD3<Int>, SIMD3<Int>) = (SIMD3(1, 2, 0), SIMD3(2, 0, 1))
    let cross: SIMD3<Double> = b[next] * c[last] - b[last] * c[next]
    return (a * cross).sum()
  }
  let (a, b, c): (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>) = (basis[0], basis[1], basis[2])
  return SIMD3(volume(sum, b, c), volume(a, sum, c), volume(a, b, sum)) / volume(a, b, c)
}
