import ReelGraphics

/// The kernels in vectors. This folder is compiled twice: here for every processor of the target, and through a link in
/// `ReelKernelsAVX2`.
///
/// `Row.update` uses a change in several places, where the optimiser would leave a closure as a call. So each is a
/// function that must be inlined.
package enum VectorKernels: PixelKernels {
  package static func blend(_ color: Pixel, over row: Row<Pixel>) {
    guard !color.isOpaque else { return row.fill(with: color) }
    let source = PixelVector(repeating: color)
    @inline(__always) func change(_ backdrop: PixelVector, lanes: Lanes) -> PixelVector {
      source.over(backdrop)
    }
    row.update(change)
  }

  package static func blend(_ color: Pixel, coverage: Row<UInt8>, over row: Row<Pixel>) {
    let source = PixelVector(repeating: color)
    @inline(__always) func change(_ backdrop: PixelVector, lanes: Lanes) -> PixelVector {
      source.scaled(by: coverage.levels(in: lanes)).over(backdrop)
    }
    row.update(change)
  }

  package static func blend(_ source: Row<Pixel>, over row: Row<Pixel>) {
    @inline(__always) func change(_ backdrop: PixelVector, lanes: Lanes) -> PixelVector {
      source.pixels(in: lanes).over(backdrop)
    }
    row.update(change)
  }

  package static func blend(_ source: Row<Pixel>, coverage: Row<UInt8>, over row: Row<Pixel>) {
    @inline(__always) func change(_ backdrop: PixelVector, lanes: Lanes) -> PixelVector {
      source.pixels(in: lanes).scaled(by: coverage.levels(in: lanes)).over(backdrop)
    }
    row.update(change)
  }

  package static func blend(_ color: Pixel, levels upper: WeightedRow, plus lower: WeightedRow, over row: Row<Pixel>) {
    let source = PixelVector(repeating: color)
    @inline(__always) func change(_ backdrop: PixelVector, lanes: Lanes) -> PixelVector {
      let above: SIMD8<Float> = upper.values.numbers(in: lanes) * upper.weight
      let below: SIMD8<Float> = lower.values.numbers(in: lanes) * lower.weight
      let rounded: PixelVector.Levels = unsafeBitCast(above + below + Float.roundingBias, to: PixelVector.Levels.self)
      return source.mixed(with: backdrop, keeping: rounded & 255)
    }
    row.update(change)
  }

  /// A loop for each mode, since only one with a constant mode is vectorised.
  package static func blend(_ source: Row<Pixel>, by mode: BlendMode, over row: Row<Pixel>) {
    @inline(__always) func loop(_ mode: BlendMode) {
      for x in 0..<row.count { row[x] = mode.blend(source[x], over: row[x]) }
    }
    switch mode {
    case .normal: loop(.normal)
    case .multiply: loop(.multiply)
    case .screen: loop(.screen)
    case .overlay: loop(.overlay)
    case .darken: loop(.darken)
    case .lighten: loop(.lighten)
    case .colorDodge: loop(.colorDodge)
    case .colorBurn: loop(.colorBurn)
    case .hardLight: loop(.hardLight)
    case .softLight: loop(.softLight)
    case .difference: loop(.difference)
    case .exclusion: loop(.exclusion)
    case .hue: loop(.hue)
    case .saturation: loop(.saturation)
    case .color: loop(.color)
    case .luminosity: loop(.luminosity)
    case .plusLighter: loop(.plusLighter)
    case .plusDarker: loop(.plusDarker)
    case .sourceIn: loop(.sourceIn)
    case .sourceOut: loop(.sourceOut)
    case .sourceAtop: loop(.sourceAtop)
    case .destinationOver: loop(.destinationOver)
    case .destinationIn: loop(.destinationIn)
    case .destinationOut: loop(.destinationOut)
    case .xor: loop(.xor)
    }
  }

  package static func filter(_ row: Row<Pixel>, by shared: PixelFilter) {
    // A copy cannot be changed by the stores to the row, so it stays in registers.
    let filter: PixelFilter = shared
    for x in 0..<row.count { row[x] = filter.apply(to: row[x]) }
  }

  package static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keeping level: UInt8) {
    let levels = PixelVector.Levels(repeating: UInt32(level))
    @inline(__always) func change(_ drawn: PixelVector, lanes: Lanes) -> PixelVector {
      drawn.mixed(with: backdrop.pixels(in: lanes), keeping: levels)
    }
    row.update(change)
  }

  package static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keeping levels: Row<UInt8>) {
    @inline(__always) func change(_ drawn: PixelVector, lanes: Lanes) -> PixelVector {
      drawn.mixed(with: backdrop.pixels(in: lanes), keeping: levels.levels(in: lanes))
    }
    row.update(change)
  }

  package static func fade(
    _ row: Row<Pixel>, to backdrop: Row<Pixel>, keepingAlphaOf mask: Row<Pixel>, isInverted: Bool
  ) {
    let flip = PixelVector.Levels(repeating: isInverted ? 255 : 0)
    @inline(__always) func change(_ drawn: PixelVector, lanes: Lanes) -> PixelVector {
      drawn.mixed(with: backdrop.pixels(in: lanes), keeping: mask.pixels(in: lanes).alpha ^ flip)
    }
    row.update(change)
  }

  package static func convolve(_ input: Row<Float>, step: Int, weights: Row<Float>, into output: Row<Float>) {
    precondition(input.count >= output.count + (weights.count - 1) * step)
    @inline(__always) func convolve<Sums: SIMD & BitwiseCopyable>(in type: Sums.Type) where Sums.Scalar == Float {
      for start in stride(from: 0, to: output.count, by: Sums.scalarCount) {
        // The last vector ends with the row, and so may repeat some of the one before.
        let x: Int = min(start, output.count &- Sums.scalarCount)
        var sums: Sums = .zero
        for tap in 0..<weights.count { sums += input.vector(at: x &+ tap &* step) as Sums * weights[tap] }
        output.store(sums, at: x)
      }
    }
    switch output.count {
    case SIMD16<Float>.scalarCount...: convolve(in: SIMD16<Float>.self)
    case SIMD4<Float>.scalarCount...: convolve(in: SIMD4<Float>.self)
    default: ScalarKernels.convolve(input, step: step, weights: weights, into: output)
    }
  }

  package static func mix(
    _ rows: (Row<Pixel>, Row<Pixel>, Row<Pixel>, Row<Pixel>), weights: SIMD4<UInt32>, into row: Row<Pixel>
  ) {
    @inline(__always) func change(_: PixelVector, lanes: Lanes) -> PixelVector {
      @inline(__always) func products(_ row: Row<Pixel>, _ weight: UInt32) -> PixelVector.Sums {
        PixelVector.Sums(row.pixels(in: lanes), weights: SIMD8(repeating: weight))
      }
      let upper: PixelVector.Sums = products(rows.0, weights.x) + products(rows.1, weights.y)
      return (upper + products(rows.2, weights.z) + products(rows.3, weights.w)).mean
    }
    row.update(change)
  }

  package static func resample(_ source: Row<Pixel>, at taps: Row<Taps>, into row: Row<Pixel>) {
    @inline(__always) func change(_: PixelVector, lanes: Lanes) -> PixelVector {
      // The taps of one lane's pixel fill half a vector, and those of the lane four further on the other half.
      @inline(__always) func products(_ lane: Int) -> PixelVector.Sums {
        let (low, high): (Taps, Taps) = (taps[lanes.index(lane)], taps[lanes.index(lane &+ 4)])
        let pixels = PixelVector(
          bits: SIMD8(lowHalf: source.vector(at: low.first), highHalf: source.vector(at: high.first)))
        return PixelVector.Sums(pixels, weights: SIMD8(lowHalf: low.weights, highHalf: high.weights))
      }
      return products(0).folded(with: products(2)).folded(with: products(1).folded(with: products(3))).mean
    }
    row.update(change)
  }

  package static func isOpaque(_ row: Row<Pixel>) -> Bool {
    var common: UInt32 = .max
    for x in 0..<row.count { common &= row[x].bits }
    return Pixel(bits: common).isOpaque
  }
}
