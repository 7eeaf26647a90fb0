import ReelGraphics
import Testing

extension TestPicture {
  /// Shows a number in ten black or white columns, which any codec keeps.
  init(number: Int) { self.init(80, 16) { x, _ in Pixel(Color(white: Double(number >> (x / 8) & 1))) } }
}

/// The number that a picture of `TestPicture(number:)` shows, at any size.
func shownNumber(_ pixels: some Collection<Pixel>, width: Int = 80) -> Int {
  let row = Array(pixels.prefix(width))
  return (0..<10).reduce(0) { $0 | (row[(2 * $1 + 1) * width / 20].green > 128 ? 1 : 0) << $1 }
}

extension Sandbox {
  /// Makes footage whose frames show their numbers. `words` are ffmpeg's, for the output.
  func makeFootage(_ name: String, count: Int = 30, fps: String = "10", _ words: String = "-pix_fmt yuv420p")
    async throws
  {
    let columns = "nullsrc=s=80x16:r=\(fps),format=gray,geq='255*mod(floor(N/pow(2,floor(X/8))),2)'"
    try await run("ffmpeg -v error -y -f lavfi -i \"\(columns)\" -frames:v \(count) \(words) 'file:\(name)'")
  }

  /// The number in each frame that `render` makes of these words, 80 x 16 pixels large.
  func shownNumbers(_ words: String, sourceLocation: SourceLocation = #_sourceLocation) async throws -> [Int] {
    let raw = try await run("retroreel render \(words) -o - --format raw", sourceLocation: sourceLocation).output
    return stride(from: 0, to: raw.count, by: 80 * 16 * 4).map { start in
      shownNumber((0..<80).map { Pixel(red: 0, green: Int(raw[start + 4 * $0 + 1]), blue: 0) })
    }
  }

  /// Puts an `ffmpeg` before the real one that writes each command line to `runs`. Returns the words that choose it.
  func loggingFFmpeg() async throws -> String {
    try write("bin/ffmpeg", Array("#!/bin/bash\necho \"$*\" >>runs; PATH=${PATH#*:} exec ffmpeg \"$@\"\n".utf8))
    try await run("executable bin/ffmpeg")
    return "PATH=$PWD/bin:$PATH"
  }
}
