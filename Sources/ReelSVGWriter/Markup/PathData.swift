import ReelGraphics
import ReelMotion

/// Writes the value of `d`. Each point is rounded before it is made relative, so that errors do not add up.
struct PathData {
  let commands: String
  let precision: Precision

  /// Whether a cubic that is really a quadratic, as in most fonts, is written as one. Such paths cannot be blended.
  var findsQuadratics: Bool = false

  func text(_ coordinates: [Double]) -> String {
    var rest: ArraySlice<Double> = coordinates[...]
    var (pen, start): (Point, Point) = (.zero, .zero)
    var text: String = ""
    var previous: (command: Character, number: String) = ("z", "")
    for var command in commands {
      var points: [Point] = (0..<(command == "c" ? 3 : command == "z" ? 0 : 1)).map { _ in
        Point(rest.removeFirst(), rest.removeFirst())
      }
      if findsQuadratics, command == "c" {
        let control: Point = points[0] * 1.5 - pen * 0.5
        if (control - (points[1] * 1.5 - points[2] * 0.5)).length < precision.tolerance {
          (command, points) = ("q", [control, points[2]])
        }
      }
      if command != previous.command || command == "m" {
        text.append(command)
        previous = (command, "")
      }
      for point in points {
        for (to, from) in [(point.x, pen.x), (point.y, pen.y)] {
          let number: String = precision.text(units: precision.units(to) - precision.units(from))
          let isApart: Bool =
            previous.number.isEmpty || number.first == "-" || (number.first == "." && previous.number.contains("."))
          text += isApart ? number : " " + number
          previous.number = number
        }
      }
      pen = points.last ?? start
      if command == "m" { start = pen }
    }
    return text
  }
}
