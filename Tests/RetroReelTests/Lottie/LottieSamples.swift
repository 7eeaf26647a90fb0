/// Small Lottie files of 100 x 100, for the tests and as the fuzzer's seeds. A property may be a bare value.
enum LottieSamples {
  static let square = #"{"ty": "rc", "p": {"k": [50, 50]}, "s": {"k": [60, 60]}}"#
  static let line =
    #"{"ty": "sh", "ks": {"k": {"v": [[10, 50], [90, 50]], "i": [[0, 0], [0, 0]], "o": [[0, 0], [0, 0]]}}}"#
  static let fill = #"{"ty": "fl", "nm": "Fill 1", "c": {"k": [1, 0, 0, 1]}, "o": {"k": 100}}"#
  static let stroke = #"{"ty": "st", "c": {"k": [1, 0, 0]}, "w": {"k": 10}}"#

  /// 40 frames, at 20 a second.
  static func movie(_ layers: String..., top: String = #""v": "5.7.0""#) -> String {
    #"{\#(top), "fr": 20, "ip": 0, "op": 40, "w": 100, "h": 100, "layers": [\#(layers.joined(separator: ", "))]}"#
  }

  static func shapes(_ items: String..., keys: String = #""nm": "Card""#) -> String {
    #"{"ty": 4, \#(keys), "shapes": [\#(items.joined(separator: ", "))]}"#
  }

  static func group(_ items: String...) -> String { #"{"ty": "gr", "it": [\#(items.joined(separator: ", "))]}"# }

  /// From frame 0 to frame 40.
  static func moving(_ from: String, _ to: String, _ keys: String = #""h": 0"#) -> String {
    #"{"a": 1, "k": [{"t": 0, "s": \#(from), \#(keys)}, {"t": 40, "s": \#(to)}]}"#
  }

  static func mask(_ mode: String, left: Int, right: Int, _ keys: String = #""inv": false"#) -> String {
    #"{"mode": "\#(mode)", \#(keys), "pt": {"k": {"c": true, "v": [[\#(left), 0], [\#(right), 0], [\#(right), 100], [\#(left), 100]]}}}"#
  }

  private static let slider = shapes(square, fill, keys: #""ks": {"p": \#(moving("[0, 0]", "[20, 0]"))}"#)
  private static let precomposed = #""assets": [{"id": "c", "layers": [\#(slider)]}]"#
  private static func masked(_ masks: String) -> String {
    movie(shapes(square, fill, keys: #""masksProperties": [\#(masks)]"#))
  }
  private static func placed(_ keys: String) -> String {
    movie(shapes(square, fill, keys: #""ks": {"a": [50, 50], \#(keys)}"#))
  }
  private static let disc = shapes(
    #"{"ty": "el", "p": [50, 50], "s": [30, 30]}"#, #"{"ty": "fl", "c": [0.5, 0.5, 0.5]}"#, keys: #""td": 1, "ind": 7"#)

  /// Each with the area and the extent of what it paints at frame 20.
  static let all: [(json: String, area: Double, extent: [Int])] = [
    (movie(shapes(square, fill)), 3600, [20, 20, 80, 80]),
    (
      movie(shapes(square, #"{"ty": "fl", "c": {"k": [255, 0, 0, 0]}, "hd": 0, "nm": null}"#), top: #""v": "4.0.0""#),
      3600, [20, 20, 80, 80]
    ),
    (
      movie(
        shapes(square, #"{"ty": "fl", "c": {"sid": "t", "k": [1, 1, 1]}}"#),
        top: #""slots": {"t": {"p": {"k": [1, 0, 0]}}}"#), 3600, [20, 20, 80, 80]
    ),
    (movie(shapes(group(square, fill), #"{"ty": "rd", "r": 20}"#)), 3257, [20, 20, 80, 80]),
    (movie(shapes(square, #"{"ty": "op", "a": 10, "lj": 2}"#, fill)), 6314, [10, 10, 90, 90]),
    (
      movie(shapes(#"{"ty": "sr", "sy": 2, "pt": 4, "p": [50, 50], "or": 42.43, "r": 45}"#, fill)), 3600,
      [20, 20, 80, 80]
    ),
    (
      movie(shapes(line, stroke, #"{"ty": "tm", "s": 0, "e": \#(moving("[0]", "[100]")), "o": 90}"#)), 400,
      [30, 45, 70, 55]
    ),
    (movie(shapes(square, stroke, #"{"ty": "tm", "s": 0, "e": 25, "o": -45}"#)), 600, [50, 15, 85, 50]),
    (
      movie(shapes(line, group(line, #"{"ty": "tr", "p": [0, 20]}"#), #"{"ty": "tm", "e": 25, "m": 2}"#, stroke)), 400,
      [10, 45, 50, 55]
    ),
    (
      movie(shapes(line, #"{"ty": "st", "c": [1, 0, 0], "w": 10, "d": [{"n": "d", "v": 10}, {"n": "g", "v": 30}]}"#)),
      200, [10, 45, 60, 55]
    ),
    (movie(shapes(line, stroke, #"{"ty": "rp", "c": 3, "o": -1, "tr": {"p": [0, 20]}}"#)), 2400, [10, 25, 90, 75]),
    (
      movie(
        shapes(
          square, #"{"ty": "gf", "s": [20, 0], "e": [80, 0], "g": {"p": 2, "k": [0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0]}}"#
        )), 1800, [20, 20, 50, 80]
    ),
    (placed(#""p": [50, 50], "sk": -45, "s": [50, 100]"#), 1800, [5, 20, 95, 80]),
    (placed(#""p": [50, 50], "ry": 60, "rz": 90"#), 1800, [35, 20, 65, 80]),
    (
      placed(#""p": {"s": true, "x": \#(moving("[40]", "[70]")), "y": {"k": [{"t": 9, "s": [45]}]}}"#), 3600,
      [25, 15, 85, 75]
    ),
    (
      placed(#""p": {"k": [{"t": 0, "s": [40, 50], "e": [60, 50], "to": [0, -20], "ti": [0, -20]}, {"t": 40}]}"#), 3600,
      [20, 5, 80, 65]
    ),
    (placed(#""p": \#(moving("[40, 50]", "[70, 50]", #""h": 1"#))"#), 3600, [10, 20, 70, 80]),
    (
      movie(shapes(line, stroke, keys: #""ao": 1, "ks": {"a": [50, 50], "p": \#(moving("[50, 40]", "[50, 60]"))}"#)),
      800, [45, 10, 55, 90]
    ),
    (
      movie(
        shapes(square, fill, keys: #""parent": 2"#), #"{"ty": 3, "ind": 2, "hd": true, "ks": {"p": [9, 0], "o": 0}}"#),
      3600, [29, 20, 89, 80]
    ),
    (
      movie(shapes(square, fill, keys: #""op": 20"#), ##"{"ty": 1, "ip": 20, "sc": "#f00", "sw": 5, "sh": 6}"##), 30,
      [0, 0, 5, 6]
    ),
    (
      movie(#"{"ty": 0, "refId": "c", "st": 4, "sr": 2, "w": 60, "h": 100}"#, top: precomposed), 2160, [24, 20, 60, 80]
    ),
    (movie(#"{"ty": 0, "refId": "c", "tm": \#(moving("[2]", "[1]"))}"#, top: precomposed), 3600, [35, 20, 95, 80]),
    (
      masked(
        mask("a", left: 30, right: 70) + "," + mask("s", left: 40, right: 50) + "," + mask("n", left: 0, right: 99)),
      1800, [30, 20, 70, 80]
    ),
    (
      masked(mask("a", left: 0, right: 50, #""inv": true"#) + "," + mask("i", left: 0, right: 60, #""x": 5"#)), 900,
      [50, 20, 65, 80]
    ),
    (movie(disc, shapes(square, fill, keys: #""tt": 1"#)), 707, [35, 35, 65, 65]),
    (movie(shapes(square, fill, keys: #""tt": 4, "tp": 7"#), disc), 3600 - 707 / 2, [20, 20, 80, 80]),
    (
      movie(
        shapes(
          square, fill,
          keys: #""ef": [{"ty": 25, "ef": [{"v": [1, 0, 0]}, {"v": 255}, {"v": 90}, {"v": 10}, {"v": 0}]}]"#)), 4200,
      [20, 20, 90, 80]
    ),
    (
      movie(
        shapes(
          square, fill,
          keys: #""ef": [{"ty": 29, "ef": [{"v": 3}]}, {"ty": 5, "en": 0}, {"ty": 5, "mn": "ADBE Slider Control"}]"#)),
      3600, [20, 20, 80, 80]
    ),
    (
      movie(
        #"{"ty": 5, "ks": {"p": [50, 10]}, "t": {"d": {"k": [{"t": 0, "s": {"t": "aa\ra", "f": "F", "s": 20, "lh": 30, "j": 2, "fc": [1, 0, 0]}}]}}}"#,
        top:
          #""fonts": {"list": [{"fName": "F", "fFamily": "G", "fStyle": "S"}]}, "chars": [{"ch": "a", "fFamily": "G", "style": "S", "w": 100, "data": {"shapes": [\#(square)]}}]"#
      ),
      432, [34, 14, 66, 56]
    ),
  ]
}
