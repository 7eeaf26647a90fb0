/// The bytes of numbers that each take `width` of them, the lowest first.
func littleEndian(_ numbers: Int..., width: Int) -> [UInt8] {
  numbers.flatMap { number in (0..<width).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) } }
}
