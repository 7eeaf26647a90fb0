// swift-tools-version: 6.2
import PackageDescription

let common: [SwiftSetting] = [
  .enableUpcomingFeature("MemberImportVisibility"), .enableUpcomingFeature("NonisolatedNonsendingByDefault"),
]

/// Unoptimised pixel code is hundreds of times slower, which no test or app could wait for.
/// Run-time exclusivity checks cost a call for every row, so only debug builds keep them.
let pixelCode: [SwiftSetting] =
  common + [
    .unsafeFlags(["-O"], .when(configuration: .debug)),
    .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release)),
  ]

/// The compiler applies this only where it builds for x86-64, whatever the host is. On Linux, a Swift before 6.3 may
/// ignore it: the kernels are then narrower, and give the same pixels.
let wideVectors: [SwiftSetting] = [
  .unsafeFlags(["-Xarch_x86_64", "-mavx2", "-Qunused-arguments"].flatMap { ["-Xcc", $0] })
]

/// Where Homebrew keeps a library that pkg-config cannot find.
func homebrew(_ formula: String) -> [String] {
  (Context.environment["HOMEBREW_PREFIX"].map { [$0] } ?? ["/opt/homebrew", "/usr/local"]).map {
    "\($0)/opt/\(formula)"
  }
}

/// A C shim around such a library. Without `linking`, it loads the library itself.
func shim(_ name: String, brew: String, linking library: String? = nil) -> Target {
  let folders: LinkerSetting = .unsafeFlags(homebrew(brew).map { "-L\($0)/lib" }, .when(platforms: [.macOS]))
  let prefixes: String = homebrew(brew).map { "\"\($0)\"" }.joined(separator: ",")
  return .target(
    name: name, path: "Sources/C/\(name)",
    cSettings: [
      .unsafeFlags(homebrew(brew).map { "-I\($0)/include" }, .when(platforms: [.macOS])),
      .define("REEL_PREFIXES", to: prefixes, .when(platforms: [.macOS])),
    ],
    linkerSettings: library.map { [.linkedLibrary($0), folders] })
}

/// The released program needs no Swift toolchain. The two libraries are those of the static FoundationEssentials.
let standalone: [LinkerSetting] = [
  .unsafeFlags(
    ["-static-stdlib", "-l_FoundationCShims", "-l_FoundationCollections"],
    .when(platforms: [.linux], configuration: .release))
]

func library(_ name: String, pkgConfig: String, apt: String, brew: String) -> Target {
  .systemLibrary(name: name, path: "Sources/C/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
}

func optional(_ names: String..., with trait: String) -> [Target.Dependency] {
  names.map { .target(name: $0, condition: .when(traits: [trait])) }
}

let package = Package(
  name: "retroreel",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "RetroReel", targets: ["RetroReel"]),
    .executable(name: "retroreel", targets: ["RetroReelCLI"]),
    .plugin(name: "RetroReelPlugin", targets: ["RetroReelPlugin"]),
  ],
  traits: [
    .default(enabledTraits: ["Text", "JPEG", "WebP", "SVG", "Lottie", "CSV", "Preview"]),
    .trait(
      name: "Text", description: "Text layers and labels, by Pango, HarfBuzz, FreeType, Fontconfig, cmark and ICU"),
    .trait(name: "JPEG", description: "JPEG images, by libjpeg-turbo"),
    .trait(name: "WebP", description: "WebP images and output, by libwebp"),
    .trait(name: "SVG", description: "SVG images, by librsvg"),
    .trait(name: "Lottie", description: "Lottie files, by cJSON and libzip"),
    .trait(name: "CSV", description: "CSV and TSV data, by libcsv"),
    .trait(name: "Preview", description: "The preview command, by libmicrohttpd"),
  ],
  targets: [
    library("CFreeType", pkgConfig: "freetype2", apt: "libfreetype-dev", brew: "freetype"),
    library("CHarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev", brew: "harfbuzz"),
    library("CFontconfig", pkgConfig: "fontconfig", apt: "libfontconfig-dev", brew: "fontconfig"),
    library("CPango", pkgConfig: "pangoft2", apt: "libpango1.0-dev", brew: "pango"),
    library("CMark", pkgConfig: "libcmark", apt: "libcmark-dev", brew: "cmark"),
    library("CJPEG", pkgConfig: "libjpeg", apt: "libjpeg-dev", brew: "jpeg-turbo"),
    library("CWebP", pkgConfig: "libwebpmux", apt: "libwebp-dev", brew: "webp"),
    library("CRSVG", pkgConfig: "glib-2.0", apt: "libglib2.0-dev", brew: "librsvg"),
    library("CJSON", pkgConfig: "libcjson", apt: "libcjson-dev", brew: "cjson"),
    library("CZip", pkgConfig: "libzip", apt: "libzip-dev", brew: "libzip"),
    library("CMicroHTTP", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev", brew: "libmicrohttpd"),
    library("CYAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
    library("CPNG", pkgConfig: "libpng", apt: "libpng-dev", brew: "libpng"),
    library("CDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev", brew: "libdeflate"),
    library("CLittleCMS", pkgConfig: "lcms2", apt: "liblcms2-dev", brew: "little-cms2"),
    library("CXXHash", pkgConfig: "libxxhash", apt: "libxxhash-dev", brew: "xxhash"),
    .target(name: "CMachine", path: "Sources/C/CMachine"),
    .target(name: "CArguments", path: "Sources/C/CArguments"),
    .target(name: "CPNGShim", dependencies: ["CPNG"], path: "Sources/C/CPNGShim"),
    shim("CGIF", brew: "giflib", linking: "gif"),
    shim("CCSV", brew: "libcsv", linking: "csv"),
    shim("CICU", brew: "icu4c"),
    .target(name: "CEmbedded", path: "Sources/C/CEmbedded"),

    .target(name: "ReelLibc", path: "Sources/Platform/ReelLibc"),
    .target(name: "ReelFoundation", path: "Sources/Platform/ReelFoundation"),

    .target(name: "ReelGraphics", dependencies: ["ReelLibc"], swiftSettings: pixelCode),
    .target(name: "ReelScene", dependencies: ["ReelGraphics"], swiftSettings: common),
    .target(name: "ReelKernels", dependencies: ["ReelGraphics"], swiftSettings: pixelCode),
    .target(
      name: "ReelKernelsAVX2", dependencies: ["ReelGraphics", "ReelKernels"], swiftSettings: pixelCode + wideVectors),
    .target(
      name: "ReelRaster", dependencies: ["ReelGraphics", "ReelKernels", "ReelKernelsAVX2", "CMachine"],
      swiftSettings: pixelCode),
    .target(name: "ReelWording", swiftSettings: common),
    .target(
      name: "ReelSchema", dependencies: ["ReelWording", "ReelFoundation", "CYAML"] + optional("CCSV", with: "CSV"),
      swiftSettings: common),
    .target(
      name: "ReelSystem", dependencies: ["ReelFoundation", "ReelLibc", "CEmbedded", "CMachine", "CXXHash"],
      swiftSettings: common),
    .target(
      name: "ReelAssets",
      dependencies: [
        "ReelGraphics", "ReelSystem", "ReelFoundation", "CPNGShim", "CGIF", "CDeflate", "CLittleCMS",
      ]
        + optional("CJPEG", with: "JPEG") + optional("CWebP", with: "WebP")
        + optional("CRSVG", with: "SVG")
        + optional("CFreeType", "CHarfBuzz", "CFontconfig", "CPango", "CMark", with: "Text"),
      swiftSettings: pixelCode),
    .target(
      name: "ReelLottie",
      dependencies: [
        "ReelGraphics", "ReelScene", "ReelAssets", "ReelWording", "ReelSystem",
      ]
        + optional("CJSON", "CZip", with: "Lottie"),
      swiftSettings: pixelCode),
    .target(name: "ReelTemplates", dependencies: ["ReelGraphics", "ReelSchema", "ReelSystem"], swiftSettings: common),
    .target(
      name: "ReelLanguages",
      dependencies: ["ReelSchema", "ReelSystem", "ReelFoundation"] + optional("CICU", with: "Text"),
      swiftSettings: common),
    .target(name: "ReelLayout", dependencies: ["ReelGraphics"], swiftSettings: common),
    .target(
      name: "ReelInputs", dependencies: ["ReelGraphics", "ReelSchema", "ReelSystem", "ReelAssets", "ReelLanguages"],
      swiftSettings: common),
    .target(
      name: "ReelKeys",
      dependencies: [
        "ReelGraphics", "ReelScene", "ReelSchema", "ReelSystem", "ReelAssets", "ReelTemplates", "ReelLayout",
        "ReelInputs",
      ],
      exclude: ["Documenting/help.tsv"], swiftSettings: common),
    .target(name: "ReelDescription", dependencies: ["ReelKeys", "ReelLottie"], swiftSettings: common),
    .target(
      name: "ReelEncoders",
      dependencies: ["ReelGraphics", "ReelSystem", "CGIF", "CPNGShim", "CDeflate"] + optional("CWebP", with: "WebP"),
      swiftSettings: pixelCode),
    .target(
      name: "ReelMotion", dependencies: ["ReelGraphics", "ReelScene", "ReelRaster", "ReelEncoders", "ReelFoundation"],
      swiftSettings: pixelCode),
    .target(name: "ReelSVGWriter", dependencies: ["ReelMotion"], swiftSettings: pixelCode),
    .target(name: "ReelLottieWriter", dependencies: ["ReelMotion"], swiftSettings: pixelCode),
    .target(
      name: "RetroReel",
      dependencies: ["ReelDescription", "ReelRaster", "ReelEncoders", "ReelSVGWriter", "ReelLottieWriter"],
      exclude: ["Venues/destinations.json"], swiftSettings: common),
    .target(
      name: "ReelPreview",
      dependencies: ["RetroReel"] + optional("CMicroHTTP", with: "Preview"),
      exclude: ["Page"], swiftSettings: common),
    .executableTarget(
      name: "RetroReelCLI",
      dependencies: [
        "ReelPreview", "CArguments",
      ],
      swiftSettings: common,
      linkerSettings: standalone),
    .plugin(
      name: "RetroReelPlugin",
      capability: .command(
        intent: .custom(verb: "retroreel", description: "Exports or checks the assets of retroreel.yaml"),
        permissions: [.writeToPackageDirectory(reason: "It writes the exported assets")])),

    .testTarget(
      name: "RetroReelTests",
      dependencies: [
        "RetroReelCLI", "CPNG",
      ] + optional("CWebP", with: "WebP") + optional("CJPEG", with: "JPEG"),
      exclude: ["Goldens"],
      swiftSettings: common),
    // Without package access, so that it sees what a user's package sees.
    .testTarget(name: "ClientTests", dependencies: ["RetroReel"], packageAccess: false),
  ],
  cLanguageStandard: .c2x
)
