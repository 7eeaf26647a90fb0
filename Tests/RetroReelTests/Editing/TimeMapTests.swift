import ReelGraphics
import ReelScene
import Testing

@Suite struct TimeMapTests {
  @Test func eachEditHasItsClosedForm() {
    let map = TimeMap(
      of: 1..<10, changes: [(4..<8, 4), (2..<3, nil)], holds: [(9, 2), (Time(5, over: 2), 7), (10, 1)])
    #expect(map.length == 8)
    #expect((0...8).map { map.fileTime(at: Time($0)) } == [1, 3, 4, 8, 9, 9, 9, 10, 10])
    #expect(map.time(showing: 2) == nil)
    #expect(map.times(showing: 2..<3) == nil)
    #expect(map.times(showing: 8..<9) == 3..<4)
    #expect(map.times(showing: 9..<10) == 4..<8)
  }

  @Test func whatIsShownIsFoundAgain() {
    var random = SeededRandom(31)
    for _ in 0..<200 {
      let ends = Set((0..<6).map { _ in Time(random.integer(1..<40), over: 4) }).sorted()
      let changes = zip(ends, ends.dropFirst()).map {
        (range: $0..<$1, speed: random.pick([nil, 1, 3, Rational(1, over: 2)]))
      }
      let map = TimeMap(of: 0..<10, changes: changes)
      let time = map.length * Time(random.integer(0..<100), over: 100)
      #expect(map.time(showing: map.fileTime(at: time)) == time)
      #expect(!changes.contains { $0.speed == nil && $0.range.contains(map.fileTime(at: time)) })
    }
  }

  @Test func theCameraHoldsEachZoomAndKeepsInsideThePicture() {
    var random = SeededRandom(32)
    let picture = Rect(size: Size(400, 300))
    for _ in 0..<100 {
      let zooms = [1..<3, 4..<5, 8..<9].map { (during: Range<Time>) in
        (
          during: during,
          target: Rect(x: random.number(0...300), y: random.number(0...200), width: random.pick([50, 100]), height: 30)
        )
      }
      let camera = Camera(zooms: zooms, size: picture.size, within: picture)
      for step in 0..<100 {
        let (time, room) = (Time(step, over: 10), picture.grown(by: 1e-3))
        let window = camera.window(at: time)
        #expect(room.union(window) == room)
        for zoom in zooms where zoom.during.contains(time) {
          #expect(near(window.width, zoom.target.width, within: 1e-6))
          #expect(window.grown(by: 1e-6).union(zoom.target) == window.grown(by: 1e-6))
        }
      }
      #expect(camera.window(at: Time(7, over: 2)).width < 101)
      #expect(camera.window(at: Time(13, over: 2)) == picture)
    }
  }
}
