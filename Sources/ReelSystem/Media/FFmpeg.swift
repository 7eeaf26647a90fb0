/// What all uses of ffmpeg and ffprobe have in common.
package enum FFmpeg {
  /// The first release with `-fps_mode`, and with side data in ffprobe's answers.
  private static let oldestRelease: [Int] = [5, 1]
  private static let installation: String = "'apt-get install ffmpeg' or 'brew install ffmpeg'"

  /// What the programs say of an option or an encoder that they do not have.
  private static let refusals: [String] = ["Unrecognized option", "No match for section", "Unknown encoder"]

  /// The containers that hold their own media. Playlists, and whatever else can name further files, are not among them.
  private static let containers: String = """
    mov,matroska,avi,mpegts,mpeg,flv,ogg,asf,mxf,nut,dv,rm,swf,wtv,ivf,obu,av1,yuv4mpegpipe,h264,hevc,m4v,mpegvideo,\
    mjpeg,gif,apng,wav,w64,aiff,caf,au,mp3,aac,flac,ac3,eac3,amr,wv
    """

  /// The last lines of a log, where the cause is.
  private static let quotedLines: Int = 8

  /// The words that open one local file, and nothing that it refers to.
  package static func input(_ path: String) -> [String] {
    ["-protocol_whitelist", "file", "-format_whitelist", containers, "-i", "file:\(path)"]
  }

  /// Starts the program that `arguments` begins with.
  package static func start(
    _ arguments: [String], output: ChildProcess.OutputUse, patience: Duration, progress: @escaping () -> Int = { 0 }
  ) throws -> ChildProcess {
    do {
      return try ChildProcess(arguments, output: output, patience: patience, progress: progress)
    } catch let error as SystemError where error.isAboutMissingFile {
      throw OperationError(
        "video and sound need \(arguments[0]), which is not on the PATH; install it with \(installation)")
    }
  }

  /// What it says of its own build and of its libraries.
  package static func version() throws -> String { try answer(to: ["ffmpeg", "-version"]) }

  /// Runs `work`, and explains its failure: by what the program lacks, or else in the program's own words.
  package static func explaining<Value>(_ work: () throws -> Value) throws -> Value {
    do {
      return try work()
    } catch let failure as ChildProcess.Failure {
      let lines: [Substring] = failure.words.split(whereSeparator: \.isNewline).suffix(quotedLines)
      let summary: String = "\(failure.arguments[0]) \(failure.cause)\(lines.isEmpty ? "" : ", and said:")"
      let lack: String? = refusals.contains(where: failure.words.contains) ? try? lack(for: failure.arguments) : nil
      throw OperationError(lack ?? ([summary[...]] + lines).joined(separator: "\n"))
    }
  }

  /// What the installed program lacks to run this command. It is asked only after a failure, so that success costs nothing.
  private static func lack(for command: [String]) throws -> String? {
    let program: String = command[0]
    // Such as "ffmpeg version n4.4.2-0ubuntu0". A build between releases has no number.
    let name: Substring = try answer(to: [program, "-version"]).split(separator: " ").dropFirst(2).first ?? ""
    let number: Substring = name.trimmingPrefix("n").prefix { $0.isNumber || $0 == "." }
    let release: [Int] = number.split(separator: ".").compactMap { Int($0) }
    if !release.isEmpty, release.lexicographicallyPrecedes(oldestRelease) {
      let needed: String = oldestRelease.map(String.init).joined(separator: ".")
      return "video and sound need \(program) \(needed) or newer, and the one on the PATH is \(number); upgrade it"
    }
    let output: ArraySlice<String> = command[(command.lastIndex(of: "-i") ?? 0)...]
    let encoders: String = try answer(to: [program, "-hide_banner", "-encoders"])
    return zip(output, output.dropFirst()).first { $0.hasPrefix("-c:") && !encoders.contains(" \($1) ") }.map {
      "the ffmpeg on the PATH has no encoder '\($0.1)'; install a full build, as with \(installation)"
    }
  }

  private static func answer(to command: [String]) throws -> String {
    let child: ChildProcess = try start(command, output: .data, patience: .seconds(60))
    let words: [UInt8] = try child.read(upTo: 1 << 20)
    try child.finish()
    return String(decoding: words, as: UTF8.self)
  }
}
