import ReelGraphics

/// Which elements of a row fill the eight lanes of a vector.
///
/// None lies outside the row. Where there are too few, some are taken twice: both lanes get the same result, so it
/// does not matter which is stored last.
enum Lanes {
  case eight(from: Int)

  /// The first four and the last four, of four to seven.
  case ends(count: Int)

  /// The first, the middle and the last, of one to three. The other lanes are spare.
  case few(count: Int)

  fileprivate static var half: Int { PixelVector.count / 2 }

  /// The element that a lane holds. A spare lane gets the last.
  @inline(__always) func index(_ lane: Int) -> Int {
    switch self {
    case .eight(let start): start &+ lane
    case .ends(let count): lane < Self.half ? lane : count &- PixelVector.count &+ lane
    case .few(let count): lane == 0 ? 0 : lane == 1 ? count &>> 1 : count &- 1
    }
  }
}

extension Row where Element == Pixel {
  /// Replaces the pixels, a vector at a time, with what `change` makes of them. It touches nothing outside the row.
  @inline(__always) func update(_ change: (PixelVector, Lanes) -> PixelVector) {
    @inline(__always) func changed(_ lanes: Lanes) -> SIMD8<UInt32> { change(pixels(in: lanes), lanes).bits }
    if count >= PixelVector.count {
      // The last vector may overlap the one before it, so it is read before that one is stored.
      let lastStart: Int = count &- PixelVector.count
      let last: SIMD8<UInt32> = changed(.eight(from: lastStart))
      var start: Int = 0
      while start < lastStart {
        store(changed(.eight(from: start)), at: start)
        start &+= PixelVector.count
      }
      store(last, at: lastStart)
    } else if count >= Lanes.half {
      let new: SIMD8<UInt32> = changed(.ends(count: count))
      store(new.lowHalf, at: 0)
      store(new.highHalf, at: count &- Lanes.half)
    } else if count > 0 {
      let new: SIMD8<UInt32> = changed(.few(count: count))
      self[0].bits = new[0]
      self[count &>> 1].bits = new[1]
      self[count &- 1].bits = new[2]
    }
  }

  @inline(__always) func pixels(in lanes: Lanes) -> PixelVector { PixelVector(bits: words(in: lanes)) }
}

extension Row where Element == Float {
  @inline(__always) func numbers(in lanes: Lanes) -> SIMD8<Float> {
    unsafeBitCast(words(in: lanes), to: SIMD8<Float>.self)
  }
}

extension Row where Element == UInt8 {
  @inline(__always) func levels(in lanes: Lanes) -> PixelVector.Levels {
    let bytes: SIMD8<UInt8>
    switch lanes {
    case .eight(let start):
      bytes = vector(at: start)
    case .ends(let count):
      bytes = unsafeBitCast(SIMD2<UInt32>(vector(at: 0), vector(at: count &- Lanes.half)), to: SIMD8<UInt8>.self)
    case .few(let count):
      return SIMD8(UInt32(self[0]), UInt32(self[count &>> 1]), UInt32(self[count &- 1]), 0, 0, 0, 0, 0)
    }
    // The standard library's widening initialiser is not inlined.
    var levels: PixelVector.Levels = .zero
    for lane in 0..<PixelVector.count { levels[lane] = UInt32(bytes[lane]) }
    return levels
  }
}

extension Row {
  /// For elements of four bytes.
  @inline(__always) fileprivate func words(in lanes: Lanes) -> SIMD8<UInt32> {
    switch lanes {
    case .eight(let start): vector(at: start)
    case .ends(let count): SIMD8(lowHalf: vector(at: 0), highHalf: vector(at: count &- Lanes.half))
    case .few(let count): SIMD8(vector(at: 0), vector(at: count &>> 1), vector(at: count &- 1), 0, 0, 0, 0, 0)
    }
  }
}
