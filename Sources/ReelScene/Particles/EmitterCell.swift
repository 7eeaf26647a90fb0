import ReelGraphics

/// One kind of particle. A mean M with a range R is uniform from M - R/2 to M + R/2, and angles are degrees.
package struct EmitterCell: Sendable {
  /// Centred on the origin. Its time is the particle's age.
  package var content: Layer = Layer(frame: Rect(size: .zero))
  package var burst: Int = 0
  package var birthRate: Double = 0
  package var lifetime: Double = 1
  package var lifetimeRange: Double = 0
  package var velocity: Double = 0
  package var velocityRange: Double = 0
  package var emissionLongitude: Double = 0

  /// On either side of the longitude.
  package var emissionRange: Double = 0
  package var xAcceleration: Double = 0
  package var yAcceleration: Double = 0
  package var drag: Double = 0
  package var spin: Double = 0
  package var spinRange: Double = 0
  package var tumble: Double = 0
  package var scale: Double = 1
  package var scaleRange: Double = 0
  package var scaleSpeed: Double = 0
  package var alphaSpeed: Double = 0
  package var redRange: Double = 0
  package var greenRange: Double = 0
  package var blueRange: Double = 0
  package var alphaRange: Double = 0
  package var color: Color = .white
  package var colors: [Color] = []

  package init() {}

  var longestLife: Double { max(0, lifetime + abs(lifetimeRange) / 2) }

  /// From the content to the place of the particle's birth, and its tint; nil once it has died.
  func pose(atAge age: Double, dice: inout Dice) -> (transform: Transform, tint: Color)? {
    guard age >= 0, age < dice.value(around: lifetime, range: lifetimeRange) else { return nil }
    let heading: Point = Maths.direction(degrees: dice.value(around: emissionLongitude, range: 2 * emissionRange))
    let launch: Point = heading * dice.value(around: velocity, range: velocityRange)
    // The solution of v' = a - drag v. Where the drag has hardly acted, the exponential's rounding would show.
    let loss: Double = max(0, drag) * age
    let glide: Double = loss < 0.05 ? 1 - loss / 2 + loss * loss / 6 : (1 - Maths.exponential(-loss)) / loss
    let fall: Double = loss < 0.05 ? 0.5 - loss / 6 + loss * loss / 24 : (1 - glide) / loss
    let place: Point = launch * (glide * age) + Point(xAcceleration, yAcceleration) * (fall * age * age)

    let size: Double = max(0, dice.value(around: scale, range: scaleRange) + scaleSpeed * age)
    var matrix = Matrix3D(scale: Point(size, size))
    let turn: Double = dice.value(around: spin, range: spinRange) * age
    let pick: Color = colors.dropFirst(Int(dice.roll() * Double(colors.count))).first ?? .white
    if tumble != 0 {
      // Each has an axis, a pace and a phase of its own.
      let axis: Double = 180 * dice.roll()
      let angle: Double = dice.value(around: tumble, range: tumble) * age + 360 * dice.roll()
      matrix = matrix.followed(by: Matrix3D(degreesAboutZ: axis)).followed(by: Matrix3D(degreesAboutX: angle))
        .followed(by: Matrix3D(degreesAboutZ: -axis))
    }
    var tint: Color = color.multiplied(by: pick)
    if redRange != 0 || greenRange != 0 || blueRange != 0 || alphaRange != 0 {
      let ranges: [Double] = [redRange, greenRange, blueRange, alphaRange]
      tint = Color(numbers: zip(tint.numbers, ranges).map { dice.value(around: $0, range: $1).clamped(to: 0...1) })
    }
    return (
      matrix.followed(by: Matrix3D(degreesAboutZ: turn)).flattened.followed(by: Transform(translation: place)),
      tint.withAlpha(tint.alpha + alphaSpeed * age)
    )
  }
}

/// The random numbers of one particle, which depend on nothing but who it is.
struct Dice {
  private var state: UInt64

  init(_ identity: Int...) {
    state = identity.reduce(0) { Maths.noise(seed: $0 ^ UInt64(truncatingIfNeeded: $1)).bitPattern }
  }

  /// From 0 up to 1.
  mutating func roll() -> Double {
    state &+= 1
    return Maths.noise(seed: state)
  }

  mutating func value(around mean: Double, range: Double) -> Double { mean + (roll() - 0.5) * range }
}
