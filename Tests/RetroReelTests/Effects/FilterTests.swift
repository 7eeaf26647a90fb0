import Foundation
import ReelDescription
import ReelGraphics
import ReelRaster
import ReelScene
import Testing

@Suite(.timeLimit(.minutes(10))) struct FilterTests {
  private static let square = "frame: [30, 30, 40, 40], backgroundColor: '#FF4013'"

  private func isNear(_ pixel: Pixel, _ channels: [Int], within tolerance: Int = 1) -> Bool {
    zip([pixel.red, pixel.green, pixel.blue, pixel.alpha], channels).allSatisfy { abs($0 - $1) <= tolerance }
  }

  /// The share of a Gaussian around a pixel's middle that lies between two edges.
  private func share(of pixel: Int, from start: Double, to end: Double, sigma: Double) -> Double {
    let middle = Double(pixel) + 0.5
    return (erf((end - middle) / sigma / 2.0.squareRoot()) - erf((start - middle) / sigma / 2.0.squareRoot())) / 2
  }

  /// The radii lie on both sides of those at which the grid gets coarser.
  @Test(arguments: [2, 5.6, 5.62, 11.2, 11.25, 22.5, 50]) func aBlurIsWithinThreeLevelsOfTheGaussian(radius: Double)
    throws
  {
    let box = "frame: [21, 33, 45, 20], backgroundColor: black"
    let sigma = 0.98 * radius
    for picture in [try draw("{\(box), blur: \(radius)}"), try draw("{\(box)}, {backdropBlur: \(radius)}")] {
      let expected = (0..<10_000).map { index in
        let ink =
          share(of: index % 100, from: 21, to: 66, sigma: sigma)
          * share(of: index / 100, from: 33, to: 53, sigma: sigma)
        return Pixel(Color(white: 1 - ink))
      }
      #expect(worst(picture.pixels, expected) <= 3)
    }
  }

  @Test func aBlurGrowsWithTheScale() throws {
    let scaled = try draw("{size: [20, 20], backgroundColor: black, blur: 2, transform: {scale: 2}}")
    #expect(try worst(scaled, draw("{size: [40, 40], backgroundColor: black, blur: 4}")) <= 1)
  }

  @Test(arguments: [
    ("saturation: 0", [101, 101, 101]), ("brightness: 0.2", [255, 115, 70]), ("contrast: 0.5", [191, 96, 73]),
    ("hueRotation: 180", [0, 139, 184]), ("contrast: 0, brightness: 0.25", [191, 191, 191]),
    ("brightness: -1, opacity: 0.5", [127, 127, 127]),
  ])
  func aColorFilter(keys: String, expected: [Int]) throws {
    #expect(try isNear(draw("{\(Self.square), \(keys)}")[50, 50], expected))
  }

  /// 60%, 20%, 100% over 80%, 40%, 20%, by the W3C's formulas.
  @Test(arguments: [
    ("multiply", [122, 20, 51]), ("screen", [235, 133, 255]), ("overlay", [214, 41, 102]), ("darken", [153, 51, 51]),
    ("lighten", [204, 102, 255]), ("colorDodge", [255, 128, 255]), ("colorBurn", [170, 0, 51]),
    ("hardLight", [214, 41, 255]),
    ("softLight", [209, 65, 114]), ("difference", [51, 51, 204]), ("exclusion", [112, 112, 204]),
    ("hue", [164, 87, 240]),
    ("saturation", [230, 94, 26]), ("color", [168, 81, 255]), ("luminosity", [181, 79, 28]),
    ("plusL", [255, 153, 255]),
    ("plusDarker", [102, 0, 51]), ("sourceAtop", [153, 51, 255]), ("destOver", [204, 102, 51]), ("xor", [0, 0, 0, 0]),
  ])
  func aBlendMode(mode: String, expected: [Int]) throws {
    let layer = "{backgroundColor: '#9933FF', compositingFilter: \(mode)}"
    #expect(try isNear(load(preset(layer, "background: '#CC6633'")).picture(at: 0)[9, 9], expected))
    if mode != "sourceAtop" { #expect(try isNear(load(preset(layer, "")).picture(at: 0)[9, 9], [153, 51, 255, 255])) }
  }

  @Test(arguments: [
    ("", 0), ("masksToBounds: true", 0), ("isolated: true", 255), ("opacity: 0.99", 255),
    ("mask: {backgroundColor: red}", 255), ("contrast: 2", 255),
  ])
  func aBlendReachesToTheNearestGroup(keys: String, alpha: Int) throws {
    let hole = "{size: [10, 10], backgroundColor: black, blendMode: destinationOut}"
    #expect(try draw("{sublayers: [{\(Self.square)}, \(hole)], \(keys)}")[50, 50].alpha == alpha)
  }

  @Test func porterAndDuffActInsideTheBounds() throws {
    let picture = try draw("{size: [40, 40], cornerRadius: 20, backgroundColor: black, blendMode: destinationIn}")
    #expect([50, 31, 29].map { picture[$0, $0].alpha } == [255, 0, 255])
  }

  @Test(arguments: [
    ("regular", "light", "black", [197, 197, 197]), ("chrome", "dark", "white", [87, 87, 87]),
    ("thin", "light", "#FF383C", [255, 167, 168]),
  ])
  func aMaterialHasTheColorOfAnIPhones(material: String, appearance: String, behind: String, expected: [Int]) throws {
    let picture = try load(preset("{material: \(material)}", "appearance: \(appearance)\nbackground: '\(behind)'"))
      .picture(at: 0)
    #expect(isNear(picture[50, 50], expected, within: 2))
    #expect(Set(picture.pixels).count == 1)
  }

  @Test func glassSeesThroughItsAncestorsAndKeepsToItsShape() throws {
    let glass = "{size: [20, 20], cornerRadius: 10, backdropSaturation: 0}"
    let picture = try draw(
      "{\(Self.square)}, {opacity: 0.5, transform: {rotate: 90, scale: 1.5}, sublayers: [\(glass)]}")
    #expect(isNear(picture[50, 50], [178, 83, 60]))
    #expect(isNear(picture[36, 36], [255, 64, 19]))
  }

  @Test func glassOverGlassIsWorkedOutOnceForEachPiece() throws {
    let preset = try load(
      preset("{\(Self.square), animations: [{keyPath: position.x, by: 9, at: 5}]}, {forEach: 80, backdropBlur: 1}"))
    let compositor = Compositor(canvas: preset.scene.canvas)
    #expect(try compositor.picture(of: preset.scene.displayList(at: 0))[28, 50].green < 250)
    #expect(try compositor.patch(to: preset.scene.displayList(at: 1)).bounds == .empty)
  }

  @Test func whatMovesFarFromGlassLeavesItAlone() throws {
    let preset = try load(
      preset(
        "{frame: [0, 0, 5, 5], backgroundColor: red, animations: [{keyPath: position.x, by: 9}]}, {size: [20, 20], backdropBlur: 2}"
      ))
    let compositor = Compositor(canvas: preset.scene.canvas)
    compositor.skip(to: preset.scene.displayList(at: 0))
    #expect(try compositor.patch(to: preset.scene.displayList(at: 1)).bounds.rows == 0..<5)
  }

  @Test func motionBlurSmearsOnlyWhatMoves() throws {
    let fast =
      "{frame: [0, 0, 20, 9], backgroundColor: black, animations: [{keyPath: position.x, by: 320, duration: 1}]}"
    let text = preset("\(fast), {\(Self.square), cornerRadius: 9}", size: (320, 100), "background: white\nfps: 10")
    let (sharp, blurred) = (try load(text).picture(at: 0.5), try load(text, set: ["motionBlur=1"]).picture(at: 0.5))
    #expect(near(blurred.ink(170, 4), 20 / 32, within: 0.01))
    #expect(near(blurred.totalInk, sharp.totalInk, within: 1))
    #expect(sharp.areaOfDifference(from: blurred) == PixelRect(columns: 145..<195, rows: 0..<9))
  }

  @Test func cornersSkewAndOwnPerspective() throws {
    let corners = try draw("{backgroundColor: black, cornerRadius: 30, maskedCorners: [topRight, layerMinXMaxYCorner]}")
    #expect([corners[1, 1], corners[98, 1], corners[98, 98], corners[1, 98]].map(\.red) == [0, 255, 0, 255])
    #expect(try draw("{\(Self.square), transform: {skew: [45, 0]}}").extent() == [11, 30, 89, 70])
    let own = try draw("{\(Self.square), transform: {rotateY: 50, perspective: 90}}")
    #expect(try worst(own, draw("{perspective: 90, sublayers: [{\(Self.square), transform: {rotateY: 50}}]}")) <= 1)
    let filled = try draw("{type: shape, path: M0 0H100V100H0Z, fillGradient: {colors: [red, blue], endPoint: [1, 1]}}")
    #expect(try worst(filled, draw("{type: gradient, colors: [red, blue], endPoint: [1, 1]}")) == 0)
  }

  @Test func slicesKeepTheirCornersAndLeaveNoSeam() async throws {
    let sandbox = try Sandbox(["a.yaml": preset("{borderWidth: 3, backgroundColor: red}", size: (12, 12))])
    try await sandbox.run("retroreel render a.yaml --at 0 -o a.png")
    func picture(_ keys: String) throws -> Bitmap {
      try draw("{type: image, file: '\(sandbox.path("a.png"))', \(keys)}")
    }
    #expect(
      try worst(
        picture("contentsCenter: [0.3333333, 0.3333333, 0.3333333, 0.3333333]"),
        draw("{borderWidth: 3, backgroundColor: red}")) <= 1)
    let askew = try picture("contentsCenter: [0.4, 0.4, 0, 0], frame: [-0.3, -0.3, 101, 101]")
    #expect(askew.pixels.allSatisfy { $0.green <= 1 })
    #expect(try picture("contentsRect: [0.25, 0, 0.5, 0.25], frame: [0, 0, auto, auto]").extent() == [0, 0, 6, 3])
  }
}
