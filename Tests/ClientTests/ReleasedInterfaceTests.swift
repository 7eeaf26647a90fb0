import Foundation
import RetroReel
import Synchronization
import Testing

/// A program written against release 1.0.0, which every later release must compile and run.
///
/// It uses each public symbol of that release, and spells out the types so that none can change unseen. Add to it
/// for a new release; an edit that is needed to keep it passing is a break for somebody else.
@Suite(.timeLimit(.minutes(5))) struct ReleasedInterfaceTests {
  private static let square: Reel.Frame = Reel.Frame(x: 2, y: 2, width: 12, height: 12)
  private static let squareKey: String = "frame: [2, 2, 12, 12]"
  private static let blinkText: String = """
    size: [16, 16]
    scale: 1
    fps: 4
    layers: [{id: box, backgroundColor: red, animations: [{keyPath: opacity, from: 1, to: 0.2, duration: 1}]}]
    """

  /// Expects a layer to look, throughout two seconds, as the layer with these keys does in a preset.
  private func expect(_ layer: Reel.Layer, toMatch keys: String, sourceLocation: SourceLocation = #_sourceLocation)
    throws
  {
    let built: Reel = try Reel(width: 40, height: 20, framesPerSecond: 5, duration: 2, layers: [layer])
    let loaded: Reel = try Reel(text: "size: [40, 20]\nscale: 1\nfps: 5\nduration: 2\nlayers: [{\(keys)}]")
    let pictures: [Reel.Picture] = Array(built.frames)
    let isSame: Bool = pictures == Array(loaded.frames)
    let isDrawn: Bool = pictures.contains { Set($0.rgba).count > 1 }
    #expect(isSame && isDrawn, "\(keys)", sourceLocation: sourceLocation)
  }

  private func expect(
    _ animation: Reel.Animation, toMatch keys: String, sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    var layer: Reel.Layer = Reel.Layer(frame: Self.square, backgroundColor: "red")
    layer.animations = [animation]
    try expect(
      layer, toMatch: "\(Self.squareKey), backgroundColor: red, animations: [{\(keys)}]", sourceLocation: sourceLocation
    )
  }

  private func withFolder(_ body: (String) async throws -> Void) async throws {
    let folder: URL = FileManager.default.temporaryDirectory.appending(path: "retroreel-client-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try await body(folder.path + "/")
  }

  @Test func loading() async throws {
    try await withFolder { folder in
      let path: String = folder + "blink.yaml"
      try Self.blinkText.write(toFile: path, atomically: true, encoding: .utf8)
      let overrides: [String] = ["scale=2"]
      let names: [String] = Reel.builtInNames
      let reels: [Reel] = [
        try Reel(contentsOfFile: path), try Reel(contentsOfFile: path, overrides: overrides),
        try Reel(text: Self.blinkText), try Reel(text: Self.blinkText, overrides: overrides),
        try Reel(builtIn: "spinner"), try Reel(builtIn: "spinner", overrides: ["size=[10, 10]", "scale=1"]),
      ]
      let widths: [Int] = reels.map(\.width)
      let diagnostics: [Diagnostic] = reels[0].diagnostics
      #expect(widths == [16, 32, 16, 32, 128, 10])
      #expect(names.contains("spinner") && diagnostics.isEmpty)
    }
  }

  @Test func building() throws {
    let (width, height, scale, rate): (Double, Double, Double, Double) = (8, 4, 2, 10)
    let background: Reel.Color? = "blue"
    let length: Double? = 3
    let layers: [Reel.Layer] = [Reel.Layer()]
    let full: Reel = try Reel(
      width: width, height: height, scale: scale, background: background, framesPerSecond: rate, duration: length,
      layers: layers)
    let measures: (Int, Int, Double, Double) = (full.width, full.height, full.framesPerSecond, full.duration)
    #expect(measures == (16, 8, 10, 3))
    #expect(try full.picture(at: 0).rgba.prefix(4) == [0, 0, 255, 255])

    for plain in [
      try Reel(width: 8, height: 4, layers: []),
      try Reel(width: 8, height: 4, background: nil, duration: nil, layers: [.init()]),
    ] {
      #expect((plain.width, plain.height, plain.framesPerSecond) == (8, 4, 50))
      #expect(try plain.picture(at: 0).rgba.allSatisfy { $0 == 0 })
    }
  }

  @Test func drawing() throws {
    let reel: Reel = try Reel(text: Self.blinkText)
    let frames: Reel.Frames = reel.frames
    let bounds: (Int, Int) = (frames.startIndex, frames.endIndex)
    let indices: Range<Int> = frames.indices
    let index: Reel.Frames.Index = 2
    let element: Reel.Frames.Element = frames[index]
    let rest: Slice<Reel.Frames> = frames.dropFirst()
    var iterator: IndexingIterator<Reel.Frames> = frames.makeIterator()
    let time: Double = 0.5
    let picture: Reel.Picture = try reel.picture(at: time)
    let size: (Int, Int) = (picture.width, picture.height)
    let rgba: [UInt8] = picture.rgba
    #expect(bounds == (0, 4) && indices == 0..<4 && Set(rest).count == 3)
    #expect(element == picture && iterator.next() != picture)
    #expect(size == (16, 16) && rgba.count == 16 * 16 * 4)
  }

  @Test func aLayersProperties() throws {
    var layer: Reel.Layer = Reel.Layer()
    let optionals: (Reel.Frame?, Reel.Color?) = (layer.frame, layer.backgroundColor)
    let numbers: [Double] = [
      layer.cornerRadius, layer.borderWidth, layer.opacity, layer.shadowOpacity, layer.shadowRadius,
      layer.shadowOffset.x, layer.shadowOffset.y,
    ]
    let offset: (x: Double, y: Double) = layer.shadowOffset
    let masks: Bool = layer.masksToBounds
    let lists: ([Reel.Layer], [Reel.Animation]) = (layer.sublayers, layer.animations)
    #expect(optionals.0 == nil && optionals.1 == nil && lists.0.isEmpty && lists.1.isEmpty)
    #expect(numbers == [0, 0, 1, 0, 3, 0, -3] && offset == (0, -3) && !masks)
    for color: Reel.Color in [layer.borderColor, layer.shadowColor] {
      try expect(Reel.Layer(backgroundColor: color), toMatch: "backgroundColor: black")
    }

    layer.frame = Self.square
    layer.backgroundColor = "red"
    layer.cornerRadius = 3
    layer.borderWidth += 1
    layer.borderColor = "blue"
    layer.opacity = 0.5
    layer.shadowColor = "green"
    layer.shadowOpacity = 0.75
    layer.shadowRadius = 1
    layer.shadowOffset = (4, 0)
    layer.shadowOffset.y = 2
    layer.sublayers.append(Reel.Layer(frame: .init(x: 8, y: 8, width: 9, height: 9), backgroundColor: nil))
    layer.sublayers[0].backgroundColor = "yellow"
    layer.animations.append(.init("position.x", to: 30, duration: 1))
    let keys: String = """
      \(Self.squareKey), backgroundColor: red, cornerRadius: 3, borderWidth: 1, borderColor: blue, opacity: 0.5,
       shadowColor: green, shadowOpacity: 0.75, shadowRadius: 1, shadowOffset: [4, 2],
       sublayers: [{frame: [8, 8, 9, 9], backgroundColor: yellow}],
       animations: [{keyPath: position.x, to: 30, duration: 1, timing: linear}]
      """
    try expect(layer, toMatch: keys)
    layer.masksToBounds = true
    try expect(layer, toMatch: keys + ", masksToBounds: true")
    try expect(Reel.Layer(frame: nil, sublayers: [layer]), toMatch: "sublayers: [{\(keys), masksToBounds: true}]")
  }

  /// A key path has the property's exact type, and is writable only where there is a public setter.
  @Test func settersKeepTheirTypes() {
    let _: WritableKeyPath<Reel.Layer, Reel.Frame?> = \.frame
    let _: WritableKeyPath<Reel.Layer, Reel.Color?> = \.backgroundColor
    let _: [WritableKeyPath<Reel.Layer, Reel.Color>] = [\.borderColor, \.shadowColor]
    let _: WritableKeyPath<Reel.Layer, Bool> = \.masksToBounds
    let _: WritableKeyPath<Reel.Layer, (x: Double, y: Double)> = \.shadowOffset
    let _: WritableKeyPath<Reel.Layer, [Reel.Layer]> = \.sublayers
    let _: WritableKeyPath<Reel.Layer, [Reel.Animation]> = \.animations
    let _: [WritableKeyPath<Reel.Animation, Double>] = [\.beginTime, \.repeatCount]
    let _: WritableKeyPath<Reel.Animation, Bool> = \.autoreverses
    let _: WritableKeyPath<Reel.ExportOptions, Double?> = \.time
    let _: [WritableKeyPath<Reel.ExportOptions, Int?>] = [\.quality, \.maxBytes]
    let _: WritableKeyPath<Reel.ExportOptions, Reel.Color?> = \.matte
    let _: WritableKeyPath<Reel.ExportOptions, Bool> = \.dithers
    let numbers: [WritableKeyPath<Reel.Layer, Double>] = [
      \.cornerRadius, \.borderWidth, \.opacity, \.shadowOpacity, \.shadowRadius,
    ]
    var layer: Reel.Layer = Reel.Layer()
    for (index, number) in numbers.enumerated() { layer[keyPath: number] = Double(index) / 8 }
    #expect(numbers.map { layer[keyPath: $0] * 8 } == [0, 1, 2, 3, 4])
  }

  @Test func bars() throws {
    let (color, trackColor): (Reel.Color, Reel.Color) = ("red", "yellow")
    let (radius, value, length, delay): (Double, Double, Double, Double) = (4, 0.25, 0.5, 0.25)
    let steps: [Reel.Step] = [Reel.Step(to: value * 2, duration: length, delay: delay, timing: .easeIn), .init(to: 1)]
    var bar: Reel.Layer = Reel.Layer.bar(
      frame: Self.square, color: color, trackColor: trackColor, cornerRadius: radius, value: value, steps: steps)
    let keys: String = """
      type: retroBar, \(Self.squareKey), progressColor: red, trackColor: yellow, cornerRadius: 4, value: 0.25,
       progress: [{to: 0.5, duration: 0.5, delay: 0.25, timing: easeIn}, {to: 1, duration: 1, timing: easeInEaseOut}]
      """
    #expect(bar.cornerRadius == 4 && bar.borderWidth == 1)
    try expect(bar, toMatch: keys)
    bar.borderColor = "black"
    try expect(bar, toMatch: keys + ", borderColor: black")
    let defaults: String = "type: retroBar, progressColor: systemBlue, trackColor: white, cornerRadius: 0, progress: []"
    try expect(.bar(), toMatch: defaults + ", value: 0")
    try expect(.bar(frame: nil, value: 0.5), toMatch: defaults + ", value: 0.5")
  }

  @Test func gradientsAndShapes() throws {
    let (red, blue): (Double, Double) = (1, 0.2)
    let name: Reel.Color.StringLiteralType = "lime"
    let colors: [Reel.Color] = [
      Reel.Color(red: red, green: 0, blue: blue), Reel.Color(red: 0, green: 0, blue: 1, alpha: blue),
      Reel.Color(stringLiteral: name), "#0A84FF", "rgb(1 2 3)",
    ]
    let gradient: String = "type: gradient, colors: ['#FF0033', '#0000FF33', lime, '#0A84FF', '#010203']"
    try expect(Reel.Layer.gradient(colors: colors), toMatch: gradient)
    try expect(.gradient(frame: Self.square, colors: colors), toMatch: "\(gradient), \(Self.squareKey)")

    let path: String = "M1 1 L9 1 L5 9 Z"
    let shape: String = "type: shape, path: \(path)"
    let (fill, stroke, width): (Reel.Color, Reel.Color?, Double) = ("red", "blue", 3)
    try expect(Reel.Layer.shape(path: path), toMatch: "\(shape), fillColor: black")
    try expect(.shape(path: path, strokeColor: "blue"), toMatch: "\(shape), strokeColor: blue, lineWidth: 1")
    try expect(
      .shape(frame: Self.square, path: path, fillColor: fill, strokeColor: stroke, lineWidth: width),
      toMatch: "\(shape), \(Self.squareKey), fillColor: red, strokeColor: blue, lineWidth: 3")
  }

  #if Text
    @Test func text() throws {
      let (text, font, size, color): (String, String?, Double, Reel.Color) = ("Hi", "DejaVu Sans", 9, "red")
      try expect(Reel.Layer.text(text), toMatch: "type: text, text: Hi, fontSize: 17, foregroundColor: label")
      try expect(
        .text(text, frame: Self.square, font: font, fontSize: size, color: color),
        toMatch: "type: text, text: Hi, \(Self.squareKey), font: DejaVu Sans, fontSize: 9, foregroundColor: red")
    }
  #endif

  @Test func animations() throws {
    let (keyPath, length): (String, Double) = ("position.x", 0.5)
    let (from, to): (Reel.Animation.Value?, Reel.Animation.Value) = (10, 30.5)
    var slide: Reel.Animation = Reel.Animation(keyPath, from: from, to: to, duration: length)
    let keys: String = "keyPath: position.x, from: 10, to: 30.5, duration: 0.5, timing: linear"
    let defaults: (Double, Double, Bool) = (slide.beginTime, slide.repeatCount, slide.autoreverses)
    #expect(defaults == (0, 1, false))
    try expect(slide, toMatch: keys)
    slide.beginTime = 0.25
    slide.repeatCount = .infinity
    slide.autoreverses = true
    try expect(slide, toMatch: keys + ", at: 0.25, repeatCount: forever, autoreverses: true")

    let values: [Reel.Animation.Value] = [.init(length), .init(floatLiteral: length / 2), .init(integerLiteral: 1)]
    let keyframes: String = "keyPath: opacity, values: [0.5, 0.25, 1], duration: 2"
    try expect(Reel.Animation("opacity", values: values, duration: 2), toMatch: keyframes + ", timing: linear")
    try expect(.init("opacity", values: values, duration: 2, timing: .easeIn), toMatch: keyframes + ", timing: easeIn")
    try expect(
      Reel.Animation("position", from: nil, to: Reel.Animation.Value(30, length), duration: 2),
      toMatch: "keyPath: position, to: [30, 0.5], duration: 2, timing: linear")
    try expect(
      Reel.Animation("transform.rotation", to: 45, duration: 2),
      toMatch: "keyPath: transform.rotation, to: 45, duration: 2, timing: linear")
    let (color, name): (Reel.Color, String) = ("blue", "lime")
    try expect(
      Reel.Animation("backgroundColor", values: [.init(color), .init(stringLiteral: name), "yellow"], duration: 2),
      toMatch: "keyPath: backgroundColor, values: [blue, lime, yellow], duration: 2, timing: linear")

    var shape: Reel.Layer = .shape(path: "M1 1 L9 1 L5 9 Z")
    shape.animations = [Reel.Animation("path", to: "M1 1 L30 1 L5 19 Z", duration: 2)]
    try expect(
      shape,
      toMatch: """
        type: shape, path: M1 1 L9 1 L5 9 Z,
         animations: [{keyPath: path, to: M1 1 L30 1 L5 19 Z, duration: 2, timing: linear}]
        """)
  }

  @Test func timings() throws {
    let (ratio, velocity): (Double, Double) = (0.5, 3)
    let timings: [(Reel.Timing, String)] = [
      (.linear, "linear"), (.easeIn, "easeIn"), (.easeOut, "easeOut"), (.easeInEaseOut, "easeInEaseOut"),
      (.spring(dampingRatio: ratio), "{spring: {dampingRatio: 0.5, initialVelocity: 0}}"),
      (.spring(dampingRatio: ratio, initialVelocity: velocity), "{spring: {dampingRatio: 0.5, initialVelocity: 3}}"),
    ]
    for (timing, name) in timings {
      try expect(
        Reel.Animation("position.x", to: 30, duration: 2, timing: timing),
        toMatch: "keyPath: position.x, to: 30, duration: 2, timing: \(name)")
    }
  }

  @Test func exportOptions() async throws {
    var options: Reel.ExportOptions = Reel.ExportOptions()
    let unset: (Double?, Int?, Int?, Bool) = (options.time, options.quality, options.maxBytes, options.dithers)
    let noMatte: Reel.Color? = options.matte
    #expect(unset == (nil, nil, nil, false) && noMatte == nil)
    let (time, quality, budget, matte): (Double?, Int?, Int?, Reel.Color?) = (0.5, 40, 9000, "blue")
    options.time = time
    options.quality = quality
    options.maxBytes = budget
    options.matte = matte
    options.dithers = true
    let same: Reel.ExportOptions = Reel.ExportOptions(
      time: time, quality: quality, maxBytes: budget, matte: matte, dithers: true)
    #expect((same.time, same.quality, same.maxBytes, same.dithers) == (0.5, 40, 9000, true) && same.matte != nil)
    let reel: Reel = try Reel(text: Self.blinkText)
    let bytes: [UInt8] = try await reel.bytes(as: .gif, options: options)
    #expect(try await bytes == reel.bytes(as: .gif, options: same))
    #expect(try await bytes != reel.bytes(as: .gif))
  }

  @Test func exporting() async throws {
    let reel: Reel = try Reel(text: Self.blinkText)
    let furthest: Mutex<[Double]> = Mutex([0, 0])
    let progress: @Sendable (Double) -> Void = { share in furthest.withLock { $0[0] = share } }
    let bytes: [UInt8] = try await reel.bytes(as: .gif, options: .init(), progress: progress)
    try await withFolder { folder in
      let format: Reel.Format? = .gif
      try await reel.export(to: folder + "a.gif")
      try await reel.export(to: folder + "b.gif", as: nil) { share in furthest.withLock { $0[1] = share } }
      let _: [Diagnostic] = try await reel.export(
        to: folder + "c.gif", as: format, options: .init(), progress: progress)
      for name in ["a.gif", "b.gif", "c.gif"] {
        #expect(FileManager.default.contents(atPath: folder + name) == Data(bytes))
      }
    }
    #expect(furthest.withLock { $0 } == [1, 1])
  }

  @Test func formats() async throws {
    let marks: [Reel.Format: String] = [
      .gif: "GIF89a", .png: "IDAT", .apng: "acTL", .webP: "WEBP", .mp4: "avc1", .webM: "V_VP9", .mov: "ap4h",
      .spriteSheet: "IDAT",
    ]
    let reel: Reel = try Reel(text: Self.blinkText)
    for (format, mark) in marks {
      #if !WebP
        if format == .webP { continue }
      #endif
      let bytes: [UInt8] = try await reel.bytes(as: format, options: .init(time: format == .png ? 0 : nil))
      #expect(bytes.firstRange(of: Array(mark.utf8)) != nil, "\(mark)")
    }
  }

  @Test func errors() throws {
    do throws(ReelError) {
      _ = try Reel(text: "size: [1, 1]\nfps: 0")
      Issue.record("A rate of 0 was accepted.")
    } catch {
      let kind: ReelError.Kind = error.kind
      let diagnostics: [Diagnostic] = error.diagnostics
      guard let diagnostic: Diagnostic = diagnostics.first else { throw error }
      let severity: Diagnostic.Severity = diagnostic.severity
      let message: String = diagnostic.message
      let place: Diagnostic.Place? = diagnostic.place
      let parts: (String?, Int?, Int?) = (place?.file, place?.line, place?.column)
      let descriptions: [String] = [error.description, diagnostic.description]
      #expect(kind == .invalidInput && severity == .error && parts == ("<text>", 2, 6))
      #expect(descriptions.allSatisfy { $0.contains(message) })
    }
  }

  /// These switches have no default, so a new case would break them.
  @Test func enumerations() {
    func number(of kind: ReelError.Kind) -> Int {
      switch kind {
      case .invalidInput: 0
      case .exportFailed: 1
      case .cancelled: 2
      }
    }
    func name(of severity: Diagnostic.Severity) -> String {
      switch severity {
      case .error: "error"
      case .warning: "warning"
      case .note: "note"
      }
    }
    #expect([.invalidInput, .exportFailed, .cancelled].map(number) == [0, 1, 2])
    for severity: Diagnostic.Severity in [.error, .warning, .note] {
      let rawValue: String = severity.rawValue
      #expect(rawValue == name(of: severity) && Diagnostic.Severity(rawValue: rawValue) == severity)
    }
  }

  /// A function that is passed by its full name needs exactly these parameters.
  ///
  /// Those that throw are left out: Swift 6.3 crashes on a reference to an initializer with a typed error.
  @Test func signatures() {
    typealias Color = Reel.Color
    typealias Frame = Reel.Frame
    typealias Layer = Reel.Layer
    typealias Value = Reel.Animation.Value
    let _: (Double, Double, Double, Double) -> Color = Color.init(red:green:blue:alpha:)
    let _: (Double, Double, Double, Double) -> Frame = Frame.init(x:y:width:height:)
    let _: (Double, Double) -> Reel.Timing = Reel.Timing.spring(dampingRatio:initialVelocity:)
    let _: (Double, Double, Double, Reel.Timing) -> Reel.Step = Reel.Step.init(to:duration:delay:timing:)
    let _: (Frame?, Color?, [Layer]) -> Layer = Layer.init(frame:backgroundColor:sublayers:)
    let _: (Frame?, Color, Color, Double, Double, [Reel.Step]) -> Layer =
      Layer.bar(frame:color:trackColor:cornerRadius:value:steps:)
    let _: (Frame?, [Color]) -> Layer = Layer.gradient(frame:colors:)
    let _: (Frame?, String, Color, Color?, Double) -> Layer = Layer.shape(frame:path:fillColor:strokeColor:lineWidth:)
    let _: (String, Frame?, String?, Double, Color) -> Layer = Layer.text(_:frame:font:fontSize:color:)
    let _: (String, Value?, Value, Double, Reel.Timing) -> Reel.Animation =
      Reel.Animation.init(_:from:to:duration:timing:)
    let _: (String, [Value], Double, Reel.Timing) -> Reel.Animation = Reel.Animation.init(_:values:duration:timing:)
    let options: (Double?, Int?, Int?, Color?, Bool) -> Reel.ExportOptions =
      Reel.ExportOptions.init(time:quality:maxBytes:matte:dithers:)
    #expect(options(nil, 7, nil, nil, false).quality == 7)
  }

  /// These `catch` blocks compile only while `ReelError` is all that the calls throw.
  @Test func thrownTypes() async throws {
    let reel: Reel = try Reel(text: Self.blinkText)
    let impossiblePath: String = #filePath + "/a.gif"
    var kinds: [ReelError.Kind] = []
    do { _ = try Reel(contentsOfFile: impossiblePath) } catch { kinds.append(error.kind) }
    do { _ = try Reel(builtIn: "none") } catch { kinds.append(error.kind) }
    do { _ = try Reel(width: 1, height: .nan, layers: []) } catch { kinds.append(error.kind) }
    do { _ = try reel.picture(at: .nan) } catch { kinds.append(error.kind) }
    do { _ = try await reel.bytes(as: .gif, options: .init(quality: 0)) } catch { kinds.append(error.kind) }
    do { try await reel.export(to: impossiblePath) } catch { kinds.append(error.kind) }
    #expect(kinds == Array(repeating: .invalidInput, count: 5) + [.exportFailed])
  }

  /// The compiler checks these lists.
  private enum Conformances {
    static let sendable: [any Sendable.Type] = [
      Reel.self, Reel.Animation.self, Reel.Animation.Value.self, Reel.Color.self, Reel.ExportOptions.self,
      Reel.Format.self, Reel.Frame.self, Reel.Frames.self, Reel.Layer.self, Reel.Picture.self, Reel.Step.self,
      Reel.Timing.self, Diagnostic.self, Diagnostic.Place.self, Diagnostic.Severity.self, ReelError.self,
      ReelError.Kind.self,
    ]
    static let hashable: [any (Hashable & Sendable).Type] = [
      Reel.Format.self, Reel.Picture.self, Diagnostic.self, Diagnostic.Place.self, Diagnostic.Severity.self,
      ReelError.Kind.self,
    ]
    static let printable: [any (CustomStringConvertible & Sendable).Type] = [Diagnostic.self, ReelError.self]
    static let error: any Error.Type = ReelError.self
    static var collection: any RandomAccessCollection<Reel.Picture>.Type { Reel.Frames.self }
    static var rawRepresentable: any RawRepresentable<String>.Type { Diagnostic.Severity.self }
    static var strings: [any ExpressibleByStringLiteral.Type] { [Reel.Color.self, Reel.Animation.Value.self] }
    static var numbers: any (ExpressibleByFloatLiteral & ExpressibleByIntegerLiteral).Type { Reel.Animation.Value.self }
  }
}
