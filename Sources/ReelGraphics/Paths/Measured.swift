/// A polyline or a curve with its arc lengths, so that it can be cut and followed by length.
package struct Measured<Piece: Sendable>: Sendable {
  package let piece: Piece

  /// How far along the end of each chord lies, from 0 for the start.
  let distances: [Double]

  package var length: Double { distances[distances.count - 1] }

  private init(_ piece: Piece, through points: [Point]) {
    self.piece = piece
    distances = points.runningDistances { ($1 - $0).length }
  }

  /// What `cut` makes of each piece's part between two distances, when they count as one length.
  package static func trim<Part>(
    _ pieces: [Self], from start: Double, to end: Double, cut: (Self, _ from: Double, _ to: Double) -> Part
  ) -> [Part] {
    var covered: Double = 0
    return pieces.compactMap { piece in
      defer { covered += piece.length }
      let (from, to): (Double, Double) = (max(0, start - covered), min(piece.length, end - covered))
      return from < to ? cut(piece, from, to) : nil
    }
  }

  /// How far through the chord that ends at `index` a distance lies.
  private func share(at distance: Double, ofChord index: Int) -> Double {
    ((distance - distances[index - 1]) / (distances[index] - distances[index - 1])).clamped(to: 0...1)
  }
}

extension Measured<Polyline> {
  init(_ line: Polyline) { self.init(line, through: line.points) }

  /// What lies between two shares of the lines' total length.
  static func trimmed(_ lines: [Polyline], from start: Double, to end: Double) -> [Polyline] {
    guard start > 0 || end < 1 else { return lines }
    let measured: [Self] = lines.map { Self($0) }
    let total: Double = measured.reduce(0) { $0 + $1.length }
    return trim(measured, from: start * total, to: end * total) { line, from, to in
      to - from == line.length ? line.piece : line.part(from: from, to: to)
    }
  }

  /// The open stretch between two distances along a line of at least two points.
  func part(from start: Double, to end: Double) -> Polyline {
    func point(at distance: Double, onChord index: Int) -> Point {
      piece.points[index - 1].blended(with: piece.points[index], by: share(at: distance, ofChord: index))
    }
    let chords: ClosedRange<Int> = 1...distances.count - 1
    let first: Int = distances.partitionPoint { $0 > start }.clamped(to: chords)
    let last: Int = distances.partitionPoint { $0 >= end }.clamped(to: first...chords.upperBound)
    var part = Polyline()
    part.add(point(at: start, onChord: first))
    for index in first..<last { part.add(piece.points[index], isSmooth: piece.isSmooth[index]) }
    part.add(point(at: end, onChord: last))
    return part
  }
}

extension Measured<Cubic> {
  /// With 24 chords, the length of a quarter circle is short by 2 parts in 10,000.
  package init(_ curve: Cubic, chordCount: Int = 24) {
    let count: Int = curve.isLine ? 1 : chordCount
    self.init(curve, through: (0...count).map { curve.point(at: Double($0) / Double(count)) })
  }

  package func point(at distance: Double) -> Point {
    let t: Double = parameter(at: distance)
    return piece.isLine ? piece.start.blended(with: piece.end, by: t) : piece.point(at: t)
  }

  /// The part between two distances along it.
  package func part(from start: Double, to end: Double) -> Cubic {
    guard start > 0 || end < length else { return piece }
    guard piece.isLine else { return piece.part(from: parameter(at: start), to: parameter(at: end)) }
    let (first, last): (Point, Point) = (point(at: start), point(at: end))
    return Cubic(first, first, last, last)
  }

  private func parameter(at distance: Double) -> Double {
    let index: Int = distances.partitionPoint { $0 >= distance }.clamped(to: 1...distances.count - 1)
    return (Double(index - 1) + share(at: distance, ofChord: index)) / Double(distances.count - 1)
  }
}
