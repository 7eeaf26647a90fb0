import ReelGraphics
import ReelPresets
import ReelRaster
import ReelScene
import Testing

/// No way of saving work may change a pixel.
@Suite struct ShortcutTests {
  @Test(arguments: 0..<60) func shortcutsAndFrameOrderChangeNoPixel(seed: Int) throws {
    var (scenes, random) = (RandomScene(seed: seed), SeededRandom(seed))
    let preset = try load(scenes.text())
    let lists = (0..<preset.clock.frameCount).map { preset.scene.displayList(at: preset.clock.time(of: $0)) }
    let plain = lists.map { Compositor(canvas: preset.scene.canvas, shortcuts: []).picture(of: $0) }
    for shortcuts in [Compositor.Shortcuts.all, .all.subtracting(.caching), .all.subtracting(.damage), [.damage]] {
      let compositor = Compositor(canvas: preset.scene.canvas, shortcuts: shortcuts)
      let canvas = Bitmap(preset.scene.canvas, filledWith: Pixel(bits: 0xDEAD_BEEF))
      for frame in Array(lists.indices) + lists.indices.shuffled(using: &random) {
        canvas.copy(from: compositor.patch(to: lists[frame]))
        try #require(canvas.areaOfDifference(from: plain[frame]) == .empty, "frame \(frame) with \(shortcuts)")
      }
    }
  }

  @Test(arguments: 100..<106, ["raw", "gif"]) func theNumberOfWorkersChangesNoByte(seed: Int, format: String)
    async throws
  {
    var scenes = RandomScene(seed: seed)
    let text = scenes.text()
    #expect(try await export(text, as: format, "--fps 50 --jobs 1") == export(text, as: format, "--fps 50 --jobs 5"))
  }

  @Test func onlyWhatMovesIsPaintedAgain() throws {
    let preset = try load(slidingDot())
    let compositor = Compositor(canvas: preset.scene.canvas)
    compositor.skip(to: preset.scene.displayList(at: 1))
    #expect(compositor.patch(to: preset.scene.displayList(at: 2)).bounds.columns == 55..<120)
    #expect(compositor.patch(to: preset.scene.displayList(at: 3)).bounds == .empty)
  }
}
