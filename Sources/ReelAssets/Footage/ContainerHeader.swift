import ReelGraphics
import ReelSystem

/// What a movie's own header says, where ffprobe is silent or its versions disagree.
struct ContainerHeader {
  /// A box begins with its size and its name. A size of 1 means that a wider one follows those.
  private static let boxHeaderBytes: Int = 8

  /// More than the index of a day's footage.
  private static let maxMovieBoxBytes: Int = 64 << 20

  /// A `clap` box has one size, and holds four fractions: the width, the height, and the offsets of the centre.
  private static let apertureOpening: [UInt8] = [0, 0, 0, 40] + Array("clap".utf8)

  /// The content of an MP4's or a MOV's `moov` box; empty for other files.
  private var movie: ArraySlice<UInt8> = []

  init(of path: String) throws {
    let file = try Descriptor(reading: path)
    let fileSize: Int = FileSystem.size(of: path)
    var opening: ArraySlice<UInt8> = try file.read(upTo: 2 * Self.boxHeaderBytes, at: 0)[...]
    if opening.starts(with: "RIFF".utf8), opening.dropFirst(Self.boxHeaderBytes).starts(with: "AVI ".utf8) {
      // One that was written to a pipe has a placeholder for its size.
      let stated: Int = opening.number(at: 4, size: 4, isBigEndian: false)
      guard stated <= fileSize || stated >= Int32.max else {
        throw AssetError("is cut short: it has \(fileSize) of its \(stated + Self.boxHeaderBytes) bytes")
      }
    }
    var offset: Int = 0
    while let box = Self.box(opening), box.size <= fileSize - offset {
      guard box.name != "moov" else {
        movie = try file.read(upTo: min(box.size, Self.maxMovieBoxBytes), at: offset).dropFirst(box.headerBytes)
        return
      }
      offset += box.size
      opening = try file.read(upTo: 2 * Self.boxHeaderBytes, at: offset)[...]
    }
  }

  /// In seconds, from `mvhd`. A Simulator's recording rests on its last frame until then.
  var movieDuration: Double? {
    var rest: ArraySlice<UInt8> = movie
    while let box = Self.box(rest), box.name != "mvhd" { rest = rest.dropFirst(box.size) }
    // After the version and the flags come two dates, the time scale and the duration. Version 1 has wider ones.
    let fields: ArraySlice<UInt8> = rest.dropFirst(Self.boxHeaderBytes)
    let width: Int = fields.first == 1 ? 8 : 4
    let scale: Int = fields.number(at: 4 + 2 * width, size: 4)
    let duration: Int = fields.number(at: 8 + 2 * width, size: width)
    // A fragmented movie gives 0, or sets all bits.
    return scale > 0 && duration > 0 && duration != UInt32.max ? Double(duration) / Double(scale) : nil
  }

  /// The part of a picture that `clap` says to show. ffmpeg knows of it only from 7.1 on.
  func cleanAperture(of whole: PixelRect) -> PixelRect? {
    guard let start = movie.firstRange(of: Self.apertureOpening)?.upperBound else { return nil }
    let values: [Double] = (0..<4).map { index in
      Double(Int32(truncatingIfNeeded: movie[start...].number(at: 8 * index, size: 4)))
        / Double(movie[start...].number(at: 8 * index + 4, size: 4))
    }
    func span(_ side: Int, length: Double, offset: Double) -> Range<Int> {
      let first = Int(saturating: (Double(side) - length) / 2 + offset)
      return first..<first + max(0, Int(saturating: length))
    }
    let part = PixelRect(
      columns: span(whole.width, length: values[0], offset: values[2]),
      rows: span(whole.height, length: values[1], offset: values[3]))
    return !part.isEmpty && part.intersection(whole) == part ? part : nil
  }

  /// The box that these bytes begin with.
  private static func box(_ bytes: ArraySlice<UInt8>) -> (name: String, size: Int, headerBytes: Int)? {
    let isWide: Bool = bytes.number(at: 0, size: 4) == 1
    let size: Int = isWide ? bytes.number(at: boxHeaderBytes, size: 8) : bytes.number(at: 0, size: 4)
    guard bytes.count >= boxHeaderBytes, size >= boxHeaderBytes else { return nil }
    return (String(decoding: bytes.dropFirst(4).prefix(4), as: UTF8.self), size, boxHeaderBytes * (isWide ? 2 : 1))
  }
}
