/// What all uses of ffmpeg and ffprobe have in common.
package enum FFmpeg {
  package struct Failure: Error, CustomStringConvertible {
    package let description: String
  }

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
      let fixIt: String = "install it with 'apt-get install ffmpeg' or 'brew install ffmpeg'"
      throw Failure(description: "video and sound need \(arguments[0]), which is not on the PATH; \(fixIt)")
    }
  }

  /// What it says of its own build and of its libraries.
  package static func version() throws -> String {
    let child: ChildProcess = try start(["ffmpeg", "-version"], output: .data, patience: .seconds(60))
    let words: [UInt8] = try child.read(upTo: 1 << 20)
    try child.finish()
    return String(decoding: words, as: UTF8.self)
  }

  /// Runs `work`, and puts the program's own words into its failure.
  package static func quoting<Value>(_ program: String = "ffmpeg", _ work: () throws -> Value) throws -> Value {
    do {
      return try work()
    } catch let failure as ChildProcess.Failure {
      let lines: [Substring] = failure.words.split(whereSeparator: \.isNewline).suffix(quotedLines)
      throw Failure(
        description: (["\(program) \(failure.cause)\(lines.isEmpty ? "" : ", and said:")"] + lines).joined(
          separator: "\n"))
    }
  }
}
