import ReelGraphics
import Testing

@testable import ReelEncoders

@Suite(.timeLimit(.minutes(10))) struct PaletteTests {
  private func color(_ random: inout SeededRandom, below limit: Int = 256) -> Pixel {
    Pixel(red: random.integer(0..<limit), green: random.integer(0..<limit), blue: random.integer(0..<limit))
  }

  @Test(arguments: [(1, 256), (30, 256), (255, 256), (255, 20)]) func theCachedLookupEqualsAPlainSearch(
    count: Int, limit: Int
  ) {
    var random = SeededRandom(count)
    let colors = (0..<count).map { _ in color(&random, below: limit) }
    let nearest = NearestColor(Palette(colors, pinnedCount: 0))
    let wanted = (0..<1000).map { _ in color(&random) }
    let plain = wanted.map { color in
      colors.indices.min { color.error(against: colors[$0]) < color.error(against: colors[$1]) }
    }
    #expect((wanted + wanted).map { Optional(nearest.index(of: $0)) } == plain + plain)
  }

  @Test func aSlowFadeLeavesNoErrorInTheHoldAfterIt() async throws {
    let fade =
      "{frame: [8, 8, 24, 24], backgroundColor: '#101010', animations: [{keyPath: backgroundColor, to: '#282828', duration: 2}]}"
    let shown = try await DecodedGIF(
      export(preset(fade, size: (40, 40), "background: black\nduration: 4"), as: "gif", "--quality 10"))
    #expect(shown.pictures.last?[20 * 40 + 20] == Pixel(red: 40, green: 40, blue: 40))
  }
}
