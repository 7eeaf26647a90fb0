import Foundation
import Testing

private let hasDriver = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":").contains {
  FileManager.default.isExecutableFile(atPath: "\($0)/chromedriver")
}

#if Preview
  /// Drives the page in Chromium, by WebDriver. `.ci/run` installs that where the system has a package of it.
  @Suite(.enabled(if: hasDriver, "chromedriver is not on the PATH"), .timeLimit(.minutes(10))) struct BrowserTests {
    /// Opens a preview of `p.yaml`, and defines `drag` and `wait_for`, which prints a script's result once that is not empty.
    private static let opening = #"""
      trap 'curl -s --noproxy "*" -X DELETE "$session" >/dev/null || true; kill -KILL $(jobs -p)' EXIT
      retroreel preview p.yaml >address &
      chromedriver --port=0 >driver &
      until grep -q 'successfully on port' driver && test -s address; do sleep 0.1; done
      session=http://127.0.0.1:$(sed -n 's/.*successfully on port \([0-9]*\).*/\1/p' driver)/session
      post() { curl -fs --noproxy '*' -H 'Content-Type: application/json' -d "$2" "$session$1"; }
      options='{"goog:chromeOptions": {"args": ["--headless", "--no-sandbox", "--window-size=1200,800"]}}'
      session=$session/$(post '' "{\"capabilities\": {\"alwaysMatch\": $options}}" | sed 's/.*"sessionId":"\([^"]*\)".*/\1/')
      post /url "{\"url\": \"$(cat address)\"}" >/dev/null
      wait_for() {
        until post /execute/sync "{\"script\": \"return $1\", \"args\": []}" | sed -n 's/^{"value":"\(..*\)"}$/\1/p' | grep .; do sleep 0.2; done
      }
      drag() {
        local box="document.getElementById('$1').getBoundingClientRect()" from to
        from=$(wait_for "(b => b.width ? Math.round(b.x + b.width * $2) + ' ' + Math.round(b.y + b.height * $2) : '')($box)")
        to=$(wait_for "(b => Math.round(b.x + b.width * $3) + ' ' + Math.round(b.y + b.height * $3))($box)")
        post /actions "$(printf '{"actions": [{"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove", "x": %s, "y": %s},
          {"type": "pointerDown", "button": 0}, {"type": "pointerMove", "x": %s, "y": %s}, {"type": "pointerUp", "button": 0}]}]}' $from $to)" >/dev/null
      }

      """#

    /// The dot is in the left half for the first half of each round.
    @Test func anAVIFPlaysAndLoops() async throws {
      let sandbox = try Sandbox(["p.yaml": slidingDot()])
      let text = try await sandbox.run(
        "retroreel render p.yaml -o a.avif\n" + Self.opening + #"""
          post /url "{\"url\": \"file://$PWD/a.avif\"}" >/dev/null
          side() {
            post /element '{"using": "tag name", "value": "img"}' | sed 's/.*":"\([^"]*\)"}}/\1/' >id
            curl -fs --noproxy '*' "$session/element/$(cat id)/screenshot" | sed 's/.*:"\(.*\)"}/\1/' | base64 -d |
              ffmpeg -v error -i - -vf scale=2:1:flags=area -pix_fmt gray -f rawvideo - | od -An -tu1 |
              awk '{ print $1 < $2 ? "left" : "right" }'
          }
          for wanted in right left right; do
            until [ "$(side)" = $wanted ]; do ((SECONDS < 400)); done
            echo $wanted
          done
          """#
      ).text
      #expect(text == "right\nleft\nright\n")
    }

    @Test func dragsGiveLinesOfEdits() async throws {
      let sandbox = try Sandbox([
        "s.yaml": slidingDot("background: white\nduration: 8\nfps: 10"),
        "p.yaml": "extends: a.apng\nset: {video.crop: [40, 0, 20, 10], video.edits: [{cut: ..1}]}",
      ])
      let text = try await sandbox.run(
        "retroreel render s.yaml -o a.apng\n" + Self.opening + """
          wait_for "document.querySelector('#idle i')?.title"
          wait_for "document.getElementById('edit-bars').textContent"
          drag footage 0.25 0.75
          drag picture 0.2 0.8
          wait_for "(text => text.includes('zoom') ? text : '')(document.getElementById('edit-lines').textContent)"
          """
      ).text
      #expect(text.hasPrefix("Idle\ncut\n- {cut: 2..6}"))
      #expect(text.contains("- {zoom: [44, 2, 12, 6], during: 2..6}"))
    }
  }
#endif
