import ReelGraphics
import ReelKernels
import Testing

@testable import ReelRaster

@Suite(.timeLimit(.minutes(10))) struct KernelTests {
  enum Kernel: CaseIterable {
    case color, coveredColor, row, coveredRow, shadow, fade, fadeByLevels, fadeByMask, convolve, blendMode, filter
    case mix, resample, isOpaque
  }

  /// Every variant of the table but the reference.
  private static let variants: [any PixelKernels.Type] = KernelChoice.available

  /// Every remainder, after none, one and several of the widest vectors.
  private static let lengths = 0...50

  @Test(arguments: Kernel.allCases) func aKernelGivesTheBitsOfItsReference(kernel: Kernel) throws {
    for length in Self.lengths {
      for offset in 0..<16 {
        let (rows, seed) = (OffsetRows(offset: offset), 16 * length + offset)
        let expected = Self.run(kernel, of: ScalarKernels.self, length: length, seed: seed, rows: rows)
        for variant in Self.variants {
          let result = Self.run(kernel, of: variant, length: length, seed: seed, rows: rows)
          try #require(result == expected, "\(variant), length \(length), offset \(offset)")
        }
      }
    }
  }

  @Test func noKernelLoadsOrStoresOutsideItsRows() async {
    await #expect(processExitsWith: .success) {
      for variant in KernelTests.variants + [ScalarKernels.self] {
        for kernel in Kernel.allCases {
          for length in KernelTests.lengths {
            for side in FencedRows.Side.allCases {
              _ = KernelTests.run(kernel, of: variant, length: length, seed: length, rows: FencedRows(at: side))
            }
          }
        }
      }
    }
  }

  @Test func everyProductOfTwoLevelsIsRoundedToTheNearest() throws {
    let rows = OffsetRows(offset: 0)
    defer { withExtendedLifetime(rows) {} }
    let coverage = rows.row(Array(UInt8.min...UInt8.max))
    for variant in Self.variants + [ScalarKernels.self] {
      for level in 0...255 {
        let row = rows.row(Array(repeating: Pixel.clear, count: 256))
        variant.blend(Pixel(red: level, green: 0, blue: 0), coverage: coverage, over: row)
        try #require(row.map(\.red) == (0...255).map { Int((Double(level * $0) / 255).rounded()) })
      }
    }
  }

  /// The bits of the row that a kernel makes from seeded inputs.
  private static func run(
    _ kernel: Kernel, of kernels: any PixelKernels.Type, length: Int, seed: Int, rows: any RowSupply
  )
    -> [UInt32]
  {
    defer { withExtendedLifetime(rows) {} }
    var random = SeededRandom(seed)
    func level() -> Int { random.integer(-40..<296).clamped(to: 0...255) }
    func pixel() -> Pixel { Pixel(red: level(), green: level(), blue: level(), alpha: level()).premultiplied }
    func pixels() -> Row<Pixel> { rows.row((0..<length).map { _ in pixel() }) }
    func levels() -> Row<UInt8> { rows.row((0..<length).map { _ in UInt8(level()) }) }
    func numbers(_ count: Int) -> Row<Float> { rows.row((0..<count).map { _ in Float(random.number(0...255)) }) }

    func weights() -> SIMD4<UInt32> {
      let cuts = (0..<3).map { _ in UInt32(random.integer(-60..<320).clamped(to: 0...256)) }.sorted()
      return (SIMD4(cuts + [256]) &- SIMD4([0] + cuts)) &* 0x1_0001
    }

    let row = pixels()
    switch kernel {
    case .color: kernels.blend(pixel(), over: row)
    case .coveredColor: kernels.blend(pixel(), coverage: levels(), over: row)
    case .row: kernels.blend(pixels(), over: row)
    case .coveredRow: kernels.blend(pixels(), coverage: levels(), over: row)
    case .shadow:
      let share = Float(level()) / 255
      kernels.blend(
        pixel().withFullAlpha, levels: WeightedRow(values: numbers(length), weight: share),
        plus: WeightedRow(values: numbers(length), weight: 1 - share), over: row)
    case .fade: kernels.fade(row, to: pixels(), keeping: UInt8(level()))
    case .fadeByLevels: kernels.fade(row, to: pixels(), keeping: levels())
    case .fadeByMask: kernels.fade(row, to: pixels(), keepingAlphaOf: pixels(), isInverted: random.chance(0.5))
    case .blendMode: kernels.blend(pixels(), by: BlendMode.allCases[seed % BlendMode.allCases.count], over: row)
    case .filter:
      var filter = ColorFilter.identity.saturated(by: random.number(0...2)).hueRotated(by: random.number(0...360))
      filter.tone = ColorFilter.Tone(amount: random.number(0...1), curve: [0.9, 0.2, 1.1, 0.5])
      kernels.filter(row, by: PixelFilter(filter, tint: Color(white: random.number(0...1))))
    case .mix: kernels.mix((pixels(), pixels(), pixels(), pixels()), weights: weights(), into: row)
    case .resample:
      let taps = (0..<length).map { _ in Taps(first: random.integer(0..<6), weights: weights()) }
      let table = Plane<Taps>(unfilled: PixelRect(width: length, height: 1))
      for index in taps.indices { table.elements[index] = taps[index] }
      withExtendedLifetime(table) {
        kernels.resample(rows.row((0..<9).map { _ in pixel() }), at: table.elements, into: row)
      }
    case .isOpaque:
      let hole = random.integer(0..<2 * length + 1)
      for index in row.indices where index != hole { row[index] = row[index].withFullAlpha }
      return [kernels.isOpaque(row) ? 1 : 0]
    case .convolve:
      let (taps, step, output) = (random.integer(1..<8), random.pick([1, length + 1]), numbers(length))
      kernels.convolve(numbers(length + (taps - 1) * step), step: step, weights: numbers(taps), into: output)
      return output.map(\.bitPattern)
    }
    return row.map(\.bits)
  }
}
