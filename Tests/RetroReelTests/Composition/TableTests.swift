import ReelDescription
import ReelScene
import ReelSchema
import Testing

#if CSV
  @Suite(.timeLimit(.minutes(10))) struct TableTests {
    private func read(_ bytes: [UInt8], id: String = "${item.day}=${item[\"Total km\"] * 2}") throws -> (
      ids: [String]?, problems: [Diagnostic]
    ) {
      let sandbox = try Sandbox()
      try sandbox.write("t.csv", bytes)
      let text = preset("{forEach: $rows, id: '\(id)'}", "data: {rows: t.csv}")
      let (loaded, problems) = attemptLoad(Array(text.utf8), path: sandbox.path("p.yaml"))
      return (loaded?.scene.root.sublayers.compactMap(\.name), problems)
    }

    @Test(arguments: [
      "day,Total km\nMön,4.2\nTue,1200\n", "\u{FEFF}day,Total km\r\nMön,4.2\r\nTue,1200",
      "day,Total km\rMön,4.2\rTue,1200\r",
      "day;Total km\nMön;4,2\nTue;1 200,0\n;\n", "day\tTotal km\nMön\t4.2\n\nTue\t1200\n",
      "\"day\", Total km \n\"Mön\",\"4.2\"\nTue,\"1,200.0\"\n", "Week 12, so far\n\nday;Total km\nMön;4,2\nTue;1200\n",
      "Week 12,,\n,day,Total km\n0,Mön,4.2\n1,Tue,1200\n", "DAY,TOTAL KM\nMön,4.2\nTue,1200\n",
      "sep=;\nday;Total km\nMön;4,2\nTue;1200\n",
    ])
    func aTableIsReadAsItIsSaved(text: String) throws {
      let wide = ("\u{FEFF}" + text.trimmingPrefix("\u{FEFF}")).utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
      for bytes in [Array(text.utf8), wide] { #expect(try read(bytes).ids == ["Mön=8.4", "Tue=2400"]) }
    }

    @Test func aCellStaysTextUntilANumberIsDue() throws {
      let ids = try read(Array("code;b\n007;x\n1,200;x\n$a ${b};x\n\"a;\"\"b\"\"\";x\n".utf8), id: "$item.code").ids
      #expect(ids == ["007", "1,200", "$a ${b}", "a;\"b\""])
    }

    @Test(arguments: [
      ("day;Total km\nMon;1\nTue;1,200\n", "may be 1200 or 1.200"),
      ("day;Total km\nMon;1\nTue;1.200\n", "may be 1200 or 1.200"),
      ("day,Total km\nMon,1\nTue,far\n", "a number"), ("day,Total km\nMon,1\nTue,4,2\n", "more cells"),
      ("day,Total km\nMon,1\n\"Tue,2\nWed,3\n", "never closed"),
    ])
    func aBadCellIsAnErrorAtItsLine(text: String, cause: String) throws {
      let problem = try #require(try read(Array(text.utf8)).problems.first)
      #expect(problem.message.contains(cause))
      #expect(problem.place?.line == 3)
      #expect(problem.place?.file.hasSuffix("t.csv") == true)
    }

    @Test func anyCellsComeBack() throws {
      var random = SeededRandom(31)
      for _ in 0..<60 {
        let separator = random.pick([",", ";", "\t"])
        let rows = (0..<random.integer(1..<5)).map { _ in
          (0..<3).map { _ in "x" + (0..<4).map { _ in random.pick([",", ";", "\"", "\n", " ", "é"]) }.joined() + "x" }
        }
        let lines = rows.map { $0.map { "\"\($0.replacing("\"", with: "\"\""))\"" } }
        let text = ([["a", "b", "c"]] + lines).map { $0.joined(separator: separator) + "\r\n" }.joined()
        let table = try Source(name: "t.csv", text: text).table()
        #expect(table?.items?.map { $0.entries?.compactMap(\.value.text) } == rows)
      }
    }

    @Test func aManifestRepeatsOverRows() async throws {
      let sandbox = try Sandbox([
        "t.csv": "id,shade,shown\na,red,1\nb,blue,0\nc,lime,1\n", "bad.csv": "id,shade,shown\n../a,red,1\n",
        "p.yaml": preset("{backgroundColor: $fill}", size: (2, 2), "vars: {fill: black, side: 2}"),
        "m.yaml": """
        data: {rows: t.csv}
        jobs:
          - {forEach: $rows, if: $item.shown, preset: p.yaml, at: 0, output: "o/${item.id}.png",
             set: {vars.fill: $item.shade, size: ["${side + index}", $side]}}
        """,
      ])
      #expect(
        try await sandbox.run("retroreel batch m.yaml --depfile m.d >&2; grep -q t.csv m.d; ls o").text
          == "a.png\nc.png\n")
      try await sandbox.run(
        "retroreel render p.yaml --at 0 --set vars.fill=lime --set 'size=[4, 2]' -o c.png; cmp c.png o/c.png")
      let refusal = try await sandbox.run("cp bad.csv t.csv; retroreel batch m.yaml", status: 2)
      #expect(refusal.log.contains("t.csv:2:1"))
    }
  }
#endif
