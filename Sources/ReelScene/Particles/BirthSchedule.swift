import ReelGraphics

/// When each particle of a cell is born: number n, once the integral of the birth rate has reached n + 1/2.
struct BirthSchedule: Sendable {
  /// The integral at even steps, through an opening stretch and then through one turn of a cycle that repeats.
  private let totals: [Double]
  private let openingSteps: Int
  private let opening: Double
  private let cycle: Double

  /// In a closed loop, how many are born in each turn. The turns then reach back before time 0 too.
  let countPerLoop: Int?

  /// The rates are those in the middle of even steps. `cycle` is positive and has at least one.
  init(opening: (length: Double, rates: [Double]), cycle: (length: Double, rates: [Double]), closesLoop: Bool) {
    var totals: [Double] = [0]
    for (length, rates) in [opening, cycle] {
      for rate in rates { totals.append(totals[totals.count - 1] + max(0, rate) * length / Double(rates.count)) }
    }
    let total: Double = totals[totals.count - 1]
    let whole: Double = total > 0 ? max(1, total.rounded()) : 0
    self.totals = closesLoop && total > 0 ? totals.map { $0 * whole / total } : totals
    countPerLoop = closesLoop ? Int(saturating: whole) : nil
    openingSteps = opening.rates.count
    self.opening = opening.length
    self.cycle = cycle.length
  }

  /// Those that are born in a stretch of time, and perhaps one more at each end.
  func numbers(bornIn times: ClosedRange<Double>) -> Range<Int> {
    let (first, last): (Double, Double) = (total(at: times.lowerBound), total(at: times.upperBound))
    return Int(
      (first - 0.5).clamped(to: -1e18...1e18).rounded(.down))..<Int((last + 0.5).clamped(to: -1e18...1e18).rounded(.up))
  }

  /// Nil for one that is never born.
  func birth(of number: Int) -> Double? {
    var wanted: Double = Double(number) + 0.5
    var turns: Double = 0
    if countPerLoop != nil || wanted > totals[openingSteps] {
      guard perCycle > 0 else { return nil }
      turns = ((wanted - totals[openingSteps]) / perCycle).rounded(.up) - 1
      wanted -= turns * perCycle
    } else if number < 0 {
      return nil
    }
    let index: Int = totals.partitionPoint { $0 >= wanted }.clamped(to: 1...totals.count - 1) - 1
    let step: Double =
      Double(index) + ((wanted - totals[index]) / (totals[index + 1] - totals[index])).clamped(to: 0...1)
    return index < openingSteps
      ? step / Double(openingSteps) * opening : opening + ((step - Double(openingSteps)) / cycleSteps + turns) * cycle
  }

  private var perCycle: Double { totals[totals.count - 1] - totals[openingSteps] }
  private var cycleSteps: Double { Double(totals.count - 1 - openingSteps) }

  private func total(at time: Double) -> Double {
    func value(atStep step: Double) -> Double {
      let index: Int = Int(saturating: step).clamped(to: 0...totals.count - 2)
      return totals[index].blended(with: totals[index + 1], by: step - Double(index))
    }
    guard countPerLoop != nil || time >= opening else {
      return time > 0 ? value(atStep: time / opening * Double(openingSteps)) : 0
    }
    let turns: Double = (time - opening) / cycle
    return value(atStep: Double(openingSteps) + (turns - turns.rounded(.down)) * cycleSteps) + turns.rounded(.down)
      * perCycle
  }
}
