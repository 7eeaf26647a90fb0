import ReelAssets
import ReelDescription
import ReelGraphics
import ReelScene
import Testing

@Suite struct AnalysisTests {
  private func screen(_ marks: (area: PixelRect, level: Int)...) -> Bitmap {
    let bitmap = Bitmap(PixelRect(width: 120, height: 240), filledWith: Pixel(red: 200, green: 200, blue: 200))
    for (area, level) in marks { bitmap.fill(area, with: Pixel(red: level, green: level, blue: level)) }
    return bitmap
  }

  private func found(_ pictures: Bitmap...) -> [ChangeDetector.Change] {
    var detector = ChangeDetector()
    return pictures.flatMap { detector.changes(in: $0) }
  }

  @Test(arguments: [
    (2, 12, 0, false), (120, 240, 192, false), (1, 1, 150, false), (4, 5, 0, true), (30, 20, 186, true),
  ])
  func noiseAndACaretAreNoChange(width: Int, height: Int, level: Int, counts: Bool) {
    let area = PixelRect(columns: 120 - width..<120, rows: 240 - height..<240)
    #expect(found(screen(), screen((area, level))).map(\.area) == (counts ? [area] : []))
  }

  @Test func aSlowFadeAddsUp() {
    let area = PixelRect(width: 40, height: 40)
    #expect(found(screen(), screen((area, 196)), screen((area, 192)), screen((area, 188))).map(\.area) == [area])
  }

  @Test func aPictureThatComesBackIsARepeat() {
    let area = PixelRect(columns: 50..<56, rows: 50..<56)
    #expect(
      found(screen(), screen((area, 0)), screen((area, 100)), screen((area, 0))).map(\.isRepeat) == [
        false, false, true,
      ])
  }

  @Test func typingIsOneEventAndTheStatusBarNone() {
    var tracker = EventTracker(size: Size(400, 800))
    for key in 0..<5 {
      tracker.add([(Rect(x: 20 + 10 * Double(key), y: 300, width: 10, height: 20), false)], at: 11 + 3 * key)
    }
    tracker.add([(Rect(x: 30, y: 10, width: 40, height: 20), false)], at: 40)
    #expect(tracker.events.map(\.during) == [1..<2.3])
    #expect(tracker.events.map(\.rect) == [Rect(x: 20, y: 300, width: 50, height: 20)])
  }
}

@Suite(.timeLimit(.minutes(10))) struct AutomaticEditTests {
  private let picture = Rect(size: Size(400, 800))
  private let field = Rect(x: 20, y: 300, width: 100, height: 20)

  private func choices(_ events: [ScreenActivity.Event], speech: [Range<Double>] = [], length: Double = 20)
    -> [AutomaticEdit.Choice]
  {
    AutomaticEdit(of: ScreenActivity(length: length, size: picture.size, events: events, speech: speech)).choices
  }

  @Test func restsKeepASecondAndSpeechAll() {
    let found = choices([.init(during: 3..<4, rect: picture), .init(during: 9..<10, rect: picture)], speech: [10..<15])
    #expect(found.map(\.during) == [0..<2.5, 4.8..<8.8, 16..<20])
    #expect(found.allSatisfy { $0.kind == .cut })
  }

  @Test(arguments: [true, false]) func onlyASpinnerIsHurried(repeats: Bool) {
    let found = choices([.init(during: 0..<20, rect: Rect(x: 190, y: 390, width: 20, height: 20), repeats: repeats)])
    #expect(found.contains { $0.kind == .speed(16) } == repeats)
  }

  @Test func neighboursShareAZoom() {
    let found = choices(
      [.init(during: 2..<4, rect: field), .init(during: 5..<7, rect: field.moved(by: Point(0, 60)))], length: 9)
    #expect(found.filter { $0.kind != .cut }.map(\.kind) == [.zoom(Rect(x: 0, y: 180, width: 160, height: 320))])
  }

  @Test func aTallChangeIsAScrollAndIsShownWhole() {
    let list = Rect(x: 20, y: 300, width: 150, height: 450)
    #expect(choices([.init(during: 2..<6, rect: list)], length: 9).allSatisfy { $0.kind == .cut })
  }

  @Test(arguments: ["1..1.5", "5.5..6.5", "0..1.05"]) func aCutInDeadTimeChangesNothing(range: String) async throws {
    let flash = "{frame: [20, 20, 120, 90], backgroundColor: red, appear: 3, disappear: 4}"
    let sandbox = try Sandbox(["s.yaml": preset(flash, size: (160, 120), "background: white\nfps: 10\nduration: 8")])
    try await sandbox.run(
      """
      retroreel render s.yaml -o a.mp4
      retroreel render a.mp4 --auto-edit -o plain.apng
      retroreel render a.mp4 --auto-edit --cut \(range) -o cut.apng
      cmp plain.apng cut.apng
      """)
  }

  @Test func nothingIsEverLostOrHidden() throws {
    var random = SeededRandom(32)
    var zoomCount = 0
    for _ in 0..<150 {
      var time = 0.0
      let events = (0..<8).map { _ in
        time += Double(random.integer(0..<30)) / 10
        let rect = Rect(x: random.pick([0, 30, 280]), y: random.pick([100, 150, 700]), width: 100, height: 40)
        return ScreenActivity.Event(
          during: time..<time + Double(random.integer(1..<30)) / 10, rect: random.chance(0.2) ? picture : rect)
      }
      func exact(_ range: Range<Double>) -> Range<Time> {
        Time(approximating: range.lowerBound)..<Time(approximating: range.upperBound)
      }
      let all = choices(events, length: 30)
      let map = TimeMap(of: 0..<30, changes: all.filter { $0.kind == .cut }.map { (exact($0.during), nil) })
      let zooms = try all.compactMap { choice -> (during: Range<Time>, target: Rect)? in
        guard case .zoom(let rect) = choice.kind else { return nil }
        return (try #require(map.times(showing: exact(choice.during))), rect)
      }
      zoomCount += zooms.count
      #expect(
        zooms.allSatisfy {
          ($0.during.upperBound - $0.during.lowerBound).value >= 1.5 && (1.3...2.5).contains(400 / $0.target.width)
        })
      let camera = Camera(zooms: zooms, size: picture.size, within: picture)
      for event in events {
        let shown = try #require(map.times(showing: exact(event.during)))
        #expect(
          near(
            (shown.upperBound - shown.lowerBound).value, event.during.upperBound - event.during.lowerBound, within: 1e-6
          ))
        for step in 0...10 {
          let window = camera.window(
            at: shown.lowerBound + (shown.upperBound - shown.lowerBound) * Time(step, over: 10)
          ).grown(by: 1)
          #expect(window.union(event.rect) == window)
        }
      }
    }
    #expect(zoomCount > 50)
  }

  @Test func threeWaysGiveOneEdit() async throws {
    let square =
      "{frame: [20, 60, 10, 10], backgroundColor: blue, animations: [{keyPath: position.x, by: 20, at: 3, duration: 3, timing: linear}]}"
    let sandbox = try Sandbox(["s.yaml": preset(square, size: (120, 160), "background: white\nfps: 10\nduration: 10")])
    let text = try await sandbox.run(
      """
      retroreel render s.yaml -o 'in/a b.mp4'
      retroreel init 'in/a b.mp4' -o edits/a.yaml
      retroreel render edits/a.yaml --strict -o a.gif
      retroreel render 'in/a b.mp4' --auto-edit -o b.gif
      retroreel render 'in/a b.mp4' --set video.edits=auto --jobs 1 -o c.gif
      cmp a.gif b.gif && cmp a.gif c.gif && cat edits/a.yaml
      retroreel inspect 'in/a b.mp4' --set 'video.edits=[auto, {caption: Wait, during: 7..9}]' --at 5.5
      """
    ).text
    #expect(text.matches(of: /- \{(\w+)/).map(\.output.1) == ["cut", "zoom", "cut"])
    #expect(text.contains("lines: ['Wait']"))
  }
}
