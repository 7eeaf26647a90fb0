import ReelGraphics
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct ShapeTests {
  private func fill(_ path: String, _ keys: String = "", at time: Double = 0) throws -> Bitmap {
    try draw("{type: shape, path: \(path), \(keys)}", at: time)
  }

  private func stroke(_ path: String, _ keys: String = "") throws -> Bitmap {
    try fill(path, "fillColor: none, strokeColor: black, lineWidth: 10, \(keys)")
  }

  @Test(arguments: [
    ("M10 10H50V30H10z", 800.0), ("m10 10 40 0 0 20-40 0", 800), ("M1e1 10.0L.5e2 10 50 30", 400),
    ("M10 90Q50-70 90 90", 4266.67),
    ("M10 50a40 40 0 1180 0a40 40 0 01-80 0", 5026.55), ("M10 50A1 .5 0 0 0 90 50", 1256.64),
    ("M50 10A40 40 0 1 0 90 50L50 50", 3769.91),
    ("M10 50Q30 20 50 50T90 50", 800), ("M10 50C10 30 50 30 50 50S90 70 90 50", 960),
    ("[{ellipse: [10, 20, 80%, 100% - 60]}]", 2513.27),
    ("[{move: [50, 50]}, {arc: [50, 50], radius: 40, start: 90, end: 0}]", 3769.91),
    ("[{move: [50, 50]}, {arc: [50, 50], radius: 40, start: 90, end: 0, clockwise: false}, close]", 1256.64),
    ("[{roundedRect: [0, 0, 80, 80]}, {reversed: [{roundedRect: [10, 10, 20, 20]}]}]", 6000),
  ])
  func pathsEncloseTheirArea(path: String, area: Double) throws {
    #expect(near(try fill(path).totalInk, area, within: 1 + area / 1000))
  }

  @Test func fillRulesAreExactWhereEdgesShareAPixel() throws {
    let twice = "M10.5 10.5h40v40h-40z M10.5 10.5h60v20h-60z"
    #expect(near(try fill(twice).totalInk, 2000, within: 0.5))
    #expect(near(try fill(twice, "fillRule: evenOdd").totalInk, 1200, within: 0.5))
    #expect(near(try fill("M10 10L90 90V10L10 90").totalInk, 3200, within: 0.5))
  }

  @Test(arguments: [
    ("M20 50H80", "", 600.0), ("M20 50H80", "lineCap: square", 700), ("M20 50H80", "lineCap: round", 678.54),
    ("M20 20H80V80", "", 1200), ("M20 20H80V80", "lineJoin: bevel", 1187.5),
    ("M20 20H80V80", "lineJoin: round", 1194.63),
    ("M20 20H80V80", "miterLimit: 1.4", 1187.5), ("M20 20H80V80H20z", "", 2400),
    ("M20 50H80H20", "lineJoin: bevel", 600),
    ("M50 50z", "lineCap: round", 78.54), ("M0 50H100", "lineDashPattern: [10, 30], lineDashPhase: 15", 200),
    ("M10 50H95", "lineDashPattern: [0, 20], lineCap: square", 500),
    ("M-1000000 50H1000000", "lineDashPattern: [0.0001, 0.0003]", 250),
    ("M0 20H100M0 70H100", "strokeStart: 0.25, strokeEnd: 0.6", 700),
    ("[{arc: [50, 50], radius: 30}]", "strokeEnd: 25%", 471.24),
  ])
  func strokesCoverTheirArea(path: String, keys: String, area: Double) throws {
    #expect(near(try stroke(path, keys).totalInk, area, within: 1.5))
  }

  @Test(arguments: ["M15 20Q90 0 70 80", "M15 80Q20 30 50 20Q60 50 85 80", "M20 20H80V80H20z", "M10 80Q50 -60 90 80"])
  func anOutlineIsItsStrokeWithoutInnerLoops(path: String) throws {
    let outline = "{outline: \(path), width: 24, cap: round, join: round}"
    let stroked = try fill(path, "fillColor: none, strokeColor: black, lineWidth: 24, lineCap: round, lineJoin: round")
    #expect(try worst(fill("[\(outline)]", "fillRule: evenOdd"), stroked) <= 12)
    #expect(
      near(try fill("[{roundedRect: [-50, -50, 200, 200]}, \(outline)]").totalInk, 10000 - stroked.totalInk, within: 3))
  }

  @Test func anyTwoPathsMorph() throws {
    func halfway(to path: String) throws -> Bitmap {
      try fill("M10 10H30V30H10z", "animations: [{keyPath: path, to: \(path), duration: 1}]", at: 0.5)
    }
    #expect(try halfway(to: "M30 30H90V70H30z").extent() == [20, 20, 60, 50])
    // The same square, from another corner, the other way round and with a corner more.
    #expect(near(try halfway(to: "M30 30V20V10H10V30z").totalInk, 400, within: 4))
    #expect(near(try halfway(to: "M10 10H30V30H10z M50 50h40v40h-40z").totalInk, 800, within: 4))
  }

  @Test func aLayerMovesAndTurnsAlongAPath() throws {
    func picture(_ keys: String) throws -> Bitmap {
      try draw(
        "{frame: [0, 0, 8, 2], backgroundColor: black, animations: [{keyPath: position, path: M10 10H20V90, duration: 1, \(keys)}]}",
        at: 0.25)
    }
    #expect(try picture("").extent() == [11, 9, 19, 11])
    #expect(near(try picture("calculationMode: paced").centerOfInk.y, 22.5, within: 0.01))
    #expect(try picture("keyTimes: [0, 0, 1], rotationMode: auto").extent() == [19, 26, 21, 34])
  }

  @Test func badPathDataIsAnErrorAtItsColumn() {
    func place(_ path: String) -> [Int?] {
      let location = problems("size: [9, 9]\nlayers:\n- type: shape\n  path: \(path)\n").first?.location
      return [location?.line, location?.column]
    }
    #expect(place("M0 0 L5 x") == [4, 17])
    #expect(place("\"M0 0 X\"") == [4, 15])
    #expect(place(">-\n    M0 0\n    L1 1 A1 1 0 2") == [6, 17])
    #expect(place("L0 0") == [4, 9])
  }
}
