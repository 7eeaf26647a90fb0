import Foundation
import Testing

/// A Mac has bash 3.2 and BSD's tools. On Linux, nothing else would notice a line that needs more.
struct PortableShellTests {
  @Test(arguments: ["Tests", "scripts", ".ci"]) func nothingNeedsGNUsToolsOrANewBash(folder: String) throws {
    let tools =
      /\b(coproc|mapfile|readarray|md5sum|nproc|tac|timeout \d+|truncate -s|sed -i|touch -d|stat -c|head -[cn] -\d+)\b/
    let syntax = /\b(declare|local) -[An] |\bwait -n|\bsource <\(|\$\{\w+(\^\^|,,|\[-\d+\])\}| \|& |&>>/
    let root = projectFolder.appending(path: folder)
    for name in try FileManager.default.subpathsOfDirectory(atPath: root.path) where !#filePath.hasSuffix("/" + name) {
      guard let text = try? String(contentsOf: root.appending(path: name), encoding: .utf8) else { continue }
      let found =
        text.firstMatch(of: tools.wordBoundaryKind(.simple))?.output.0 ?? text.firstMatch(of: syntax)?.output.0
      #expect(found == nil, "\(folder)/\(name)")
    }
  }
}
