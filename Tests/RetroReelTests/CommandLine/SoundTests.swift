import Testing

@Suite(.timeLimit(.minutes(10))) struct SoundTests {
  /// The loudest sample in each tenth of a second, in hundredths of the tone's own. The tone lasts 3 s.
  private func loudness(_ audio: String, _ words: String = "", format: String = "mov") async throws -> [Int] {
    let sandbox = try Sandbox(["p.yaml": preset("", size: (16, 16), "duration: 1\nfps: 10\naudio: \(audio)")])
    let bytes = try await sandbox.run(
      """
      ffmpeg -v error -f lavfi -i 'aevalsrc=0.5*sin(2*PI*500*t)|0.5*sin(2*PI*500*t):s=44100:d=3' 'a tone.wav'
      retroreel render p.yaml -o a.\(format) -o a.gif \(words); retroreel render p.yaml -o b.\(format) \(words); cmp a.\(format) b.\(format)
      ffprobe -v error -select_streams a -show_entries stream=channels,sample_rate -of csv a.\(format) | grep -q 48000,2
      ffmpeg -v error -i a.\(format) -af 'pan=mono|c0=c0' -f s8 -
      """
    ).output
    return stride(from: 0, to: bytes.count - 2400, by: 4800).map { start in
      let peak = bytes.dropFirst(start + 1200).prefix(2400).map { Int(Int8(bitPattern: $0)) }.max() ?? 0
      return Int((Double(peak) / 6.4).rounded()) * 10
    }
  }

  @Test(arguments: ["mp4", "webm", "mov"]) func aTrackIsAsLongAsThePicture(format: String) async throws {
    let heard = try await loudness("{file: a tone.wav, at: 0.3, volume: 50%}", format: format)
    #expect(heard == [0, 0, 0] + Array(repeating: 50, count: 7))
    #expect(try await loudness("silent", format: format) == Array(repeating: 0, count: 10))
  }

  @Test(arguments: [
    ("a tone.wav", "--trim ..0.2", [100, 100]), ("{file: a tone.wav, trim: 2.8..}", "--trim ..0.4", [100, 100, 0, 0]),
    ("{file: a tone.wav, at: 0.6}", "--trim 0.5..0.8", [0, 100, 100]),
    ("{file: a tone.wav, at: 0.6}", "--frames 5..6", [0, 100]),
    ("{file: a tone.wav, at: 0.6}", "--speed 3", [0, 0, 100]),
    ("{file: a tone.wav, fadeOut: 0.25}", "--trim ..0.4", [100, 100, 70, 30]),
    ("{file: a tone.wav, fadeIn: 0.25}", "--trim ..0.4", [30, 70, 100, 100]),
  ])
  func itFollowsTheScenesTime(audio: String, words: String, expected: [Int]) async throws {
    #expect(try await loudness(audio, words) == expected)
  }

  @Test func aFileWithoutSoundIsNamed() async throws {
    let sandbox = try Sandbox(["p.yaml": "size: [8, 8]\naudio: a.mp4"])
    try await sandbox.makeFootage("a.mp4")
    #expect(
      try await sandbox.run("retroreel validate p.yaml", status: 2).log.contains(
        "p.yaml:2:8: error: 'a.mp4' has no sound"))
  }

  @Test func aBitRateIsMetEvenByAQuietScene() async throws {
    let files = try await [
      export(slidingDot("duration: 6"), as: "mp4", "--bitrate 400k"),
      export(slidingDot("duration: 6"), as: "mp4", "--bitrate 0.4Mbps"),
    ]
    #expect((270_000...330_000).contains(files[0].count))
    #expect(files[0] == files[1])
  }
}
