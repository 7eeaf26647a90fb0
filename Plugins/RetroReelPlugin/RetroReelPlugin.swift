import Foundation
import PackagePlugin

/// Runs retroreel in a package's folder. Without a command, it runs `batch` on the package's `retroreel.yaml`.
@main
struct RetroReelPlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    // As a dependency of the plugin, the program would be built twice in every build, and unoptimised.
    let build: PackageManager.BuildResult = try packageManager.build(
      .product("retroreel"), parameters: .init(configuration: .release))
    guard build.succeeded, let program = build.builtArtifacts.first(where: { $0.kind == .executable }) else {
      return Diagnostics.error("retroreel could not be built:\n\(build.logText)")
    }
    let hasCommand: Bool = arguments.first.map { !$0.hasPrefix("-") } ?? false
    let process = Process()
    process.executableURL = program.url
    process.arguments = hasCommand ? arguments : ["batch", "retroreel.yaml"] + arguments
    process.currentDirectoryURL = context.package.directoryURL
    try process.run()
    process.waitUntilExit()
    if process.terminationStatus != 0 { Diagnostics.error("retroreel ended with status \(process.terminationStatus)") }
  }
}
