// swift-tools-version: 6.2
import PackageDescription

let common: [SwiftSetting] = [.enableUpcomingFeature("NonisolatedNonsendingByDefault")]

/// Unoptimised pixel code is hundreds of times slower, which no test or app could wait for.
let pixelCode: [SwiftSetting] = common + [.unsafeFlags(["-O"], .when(configuration: .debug))]

/// giflib has no pkg-config file of its own, so Homebrew's folders are named.
let homebrewHeaders: [SwiftSetting] = [
  .unsafeFlags(["-I/opt/homebrew/include", "-I/usr/local/include"], .when(platforms: [.macOS]))
]
let homebrewLibraries: [LinkerSetting] = [
  .unsafeFlags(["-L/opt/homebrew/lib", "-L/usr/local/lib"], .when(platforms: [.macOS]))
]

/// The released program needs no Swift toolchain. The two libraries are those of the static FoundationEssentials.
let standalone: [LinkerSetting] = [
  .unsafeFlags(
    ["-static-stdlib", "-l_FoundationCShims", "-l_FoundationCollections"],
    .when(platforms: [.linux], configuration: .release))
]

func library(_ name: String, pkgConfig: String?, apt: String, brew: String) -> Target {
  .systemLibrary(name: name, path: "Sources/C/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
}

let package = Package(
  name: "retroreel",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "retroreel", targets: ["RetroReelCLI"])
  ],
  targets: [
    library("CYAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
    library("CGIF", pkgConfig: nil, apt: "libgif-dev", brew: "giflib"),
    library("CPNG", pkgConfig: "libpng", apt: "libpng-dev", brew: "libpng"),
    library("CDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev", brew: "libdeflate"),
    .systemLibrary(name: "CGetopt", path: "Sources/C/CGetopt"),
    .target(name: "CPNGShim", dependencies: ["CPNG"], path: "Sources/C/CPNGShim"),
    .target(name: "CBuiltIns", path: "Sources/C/CBuiltIns"),

    .target(name: "ReelGraphics", swiftSettings: pixelCode),
    .target(name: "ReelScene", dependencies: ["ReelGraphics"], swiftSettings: common),
    .target(name: "ReelRaster", dependencies: ["ReelGraphics"], swiftSettings: pixelCode),
    .target(name: "ReelSchema", dependencies: ["CYAML"], swiftSettings: common),
    .target(name: "ReelSystem", swiftSettings: common),
    .target(
      name: "ReelPresets", dependencies: ["ReelScene", "ReelSchema", "ReelSystem", "CBuiltIns"],
      swiftSettings: common),
    .target(
      name: "ReelEncoders", dependencies: ["ReelGraphics", "ReelSystem", "CGIF", "CPNGShim", "CDeflate"],
      swiftSettings: pixelCode + homebrewHeaders, linkerSettings: homebrewLibraries),
    .target(name: "RetroReel", dependencies: ["ReelPresets", "ReelRaster", "ReelEncoders"], swiftSettings: common),
    .executableTarget(
      name: "RetroReelCLI", dependencies: ["RetroReel", "CGetopt"], swiftSettings: common,
      linkerSettings: standalone),

    .testTarget(
      name: "RetroReelTests", dependencies: ["RetroReel", "RetroReelCLI", "CGIF", "CPNG"], exclude: ["Goldens"],
      swiftSettings: common + homebrewHeaders),
  ],
  cLanguageStandard: .c2x
)
