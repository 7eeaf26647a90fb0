import ReelAssets
import ReelDescription
import ReelEncoders
import ReelInputs
import ReelKeys
import ReelSchema
import ReelSystem
import ReelTemplates

/// All that the author controls of one job. The lock records it, and the cache's key is made of it and the machine.
struct JobInputs: Sendable {
  /// Of the preset's name, the overrides and the options.
  let settings: String

  /// Of each file that was read or looked for, by its path.
  let files: [String: String]
}

/// Works out the digests of a run, and reads each file once for that.
final class Digests {
  /// Stands before the digest of a built-in preset, which is kept under the path of the file that would take its place.
  static let builtInMark: String = "built-in "

  /// The endings of the names that a folder of frames or of translations is searched for. A pattern's have a digit.
  private static let soughtExtensions: Set<String> = [
    "png", "jpg", "jpeg", "webp", "gif", "lproj", "strings", "stringsdict",
  ]

  /// Paths inside a digest are relative to this, so that it is the same in any checkout.
  private let base: String
  private var files: [String: String?] = [:]
  private var folders: [String: String] = [:]
  private var bindings: [ObjectIdentifier: String] = [:]
  private lazy var ffmpeg: String? = try? FFmpeg.version()
  private lazy var fonts: [String] = InstalledFonts.paths.map { Digest.text(ofFileAt: $0) ?? "" }

  init(relativeTo base: String) { self.base = base }

  /// Nil for a job that has no text to go by: a reel that is loaded already, or standard input.
  func settings(of job: Job) -> String? {
    guard let (name, overrides) = job.recipe, let options = job.options.origin.node else { return nil }
    let digest = Digest()
    digest.add(name, String(overrides.count))
    for override in overrides {
      digest.add(override.name)
      add(override.value, to: digest, withFolders: true)
    }
    add(options, to: digest, withFolders: false)
    return digest.text
  }

  /// Of a job that has just read `read`. Nil where no digest could be trusted, as for a pipe.
  func inputs(of job: Job, having read: InputFiles) -> JobInputs? {
    guard let settings = settings(of: job) else { return nil }
    var found: [String: String] = [:]
    for path in read.builtInPaths { found[path] = builtIn(at: path) }
    for path in read.paths {
      guard let digest = file(at: path) else { return nil }
      found[path] = digest
    }
    return JobInputs(settings: settings, files: found)
  }

  /// Whether what is at a path is what was recorded of it.
  func matches(_ recorded: String, at path: String) -> Bool {
    recorded == (recorded.hasPrefix(Self.builtInMark) ? builtIn(at: path) : file(at: path))
  }

  /// The inputs, and all of this machine that has a part in the output.
  func cacheKey(for plan: OutputPlan, inputs: JobInputs, having read: InputFiles) -> String? {
    guard plan.fileName != nil, let codec = read.usesFFmpeg || plan.format.frameWriter?.usesFFmpeg == true ? ffmpeg : ""
    else { return nil }
    let digest = Digest()
    digest.addLoadedCode()
    digest.add(
      [inputs.settings, codec, plan.format.name, plan.path]
        + inputs.files.sorted { $0.key < $1.key }.flatMap { [$0, $1] })
    digest.add(read.usesFonts || plan.format == .contactSheet ? fonts : [])
    return digest.text
  }

  /// Of all the files of an output, as they are on disk.
  static func output(at path: String, format: Reel.Format) -> String? {
    let pattern: NumberPattern? = format == .png ? NumberPattern(path) : nil
    var paths: [String] = [path] + (format.companion(of: path).map { [$0] } ?? [])
    if let folder = FileSystem.kind(of: path) == .folder ? FilePath.asFolder(path) : pattern?.folder {
      paths = FileSystem.names(in: folder).filter { pattern == nil || pattern?.number(in: $0) != nil }.map {
        folder + $0
      }
    }
    let digest = Digest()
    for path in paths {
      guard let content = Digest.text(ofFileAt: path), content != Digest.missing else { return nil }
      digest.add(FilePath.name(of: path), content)
    }
    return digest.text
  }

  private func builtIn(at path: String) -> String? {
    guard [.missing, .folder].contains(FileSystem.kind(of: path)),
      let source = BuiltIns.source(named: FilePath.name(of: path))
    else { return nil }
    let key: String = Self.builtInMark + source.name
    if files[key] == nil { files[key] = values(in: source).map { Self.builtInMark + $0 } }
    return files[key] ?? nil
  }

  /// YAML counts by what it says, a folder by the names that could be sought in it, and all else by its bytes.
  private func file(at path: String) -> String? {
    if let known = files[path] { return known }
    var text: String?
    if FileSystem.kind(of: path) == .folder {
      let digest = Digest()
      digest.add(
        FileSystem.names(in: path).filter {
          Self.soughtExtensions.contains(FilePath.stemAndExtension(of: $0).extension) || $0.contains(where: \.isNumber)
        })
      text = digest.text
    } else if FileSystem.kind(of: path) == .regular,
      ["yaml", "yml"].contains(FilePath.stemAndExtension(of: path).extension)
    {
      text = (try? InputFiles().text(at: path)).flatMap(values)
    }
    text = text ?? Digest.text(ofFileAt: path)
    files[path] = text
    return text
  }

  private func values(in source: Source) -> String? {
    let (log, digest): (DiagnosticLog, Digest) = (DiagnosticLog(), Digest())
    guard let tree = try? source.document(log: log), log.diagnostics.isEmpty else { return nil }
    add(tree, to: digest, withFolders: false)
    return digest.text
  }

  /// What a tree says, and not where: a comment or a moved line changes nothing. But a file's name depends on its text's folder.
  private func add(_ node: Node, to digest: Digest, withFolders: Bool) {
    switch node.content {
    case .scalar(let text, let isPlain):
      digest.add((isPlain ? "plain" : "quoted") + (node.isLiteral ? " literal" : ""), text)
      if withFolders, let path = node.location.source.origin.path { digest.add(folder(of: path)) }
      for (name, value) in (node.bindings ?? [:]).filter({ text.contains($0.key) }).sorted(by: { $0.key < $1.key }) {
        digest.add(name, binding(value))
      }
    case .list(let items):
      digest.add("list", String(items.count))
      for item in items { add(item, to: digest, withFolders: withFolders) }
    case .map(let entries):
      digest.add(["map", String(entries.count)] + entries.map(\.name))
      for entry in entries { add(entry.value, to: digest, withFolders: withFolders) }
    case .unresolved(let text, _):
      digest.add("unresolved", text)
    case .discarded:
      digest.add("discarded")
    }
  }

  /// Every row's job may name the whole table. The jobs keep these nodes alive, so no identity is used twice.
  private func binding(_ node: Node) -> String {
    if let known = bindings[ObjectIdentifier(node)] { return known }
    let digest = Digest()
    add(node, to: digest, withFolders: true)
    bindings[ObjectIdentifier(node)] = digest.text
    return digest.text
  }

  private func folder(of path: String) -> String {
    if folders[path] == nil { folders[path] = FilePath.folder(of: FilePath.relative(path, toFolder: base)) }
    return folders[path] ?? ""
  }
}
