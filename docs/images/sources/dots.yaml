size: [120, 120]
scale: 2
background: systemBackground
vars: {count: 12}
layers:
  - stagger: "${1.2 / count}"
    sublayers:
      - forEach: $count
        size: [12, 12]
        position: ["${60 + 40 * sin(index * 360 / count)}", "${60 - 40 * cos(index * 360 / count)}"]
        cornerRadius: 6
        backgroundColor: "hsl(${index * 360 / count}, 80%, 55%)"
        animations: [{keyPath: transform.scale, from: 1.3, to: 0.4, duration: 1.2, repeatCount: forever}]
