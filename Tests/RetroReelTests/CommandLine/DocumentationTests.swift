import Foundation
import Testing

/// Runs the examples of the manual and of `--help`.
///
/// On each page, a `yaml` block that opens with `# name.yaml` is saved under that name and any other is validated
/// as a preset. JSON and CSV have no comments, so their name follows `json` or `csv`.
/// Then the `sh` blocks run in order. A `console` block is one that installs or builds, and is not run.
@Suite(.timeLimit(.minutes(10))) struct DocumentationTests {
  static let pages =
    ["README.md"]
    + ((try? FileManager.default.contentsOfDirectory(atPath: projectFolder.path + "/docs")) ?? []).filter {
      $0.hasSuffix(".md")
    }.sorted().map { "docs/\($0)" }

  /// A preview runs until it is stopped, so it is stopped once it has printed its address. No browser is opened.
  private static let prelude = #"""
    retroreel() {
      [[ $1 == preview ]] || { command retroreel "$@"; return; }
      mkdir -p bin && ln -sf /usr/bin/true bin/xdg-open && ln -sf /usr/bin/true bin/open
      rm -f ../address
      (PATH=$PWD/bin:$PATH exec retroreel "$@" >../address) &
      until [ -s ../address ]; do kill -0 $!; sleep 0.02; done
      kill $!
      grep -q '^http://127.0.0.1:' ../address
    }

    """#

  /// Makes those of the reader's own files that a text names.
  private func supplyMaterial(for text: String, in sandbox: Sandbox) async throws {
    let recipes = [
      "demo.mov": "ffmpeg -v error -f lavfi -i testsrc2=s=98x212:r=10:d=9 -f lavfi -i sine=d=9 demo.mov",
      "music.m4a": "ffmpeg -v error -f lavfi -i sine=d=20 music.m4a",
      "logo.svg": "echo \"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle r='2'/></svg>\" >logo.svg",
    ]
    let layer = LottieSamples.shapes(LottieSamples.square, LottieSamples.fill)
    let movie = LottieSamples.movie(layer, top: #""markers": [{"cm": "intro", "tm": 0, "dr": 9}]"#)
    if text.contains("anim.json") { try sandbox.write("anim.json", Array(movie.utf8)) }
    for (name, recipe) in recipes where text.contains(name) { try await sandbox.run(recipe) }
  }

  @Test(arguments: pages) func examplesRun(page: String) async throws {
    let text = try String(contentsOf: projectFolder.appending(path: page), encoding: .utf8)
    let sandbox = try Sandbox()
    try await supplyMaterial(for: text, in: sandbox)
    for block in text.matches(of: /```(\w+) ?(.*)\n((?s).*?)```/) {
      let (language, body) = (block.output.1, String(block.output.3))
      if language == "sh" {
        try await sandbox.run(Self.prelude + body)
      } else if ["json", "csv"].contains(language), !block.output.2.isEmpty {
        try sandbox.write(String(block.output.2), Array(body.utf8))
      } else if let name = body.prefixMatch(of: /# ([\w.\/-]+)\n/)?.output.1 {
        try sandbox.write(String(name), Array(body.utf8))
        // A picture beside an example is made from a copy of it.
        let copy = try? String(
          contentsOf: projectFolder.appending(path: "docs/images/sources/\(name)"), encoding: .utf8)
        #expect(copy.map { body == "# \(name)\n\($0)" } != false, "\(name)")
      } else if language == "yaml" {
        try sandbox.write("example.yaml", Array(body.utf8))
        try await sandbox.run("retroreel render example.yaml --at 0.5 -o example.png")
      }
    }
  }

  @Test(arguments: pages) func linksLeadSomewhere(page: String) throws {
    let url = projectFolder.appending(path: page)
    for link in try String(contentsOf: url, encoding: .utf8).matches(of: /(?:\]\(|src=")([^)#":]+)[)#"]/) {
      #expect(
        FileManager.default.fileExists(atPath: url.deletingLastPathComponent().path + "/" + link.output.1),
        "\(link.output.1)")
    }
  }

  @Test(arguments: [
    "render", "batch", "diff", "preview", "validate", "list", "init", "inspect", "schema", "completions",
  ])
  func helpExamplesRun(command: String) async throws {
    let sandbox = try Sandbox(["assets.yaml": "jobs: [{preset: spinner, output: out/a.gif}]"])
    let examples = try await sandbox.run("retroreel \(command) --help").text.split(separator: "Examples:\n")[1]
    try await supplyMaterial(for: String(examples), in: sandbox)
    try await sandbox.run(Self.prelude + examples)
  }
}
