import ReelGraphics
import ReelSchema

/// What stands between `${` and `}`.
indirect enum Expression {
  enum Operator: Character {
    case add = "+", subtract = "-", multiply = "*", divide = "/", remainder = "%"
  }

  enum Function: String, CaseIterable {
    case min, max, round, floor, sin, cos, random

    var argumentCounts: ClosedRange<Int> { self == .min || self == .max ? 2...Int.max : 1...1 }
  }

  /// Why an expression cannot be read or worked out.
  struct Failure: Error {
    let cause: String

    /// The Unicode scalars of the text that come before the fault.
    var offset: Int?
  }

  case number(Double)

  /// A name, and the keys or indices that reach into its value.
  case variable([String])
  case negated(Expression)

  /// Operators of one precedence, from left to right. It is a list, so a long sum is not a deep one.
  case chain(Expression, [(Operator, Expression)])
  case call(Function, [Expression])

  func number(variables: ([String]) throws -> Double) throws -> Double {
    let result: Double =
      switch self {
      case .number(let value): value
      case .variable(let path): try variables(path)
      case .negated(let inner): -(try inner.number(variables: variables))
      case .chain(let first, let rest):
        try rest.reduce(first.number(variables: variables)) { try $1.0.apply($0, $1.1.number(variables: variables)) }
      case .call(let function, let arguments):
        function.apply(to: try arguments.map { try $0.number(variables: variables) })
      }
    guard result.isFinite else { throw Failure(cause: "this number overflows") }
    // Adding 0 turns -0 into 0.
    return result + 0
  }
}

extension Expression.Operator {
  fileprivate func apply(_ left: Double, _ right: Double) throws -> Double {
    guard right != 0 || (self != .divide && self != .remainder) else {
      throw Expression.Failure(cause: "this divides by zero")
    }
    switch self {
    case .add: return left + right
    case .subtract: return left - right
    case .multiply: return left * right
    case .divide: return left / right
    case .remainder:
      // It takes the divisor's sign, so that counting backwards goes round too.
      let rest: Double = left.truncatingRemainder(dividingBy: right)
      return rest != 0 && rest.sign != right.sign ? rest + right : rest
    }
  }
}

extension Expression.Function {
  fileprivate func apply(to numbers: [Double]) -> Double {
    switch self {
    case .min: numbers.reduce(.infinity, Swift.min)
    case .max: numbers.reduce(-.infinity, Swift.max)
    case .round: numbers[0].rounded()
    case .floor: numbers[0].rounded(.down)
    case .sin: Maths.direction(degrees: numbers[0]).y
    case .cos: Maths.direction(degrees: numbers[0]).x
    case .random: Maths.noise(seed: numbers[0].bitPattern)
    }
  }
}
