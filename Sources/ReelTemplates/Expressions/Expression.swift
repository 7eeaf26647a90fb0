import ReelGraphics
import ReelSchema

/// What stands between `${` and `}`.
indirect enum Expression {
  enum Operator: String, CaseIterable {
    case or, and
    case atMost = "<=", atLeast = ">=", less = "<", greater = ">", equal = "==", unequal = "!="
    case add = "+", subtract = "-", multiply = "*", divide = "/", remainder = "%"
  }

  enum Function: String, CaseIterable {
    case min, max, sum, count, round, floor, sin, cos, random, `if`

    var argumentCounts: ClosedRange<Int> {
      switch self {
      case .min, .max, .sum: 1...Int.max
      case .if: 3...3
      default: 1...1
      }
    }
  }

  /// Why an expression cannot be read or worked out.
  struct Failure: Error {
    let cause: String

    /// The Unicode scalars of the text that come before the fault.
    var offset: Int?
  }

  case number(Double)
  case text(String)

  /// A name, and the keys or indices that reach into its value.
  case variable(String, [Expression])
  case negated(Expression)
  case not(Expression)

  /// Operators of one precedence, from left to right. It is a list, so a long sum is not a deep one.
  case chain(Expression, [(Operator, Expression)])
  case call(Function, [Expression])
}

extension Expression.Operator {
  /// A comparison gives 1 or 0.
  func apply(_ left: Double, _ right: Double) throws -> Double {
    guard right != 0 || (self != .divide && self != .remainder) else {
      throw Expression.Failure(cause: "this divides by zero")
    }
    // So that 0.1 + 0.2 equals 0.3.
    let isEqual: Bool = abs(left - right) <= 4 * left.ulp
    switch self {
    case .or: return left != 0 || right != 0 ? 1 : 0
    case .and: return left != 0 && right != 0 ? 1 : 0
    case .atMost: return left < right || isEqual ? 1 : 0
    case .atLeast: return left > right || isEqual ? 1 : 0
    case .less: return left < right && !isEqual ? 1 : 0
    case .greater: return left > right && !isEqual ? 1 : 0
    case .equal: return isEqual ? 1 : 0
    case .unequal: return isEqual ? 0 : 1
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
  func apply(to numbers: [Double]) throws -> Double {
    guard !numbers.isEmpty || self == .sum else {
      throw Expression.Failure(cause: "an empty list has no \(rawValue.quoted)")
    }
    return switch self {
    case .min: numbers.reduce(.infinity, Swift.min)
    case .max: numbers.reduce(-.infinity, Swift.max)
    case .sum: numbers.reduce(0, +)
    case .count: Double(numbers.count)
    case .round: numbers[0].rounded()
    case .floor: numbers[0].rounded(.down)
    case .sin: Maths.direction(degrees: numbers[0]).y
    case .cos: Maths.direction(degrees: numbers[0]).x
    case .random: Maths.noise(seed: numbers[0].bitPattern)
    case .if: numbers[numbers[0] != 0 ? 1 : 2]
    }
  }
}
