import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// A factor for each axis. A number scales both.
  public struct Scale: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    /// Across.
    public var x: Double
    /// Down.
    public var y: Double

    /// Creates a scale with a factor for each axis.
    public init(x: Double, y: Double) {
      self.x = x
      self.y = y
    }

    /// Creates an even scale.
    public init(floatLiteral factor: Double) { self.init(x: factor, y: factor) }

    /// Creates an even scale.
    public init(integerLiteral factor: Int) { self.init(floatLiteral: Double(factor)) }
  }

  /// A transform by its parts: the scale, the skew, the rotations about x, y and z, the translation, and the perspective.
  /// Angles are in degrees.
  ///
  /// An additive animation adds transforms part by part, so give its values a scale of 0.
  public struct Transform: Configurable {
    /// One factor, or one for each axis. It is applied first.
    public var scale: Scale
    /// A positive angle sends the top edge away.
    public var rotateX: Double
    /// A positive angle sends the right edge away.
    public var rotateY: Double
    /// A positive angle turns clockwise.
    public var rotate: Double
    /// Moves it, after the rotations. In a preset, a third number is towards the viewer.
    public var translate: Vector
    /// Towards the viewer.
    public var translateZ: Double
    /// The angles of a shear along x and y, after the scale.
    public var skew: Vector = .zero
    /// The distance from which the result is seen: an `m34` of -1 over this.
    public var perspective: Double = 0
    /// The x, y and z of the axis about which `rotate` turns. By default it points at the viewer.
    public var axis: [Double]?
    /// The 16 numbers of a `CATransform3D`, from `m11` to `m44`, in place of all the other keys.
    public var matrix: [Double]?

    /// Creates a transform. Without arguments it is the identity.
    public init(
      scale: Scale = 1, rotateX: Double = 0, rotateY: Double = 0, rotate: Double = 0, translate: Vector = .zero,
      translateZ: Double = 0
    ) {
      self.scale = scale
      self.rotateX = rotateX
      self.rotateY = rotateY
      self.rotate = rotate
      self.translate = translate
      self.translateZ = translateZ
    }
  }
}

extension Reel.Transform {
  static let fields: FieldTable<Self, LayerTransform> = FieldTable(
    "a transform", blank: Self(),
    [
      Field("scale", \.scale, .scale, into: \.scale),
      Field("skew", \.skew, .angles, into: \.skew),
      Field("rotateX", \.rotateX, .angle, into: \.rotationX),
      Field("rotateY", \.rotateY, .angle, into: \.rotationY),
      Field("rotate", \.rotate, .angle, into: \.rotation),
      translation,
      Field("perspective", \.perspective, .length, into: \.perspective),
      Field("axis", \.axis, ValueType.factor.list(count: 3...3)) { $0.axis = SIMD3($1) },
      Field("matrix", \.matrix, ValueType.coordinate.list(count: 16...16)) { transform, numbers in
        var matrix: Matrix3D = .identity
        (matrix.x, matrix.y) = (SIMD4(numbers[0..<4]), SIMD4(numbers[4..<8]))
        (matrix.z, matrix.origin) = (SIMD4(numbers[8..<12]), SIMD4(numbers[12...]))
        transform = LayerTransform(matrix)
      },
    ])

  /// One key for two properties.
  private static let translation: Field<Self, LayerTransform> = {
    let numbers: ValueType<[Double], [Double]> = ValueType.coordinate.list(count: 2...3)
    return Field("translate", \.translate, form: numbers.form) { transform, node, context in
      let parts: [Double] = try numbers.decode(node, context) + [0]
      transform.translate = Reel.Vector(x: parts[0], y: parts[1])
      transform.translateZ = parts[2]
    } lower: { transform, lowered, context in
      let parts: [Double] = try numbers.lower(
        [transform.translate.x, transform.translate.y, transform.translateZ], context["translate"])
      lowered.translation = Point(parts[0], parts[1])
      lowered.depth = parts[2]
    }
  }()
}

extension ValueType<Reel.Transform, LayerTransform> {
  static let transform: Self = transform(leavingOut: Reel.Transform())

  /// Added part by part, so a scale that is left out is 0.
  static let transformChange: Self = transform(leavingOut: Reel.Transform(scale: 0))

  private static func transform(leavingOut blank: Reel.Transform) -> Self {
    Self(.named("transform")) {
      try Reel.Transform.fields.decode($0, onto: blank, $1)
    } lower: { written, context in
      guard written.matrix == nil || written.with({ $0.matrix = nil }) == blank else {
        throw context["matrix"].problem("a matrix is the whole transform; leave out its other keys")
      }
      return try Reel.Transform.fields.lower(written, onto: LayerTransform(), context)
    }
  }
}

extension ValueType<Reel.Scale, Point> {
  /// One factor for both axes, or one for each.
  static let scale: Self = {
    let (even, uneven): (ValueType<Double, Double>, ValueType<Reel.Vector, Point>) = (.factor, .unitPoint)
    return Self(.oneOf([even.form, uneven.form])) { node, context in
      guard node.items != nil else { return Reel.Scale(floatLiteral: try even.decode(node, context)) }
      let factors: Reel.Vector = try uneven.decode(node, context)
      return Reel.Scale(x: factors.x, y: factors.y)
    } lower: {
      try uneven.lower(Reel.Vector(x: $0.x, y: $0.y), $1)
    }
  }()
}
