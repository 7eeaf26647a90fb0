import ReelGraphics

/// Peak signal-to-noise ratio over red, green and blue; 99 for equal pictures.
///
/// Pictures that are empty or of different sizes give NaN, which passes no threshold.
func decibels(_ a: [Pixel], _ b: [Pixel]) -> Double {
  guard a.count == b.count, !a.isEmpty else { return .nan }
  var error = 0
  for (p, q) in zip(a, b) where p != q {
    let (red, green, blue) = (p.red - q.red, p.green - q.green, p.blue - q.blue)
    error += red * red + green * green + blue * blue
  }
  return error == 0 ? 99 : 10 * Maths.logarithm(255 * 255 * 3 * Double(a.count) / Double(error)) / Maths.logarithm(10)
}
