import Foundation
import Testing

@Suite(.timeLimit(.minutes(10))) struct AuthoringTests {
  @Test func initBringsItsAssetsAndNeverOverwrites() async throws {
    let sandbox = try Sandbox()
    try await sandbox.run(
      "retroreel init change-the-shape-lottie -o app/a.yaml; retroreel init -o b.yaml; retroreel validate b.yaml")
    #expect(sandbox.files.keys.sorted() == ["app/a.yaml", "app/assets/tab-icons.json", "b.yaml"])
    try await sandbox.run("retroreel init ring -o b.yaml", status: 2)
    #expect(try sandbox.text("b.yaml").contains("retroBar"))
  }

  @Test func inspectShowsSampledValuesAndAJump() async throws {
    let sandbox = try Sandbox(["p.yaml": slidingDot()])
    let text = try await sandbox.run("retroreel inspect p.yaml --at 1").text
    #expect(text.hasPrefix("120 x 10 pixels, 2 s, 20 frames at 10 fps\nNote: the loop"))
    #expect(text.hasSuffix("  dot (layer)  [55, 0, 10, 10]  backgroundColor: #000000\n"))
    #expect(try await sandbox.run("retroreel inspect spinner --json").text.contains("\"loopJumps\" : false"))
    #expect(try await sandbox.run("retroreel validate p.yaml").log.contains("jumps"))
  }

  @Test func theSchemaDefinesAllThatItRefersTo() async throws {
    let schema = try await Sandbox().run("retroreel schema")
    let root = try #require(JSONSerialization.jsonObject(with: Data(schema.output)) as? [String: Any])
    let defined = Set(try #require(root["definitions"] as? [String: Any]).keys)
    #expect(Set(schema.text.matches(of: /#\/definitions\/(\w+)/).map { String($0.output.1) }) == defined)
  }

  @Test func bashCompletesCommandsOptionsAndPresets() async throws {
    let script = """
      eval "$(retroreel completions bash)"
      try() { COMP_WORDS=(retroreel "$@"); COMP_CWORD=$#; _retroreel retroreel "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"; echo "${COMPREPLY[*]}"; }
      try ba; try render --max; try render spi; try render --format web
      """
    #expect(try await Sandbox().run(script).text == "batch\n--max-bytes\nspinner\nwebp webm\n")
  }

  @Test func watchFollowsAParentThroughAMistakeAndARename() async throws {
    let sandbox = try Sandbox(["a.yaml": "extends: b.yaml", "b.yaml": "size: [1, 1]", "new.yaml": "size: [7, 1]"])
    try await sandbox.run(
      """
      touch log; retroreel render a.yaml -o a.gif --watch 2>log &
      trap 'kill $!' EXIT
      await() { for _ in {1..1000}; do grep -q "$1" log && return; sleep 0.02; done; return 1; }
      await '1 x 1'; echo 'size: [' >b.yaml; await error; mv new.yaml b.yaml; await '7 x 1'
      """)
  }
}
