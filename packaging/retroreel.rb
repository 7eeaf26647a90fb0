# The release workflow fills in the words between @ signs, and attaches the result to the release for a tap to take.
class Retroreel < Formula
  desc "Turns presets and screen recordings into animated GIFs, SVGs and video"
  homepage "@REPOSITORY@"
  url "@REPOSITORY@/releases/download/v@VERSION@/retroreel-@VERSION@.tar.gz"
  sha256 "@SHA256@"
  license "MIT"

  depends_on "pkgconf" => :build
  depends_on xcode: ["26.0", :build]
  depends_on "cjson"
  depends_on "cmark"
  depends_on "ffmpeg"
  depends_on "fontconfig"
  depends_on "freetype"
  depends_on "giflib"
  depends_on "glib"
  depends_on "harfbuzz"
  depends_on "icu4c"
  depends_on "jpeg-turbo"
  depends_on "libcsv"
  depends_on "libdeflate"
  depends_on "libmicrohttpd"
  depends_on "libpng"
  depends_on "librsvg"
  depends_on "libyaml"
  depends_on "libzip"
  depends_on "little-cms2"
  depends_on macos: :sequoia
  depends_on "pango"
  depends_on "webp"
  depends_on "xxhash"

  def install
    # SwiftPM's sandbox cannot start inside Homebrew's.
    system "swift", "build", "--disable-sandbox", "--configuration", "release", "--product", "retroreel"
    bin.install ".build/release/retroreel"
    generate_completions_from_executable(bin/"retroreel", "completions")
    (pkgshare/"retroreel.schema.json").write Utils.safe_popen_read(bin/"retroreel", "schema")
    doc.install Dir["docs/*.md"]
  end

  # A formula cannot depend on a cask.
  def caveats
    <<~TEXT
      The default font and the emoji are installed apart:
        brew install --cask font-inter font-noto-color-emoji
    TEXT
  end

  test do
    system bin/"retroreel", "render", "spinner", "-o", "a.gif", "-o", "a.svg", "-o", "a.mp4"
    assert_equal "GIF89a", (testpath/"a.gif").binread(6)
    (testpath/"drawing.yaml").write "{size: [9, 9], layers: [{type: image, file: a.svg}]}"
    system bin/"retroreel", "render", "drawing.yaml", "--at", "0", "-o", "a.png"
  end
end
