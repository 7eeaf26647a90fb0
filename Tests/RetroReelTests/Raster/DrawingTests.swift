import Foundation
import ReelGraphics
import Testing

@Suite(.timeLimit(.minutes(10))) struct DrawingTests {
  @Test(arguments: [
    ("frame: [10.25, 20.6, 30.5, 7.3]", 222.65), ("frame: [10.3, 10.7, 60, 60], cornerRadius: 99", 2827.43),
    ("frame: [5, 5, 80, 40], cornerRadius: 10", 3114.16), ("frame: [30, 30, 40, 20], transform: {rotate: 33}", 800.0),
    ("frame: [-50, -50, 60.5, 500]", 1050.0), ("frame: [10, 10, 0.1, 80]", 8.0),
  ])
  func coverageIsTheShapesArea(keys: String, area: Double) throws {
    #expect(near(try draw("{backgroundColor: black, \(keys)}").totalInk, area, within: 0.3 + area / 1000))
  }

  @Test func aBorderLiesInsideTheBounds() throws {
    let ring = try draw("{frame: [10, 10, 80, 80], cornerRadius: 40, borderWidth: 10}")
    #expect(near(ring.totalInk, .pi * (1600 - 900), within: 2))
    #expect(ring.extent() == [10, 10, 90, 90])
  }

  @Test func aContinuousCornerStartsEarlierAndEasesToCircular() throws {
    func corner(_ curve: String, radius: Int) throws -> Bitmap {
      try draw("{backgroundColor: black, cornerRadius: \(radius), cornerCurve: \(curve)}")
    }
    #expect(try corner("circular", radius: 30).ink(31, 0) == 1)
    #expect(try corner("continuous", radius: 30).ink(31, 0) < 0.9)
    #expect(try worst(corner("continuous", radius: 50), corner("circular", radius: 50)) == 0)
  }

  @Test func gradientsAreInUnitSpace() throws {
    try expectGradient("") { $0.y }
    try expectGradient("startPoint: [0, 0.5], endPoint: [1, 0.5], locations: [-0.5, 1.5]") { ($0.x + 0.5) / 2 }
    try expectGradient("startPoint: [0, 0], endPoint: [1, 1]") { ($0.x + $0.y) / 2 }
    try expectGradient("startPoint: [0.4, 0.4], endPoint: [0.5, 0.5]") { $0.dot(Point(5, 5)) - 4 }
    try expectGradient("kind: radial, startPoint: [0.5, 0.5], endPoint: [1, 0.75]") {
      Point($0.x * 2 - 1, $0.y * 4 - 2).length
    }
    try expectGradient("kind: conic, startPoint: [0.5, 0.5], endPoint: [0, 0.5]") {
      Maths.degrees(of: $0 - Point(0.5, 0.5)) / 360 + 0.5
    }
  }

  private func expectGradient(_ keys: String, location: (Point) -> Double) throws {
    let picture = try draw("{type: gradient, colors: [white, black], \(keys)}", size: (80, 40))
    var error = 0.0
    for y in 0..<40 {
      for x in 0..<80 {
        error = max(
          error,
          abs(picture.ink(x, y) - location(Point((Double(x) + 0.5) / 80, (Double(y) + 0.5) / 40)).clamped(to: 0...1)))
      }
    }
    #expect(error < 1 / 255, "\(keys)")
  }

  @Test func opacityAppliesToTheFinishedGroup() throws {
    let picture = try draw(
      "{opacity: 0.5, sublayers: [{frame: [0, 0, 60, 100], backgroundColor: black}, {frame: [40, 0, 60, 100], backgroundColor: black}]}"
    )
    #expect(Set(picture.pixels) == [Pixel(red: 127, green: 127, blue: 127)])
  }

  @Test func aMaskCutsTheShadowAndCanBeInverted() throws {
    let layer =
      "frame: [20, 20, 60, 60], backgroundColor: black, mask: {frame: [0, 0, 30, 60], backgroundColor: '#00000080'}"
    #expect(near(try draw("{\(layer), shadowOpacity: 1, shadowRadius: 10}").totalInk, 900, within: 5))
    #expect(near(try draw("{\(layer), invertMask: true}").totalInk, 2700, within: 5))
  }

  /// A rectangle's blur is the product of two edges' profiles.
  @Test(
    arguments: [2, 4, 5.8, 5.9, 9, 11.8, 24, 47, 300, 5000],
    ["", "masksToBounds: true, sublayers: [{backgroundColor: red}],"])
  func aShadowIsWithinThreeLevelsOfTheGaussian(radius: Double, inside: String) throws {
    let (start, side, sigma) = (20.3, max(47.4, radius * 2.1), radius * 0.94)
    let caster = "{\(inside) backgroundColor: red}"
    let picture = try draw(
      "{frame: [\(start - 20000), \(start), \(side), \(side)], shadowOpacity: 1, shadowRadius: \(radius), shadowOffset: [20000, 0], sublayers: [\(caster)]}"
    )
    let profile = (0..<100).map { pixel in
      let x = Double(pixel) + 0.5 - start
      return (erf(x / sigma / 2.squareRoot()) - erf((x - side) / sigma / 2.squareRoot())) / 2
    }
    // On whole pixels, the caster's own doubled soft edge counts too.
    let allowance = inside.isEmpty ? 0 : 255 * 0.25 * 0.4 / sigma
    var error = 0.0
    for y in 0..<100 { for x in 0..<100 { error = max(error, abs(picture.ink(x, y) - profile[x] * profile[y])) } }
    #expect(error * 255 <= 3 + allowance)
  }
}
