import ReelAssets
import ReelDescription
import ReelEncoders
import ReelInputs
import ReelKeys
import ReelSchema
import ReelSystem

/// Hashes all that decides an output's bytes. It reads each file once for a run.
final class CacheKeys {
  private var files: [String: String?] = [:]
  private lazy var ffmpeg: String? = try? FFmpeg.version()
  private lazy var fonts: [String] = InstalledFonts.paths.map { digest(ofFileAt: $0) ?? "" }

  /// One for each plan of a job that has just read `inputs`. Nil where no key could be trusted, as for a pipe.
  func keys(for job: Job.Loaded, options: Reel.ExportOptions, inputs: InputFiles) -> [String?] {
    let shared: String? = key(of: job, options: options, inputs: inputs)
    return job.plans.map { plan in
      let encoder: String? = plan.format.frameWriter?.usesFFmpeg == true ? ffmpeg : ""
      guard let shared, let encoder, plan.fileName != nil else { return nil }
      let digest = Digest()
      digest.add(shared, encoder, plan.format.name, plan.path)
      return digest.text
    }
  }

  private func key(of job: Job.Loaded, options: Reel.ExportOptions, inputs: InputFiles) -> String? {
    guard let tree = job.tree, let chosen = options.origin.node, let decoder = inputs.usesFFmpeg ? ffmpeg : "" else {
      return nil
    }
    let digest = Digest()
    digest.addLoadedCode()
    digest.add(tree)
    digest.add(chosen)
    for path in inputs.paths {
      guard let content = self.digest(ofFileAt: path) else { return nil }
      digest.add(path, content)
    }
    digest.add([decoder] + (inputs.usesFonts ? fonts : []))
    return digest.text
  }

  private func digest(ofFileAt path: String) -> String? {
    if let known = files[path] { return known }
    let text: String? = Digest.text(ofFileAt: path)
    files[path] = text
    return text
  }
}

extension Digest {
  /// What a tree says, and not where: a comment or a moved line changes nothing.
  fileprivate func add(_ node: Node) {
    switch node.content {
    case .scalar(let text, let isPlain):
      add((isPlain ? "plain" : "quoted") + (node.isLiteral ? " literal" : ""), text)
    case .list(let items):
      add("list", String(items.count))
      items.forEach(add)
    case .map(let entries):
      add(["map", String(entries.count)] + entries.map(\.name))
      for entry in entries { add(entry.value) }
    case .unresolved(let text, _):
      add("unresolved", text)
    case .discarded:
      add("discarded")
    }
  }
}
