import ReelGraphics
import Testing

@Suite(.timeLimit(.minutes(10))) struct PlaneTests {
  @Test func aPlaneIsAddressedByItsPlaceOnTheCanvas() {
    let plane = Plane<Int32>(PixelRect(columns: -3..<4, rows: 10..<12), filledWith: 7)
    plane[-3, 11] = 1
    #expect(Array(plane.row(11, -3..<0)) == [1, 7, 7])
    let part = plane.cropped(to: PixelRect(columns: -9..<(-2), rows: 0..<99))
    #expect(Array(part.elements) == [7, 1])
  }

  @Test func reuseGrowsTheMemory() {
    let plane = Plane<UInt8>(count: 1, filledWith: 0)
    plane.reuse(for: PixelRect(width: 500, height: 400))
    plane.fill(plane.bounds, with: 3)
    #expect(plane.elements.reduce(0) { $0 + Int($1) } == 600_000)
  }

  @Test(arguments: 0..<20) func differencesAreFoundAtEveryOffset(seed: Int) {
    var random = SeededRandom(seed)
    let area = PixelRect(width: random.integer(1..<70), height: 5)
    let (old, new) = (Bitmap(area, filledWith: .clear), Bitmap(area, filledWith: .clear))
    #expect(old.areaOfDifference(from: new) == .empty)
    for _ in 0..<2 { new[random.integer(area.columns), random.integer(area.rows)] = Pixel(bits: 1) }
    let found = old.areaOfDifference(from: new)
    #expect([found.minX, found.minY, found.maxX, found.maxY] == new.extent { $0 != .clear })
  }

  @Test func aRowOutsideThePlaneStopsTheProgram() async {
    await #expect(processExitsWith: .failure) { _ = Plane<UInt8>(count: 4, filledWith: 0).row(0, 2..<5) }
  }

  @Test func straighteningLosesNothing() {
    for alpha in 0...255 {
      let pixels = (0...alpha).map { Pixel(red: $0, green: 0, blue: alpha, alpha: alpha) }
      #expect(pixels.map(\.straightened.premultiplied) == pixels)
    }
  }
}
