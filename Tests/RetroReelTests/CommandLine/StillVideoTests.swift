import Testing

@Suite(.timeLimit(.minutes(10))) struct StillVideoTests {
  /// Black for 10 s, and then white for 10 more.
  private static let flip = preset(
    "{backgroundColor: black, disappear: 10}", size: (500, 420), "background: white\nduration: 20\nfps: 25")

  @Test(arguments: [("a.mp4", 40), ("a.webm", 40), ("a.mp4 --bitrate 100k", 500), ("a.mp4 --scale 0.1", 500)])
  func aLongHoldIsThinnedAndKeepsItsTime(output: String, frameCount: Int) async throws {
    let sandbox = try Sandbox(["p.yaml": Self.flip])
    let facts = try await sandbox.run(
      """
      retroreel render p.yaml -o \(output)
      ffprobe -v error -count_frames -show_entries stream=r_frame_rate,nb_read_frames:format=duration -of csv=p=0 a.*
      """
    ).text.split { $0 == "," || $0 == "\n" }
    #expect(facts[0] == "25/1")
    #expect(near(Double(facts[1]) ?? 0, Double(frameCount), within: 2))
    #expect(Double(facts[2]) == 20)
    let levels = try await sandbox.run("ffmpeg -v error -i a.* -vf fps=25,scale=1:1 -f rawvideo -pix_fmt gray -").output
    #expect(levels.map { $0 > 128 } == (0..<500).map { $0 >= 250 })
  }
}
