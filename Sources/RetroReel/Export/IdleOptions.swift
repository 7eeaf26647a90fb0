import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelKeys
import ReelSchema
import ReelSystem

extension Reel.ExportOptions {
  /// Notes each option that was given, and that makes no difference to any of the outputs.
  func noteIdle(among plans: [OutputPlan], preset: Preset, log: DiagnosticLog) {
    let used: Set<EncoderSettings.Choice> = Set(plans.flatMap(\.format.choices))
    for choice in EncoderSettings.Choice.allCases where !used.contains(choice) && !plans.isEmpty {
      let isGiven: Bool =
        switch choice {
        case .quality: quality != nil
        case .bitrate: bitRate != nil
        case .dither: dithers
        case .matte: matte != nil
        case .columns: columns != nil
        case .padding: padding != nil
        case .plays: at == nil && preset.settings.plays.count ?? 1 > 1
        }
      guard isGiven else { continue }
      let takers: [String] = Reel.Format.all.filter { $0.choices.contains(choice) }.map(\.name)
      let message: String = "\(option: choice.rawValue) does nothing here; it is for \(takers.joined(separator: ", "))"
      log.report(Diagnostic(message, at: origin.node?[choice.rawValue]?.location, severity: .note))
    }
  }
}
